import { Book } from "@kermis/core/book";
import { inOrder, scratchFile, scratchPath } from "@kermis/core/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { DOWN, ENTER, PATIENCE, show, UP } from "../testing/show.tsx";
import { homeScreen } from "./home.tsx";

const [LEFT, END, CLEAR] = ["\x1b[D", "\x1b[F", "\x15"];

/** Opens the import on a file, typing its name only in part. */
async function preview(rows: string[], ...shown: string[]) {
  const book = new Book(scratchPath());
  onTestFinished(() => book.close());
  const app = show(homeScreen(book.path));
  async function press(keys: string[], ...texts: string[]) {
    await app.press(keys);
    await vi.waitFor(() => {
      const screen = app.screen();
      expect(screen).toMatch(inOrder(texts));
      expect(screen).not.toContain("Reading");
    }, PATIENCE);
  }
  const path = scratchFile(["Name,Date,Amount,Type", ...rows].join("\n"));
  await press(["i", path.slice(0, -1)], "as typed");
  await press([ENTER, ENTER], ...shown);
  return { book, press };
}

test("doubts are settled, a cell is corrected and a row left, before anything is saved", async () => {
  const rows = ["Bo,2025-01-02,2,Invoice", "Cy,2025-01-03,4,Invoice", "Di,2025-01-04,eight,Gift"];
  const { book, press } = await preview(
    ["Ann,2025-01-01,1,Gift", ...rows],
    "2 rows are in doubt",
    "January 2, 2025",
    '"Invoice"',
  );
  await press(["a", "1"], "[1 invalid row]", "Line 5, Amount");
  await press(["e", CLEAR, "8", DOWN, DOWN, ENTER], "4 gifts", "$15.00 in all");
  await press(["l"], "$14.00 in all", "You left it out");
  expect(book.isEmpty()).toBe(true);
  await press([ENTER], "Imported");
  expect(book.summary().totalCents).toBe(14_00);
});

test("the last of many rows can be reached", async () => {
  const rows = Array.from({ length: 1200 }, (_, row) => `Ann,2025-03-14,${row + 1},Gift`);
  const { press } = await preview([...rows, "Shop,2025-03-15,9,Expense"], "1 of 1,201");
  await press([END, UP], "1,200 of 1,201", "$1,200.00");
  await press([LEFT], "[1 skipped row]", "Shop");
});
