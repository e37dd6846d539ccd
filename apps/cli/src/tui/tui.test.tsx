import { Book } from "@kermis/core/book";
import { scratchPath } from "@kermis/core/testing";
import { expect, test } from "vitest";
import { homeScreen } from "./book/home.tsx";
import { DOWN, ENTER, show, UP } from "./testing/show.tsx";

test("the book: samples, a search as you type, a refused and a taken gift, and undo", async () => {
  const path = scratchPath();
  const { press, screen } = show(homeScreen(path));
  await press(["s", ENTER], "Ali", "John", "Ahmed", "Added the sample donors");
  await press(["s"], "Sort: Name", "Ahmed", "Ali", "John");
  await press(["f"], "High", "Ali", "John");
  expect(screen()).not.toContain("Ahmed");
  await press(["/", "JÖx", "\x7f"], "1 of 1", "John");
  await press([ENTER, "g", "1,5", UP, ENTER], "› Amount 1,5", "does not mark thousands");
  await press(
    ["\x7f\x7f", "0", DOWN, DOWN, "e\u0301👍🏽", "\x7f", DOWN, DOWN, ENTER],
    "John has now given $1,110.00",
  );
  expect(new Book(path).gift(6).fund).toBe("é");
  await press([ENTER, "r", UP, ENTER], "Refunded $10.00 of gift #6");
  await press(["x", ENTER], "Total $1,100.00", "Removed gift #6");
  await press(["u", ENTER], "Undone: Removed gift #6");
  await press(["m", DOWN, "Ali", DOWN, ENTER], "John has now given $4,000.00");
});
