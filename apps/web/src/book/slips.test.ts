import { expect, test } from "vitest";
import { openSite } from "../testing/visitor.ts";

const UNDO = /\/book\/undo\/\d+/;

test("a form sent again says that it was a repeat, and offers to record another", async () => {
  const { visitor, book } = await openSite();
  const form = { token: "1", amount: "20" };
  expect((await visitor.post("/book/give-anonymous", form)).text).not.toContain("repeat");
  expect((await visitor.post("/book/give-anonymous", form)).text).toContain("That was a repeat");
  expect(book.gifts().count).toBe(1);
  const offered = { token: visitor.field("token"), amount: visitor.field("amount") };
  await visitor.post("/book/give-anonymous", offered);
  expect(book.summary().totalCents).toBe(40_00);
});

test("an undo sent twice takes back one change, and says which", async () => {
  const { visitor, book } = await openSite();
  book.addSamples();
  const [undo] = UNDO.exec((await visitor.fill("/book/add", { name: "Ann" })).html);
  for (const _click of [1, 2])
    expect((await visitor.post(undo, { token: "1" })).text).toContain("Undone: Added Ann");
  expect(book.history().count).toBe(1);
});

test("after an undo, Back no longer announces the gift or the import", async () => {
  const { visitor, book } = await openSite();
  const { path: afterGift } = await visitor.fill("/book/give-anonymous", { amount: "20" });
  const { path: preview } = await visitor.upload("gifts.csv", "Name,Amount\nAnn,5");
  const { path: afterImport } = await visitor.post(preview, { commit: "yes" });
  for (const [path, said] of [
    [afterGift, "Recorded gift"],
    [afterImport, "Imported"],
  ])
    expect((await visitor.get(path)).text).toContain(said);
  book.undo();
  book.undo();
  for (const path of [afterGift, afterImport, preview])
    expect((await visitor.get(path)).text).not.toMatch(/Recorded gift|Imported/);
});

test("the book's error pages lead back to the book", async () => {
  const { visitor } = await openSite();
  for (const path of ["/book/donors/9", "/book/nowhere"])
    expect((await visitor.get(path)).text).toContain("Back to the donor book");
});

test("a fully refunded gift offers no refund", async () => {
  const { visitor, book } = await openSite();
  book.give({ donor: null, amount: "5" });
  expect((await visitor.get("/book/gifts/1")).html).toContain("/book/refund/1");
  book.refund(1);
  expect((await visitor.get("/book/gifts/1")).html).not.toContain("/book/refund/1");
});
