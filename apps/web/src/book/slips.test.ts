import { readFileSync, writeFileSync } from "node:fs";
import { Book } from "@kermis/core/book";
import { scratchPath } from "@kermis/core/testing";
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

test.each([
  [
    "edit-gift/1",
    { note: "Thanked" },
    (book) => book.editGift(1, { amount: "75" }),
    (book) => book.gift(1),
    { amountCents: 75_00 },
  ],
  [
    "edit/1",
    { phone: "555 0100" },
    (book) => book.editDonor(1, { address: "2 Oak\nYork" }),
    (book) => book.donor(1),
    { address: "2 Oak\nYork" },
  ],
  [
    "settings",
    { organizationName: "Elm" },
    (book) => book.changeSettings({ signer: "Jo" }),
    (book) => book.settings(),
    { signer: "Jo" },
  ],
])(
  "%s, left open in a second tab, changes only what was typed",
  async (form, typed, meanwhile, read, kept) => {
    const { visitor, book } = await openSite();
    book.addDonor({ name: "Ann", address: "1 Elm\nLeeds" });
    book.give({ donor: 1, amount: "50" });
    await visitor.get(`/book/${form}`);
    meanwhile(book);
    // A first try that is refused must not forget what the form first held.
    await visitor.submit({ date: "never", email: "nowhere", currency: "?" });
    expect(visitor.status).toBe(422);
    await visitor.submit({ ...JSON.parse(visitor.field("shown")), ...typed });
    expect(read(book)).toMatchObject({ ...typed, ...kept });
  },
);

test("a label that names one donor and numbers another gives to neither", async () => {
  const { visitor, book } = await openSite();
  book.addDonor({ name: "Ann" });
  book.addDonor({ name: "21", organization: true });
  book.addDonor({ name: "Bob" });
  await visitor.get("/book/give");
  expect((await visitor.submit({ donor: "Bob (#1)", amount: "5" })).status).toBe(422);
  const [{ value }] = JSON.parse((await visitor.get("/book/suggest/donors?text=%232")).html);
  await (await visitor.get("/book/give")).submit({ donor: value, amount: "5" });
  expect(book.gifts().items).toMatchObject([{ donorName: "21" }]);
});

test("a backup copied over the book is noticed, and the next gift adds to it", async () => {
  const { visitor, book } = await openSite();
  const other = new Book(scratchPath());
  other.give({ donor: null, amount: "510" });
  other.close();
  await visitor.fill("/book/give-anonymous", { amount: "10" });
  writeFileSync(book.path, readFileSync(other.path));
  expect((await visitor.get("/book")).text).toContain("$510.00");
  await visitor.fill("/book/give-anonymous", { amount: "1" });
  expect(book.summary().totalCents).toBe(511_00);
});

test("an empty book offers no backup", async () => {
  const { visitor } = await openSite();
  expect((await visitor.get("/book/files")).html).not.toContain("/book/backup");
  expect((await visitor.follow("Restore a backup")).status).toBe(200);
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

test("a page from before a restore changes nothing, and one from before an undo still works", async () => {
  const { visitor, book } = await openSite();
  const backup = scratchPath();
  book.addSamples();
  book.backup(backup);
  const [undo] = UNDO.exec((await visitor.fill("/book/give/1", { amount: "1" })).html);
  const stale = { token: "1", mark: visitor.field("mark") };
  book.restore(backup);
  book.give({ donor: 2, amount: "500" });
  for (const path of [undo, "/book/remove-gift/6"]) {
    expect((await visitor.post(path, stale)).text).toContain("a backup has been restored");
  }
  expect(book.gift(6).amountCents).toBe(500_00);

  const mark = (await visitor.get("/book/give/1")).field("mark");
  book.undo();
  book.addDonor({ name: "Ann" });
  await visitor.post("/book/give/1", { token: "2", mark, amount: "5" });
  expect(book.donor(1).totalCents).toBe(505_00);
});
