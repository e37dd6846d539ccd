import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import type { Book } from "@kermis/core/book";
import { samplePath, scratchPath } from "@kermis/core/testing";
import { describe, expect, test } from "vitest";
import { openSite, siteToRead } from "../testing/visitor.ts";

function addYear(book: Book) {
  book.changeSettings({ organizationName: "Elm Club", fiscalStart: 7, deductible: "yes" });
  book.addDonor({ name: "Tom Fields", email: "tom@example.org", address: "1 Elm St" });
  book.addDonor({ name: "T. Fields", email: "tf@example.org" });
  book.give({ donor: 1, amount: "100", date: "2025-08-01", fund: "Roof & Walls" });
  book.give({ donor: 2, amount: "20", date: "2025-03-01", fund: "Rof", check: "4417" });
  book.give({ donor: 1, amount: "3", date: "2024-09-01", fund: "Roof & Walls" });
}

async function siteWithYear() {
  const opened = await openSite();
  addYear(opened.book);
  return opened;
}

const reader = siteToRead(addYear);

describe("a period or a fund", () => {
  test.each([
    ["", "3 gifts, $123.00", "#1 #2 #3"],
    ["year=2025", "2 gifts, $120.00", "#1 #2"],
    ["year=FY2025", "2 gifts, $23.00", "#2 #3"],
    ["fiscalYear=2026", "1 gift, $100.00", "#1"],
    ["from=2025-03-01&to=2025-03-01", "1 gift, $20.00", "#2"],
    ["fund=roof+%26+walls", "2 gifts, $103.00", "#1 #3"],
    ["search=4417", "1 gift, $20.00", "#2"],
  ])("the gifts of ?%s come to %s, the latest date first", async (query, total, ids) => {
    const { text } = await reader().get(`/book/gifts?${query}`);
    expect([text.includes(total), text.match(/#\d/g).join(" ")]).toEqual([true, ids]);
  });

  test("a bad date is explained beside the filters, which keep it", async () => {
    const visitor = reader();
    for (const page of ["", "/gifts", "/donors", "/statements/check"]) {
      await visitor.get(`/book${page}?from=soon`);
      expect([visitor.status, visitor.field("from")]).toEqual([400, "soon"]);
      expect(visitor.html).toContain('href="#from"');
    }
  });

  test("the donors and their export have that period's totals", async () => {
    const visitor = reader();
    expect((await visitor.get("/book/donors?year=2024")).text).toMatch(/1 donor.*\$3\.00/);
    expect((await visitor.sendFilters("Export these")).html).toMatch(/Tom Fields,3\.00/);
    expect(visitor.html).not.toContain("T. Fields");
    expect(visitor.headers["content-disposition"]).toContain("kermis-donors-2024.csv");
    expect((await visitor.get("/book/donors?search=tom")).text).not.toContain("Export these");
  });

  test("the overview opens each fund's gifts, and prints its period for the board", async () => {
    const visitor = reader();
    await visitor.get("/book?year=FY2025");
    expect((await visitor.sendFilters("Print a report for the board")).text).toMatch(
      /fiscal year 2025.*\$23\.00/,
    );
    await visitor.get("/book");
    expect((await visitor.follow("Roof & Walls")).text).toContain("2 gifts, $103.00");
  });

  test("statements first say who has no address, and then cover the period", async () => {
    const visitor = reader();
    expect((await visitor.get("/book/statements/check?year=FY2025")).text).toMatch(
      /address.*T\. Fields|T\. Fields.*address/,
    );
    expect((await visitor.follow("Open to print")).text).toContain("$3.00");
    expect(visitor.text).not.toContain("$100.00");
  });
});

test("a form keeps its extra fields folded away, unless one is in use", async () => {
  const visitor = reader();
  expect((await visitor.get("/book/edit-gift/1")).html).toContain('<details class="more">');
  expect((await visitor.get("/book/edit-gift/2")).html).toContain('<details class="more" open');
});

test("a gift from someone unknown offers to add them", async () => {
  const { visitor, book } = await siteWithYear();
  await visitor.get("/book/give");
  expect((await visitor.submit({ donor: "Nia Cole", amount: "5" })).text).toContain(
    "Add as a person",
  );
  expect(book.donors().count).toBe(2);
  await visitor.submit();
  expect(book.donor("Nia Cole")).toMatchObject({ totalCents: 5_00, organization: false });
});

test("a deposit loops, is corrected in place, and ends in its slip", async () => {
  const { visitor, book } = await siteWithYear();
  await visitor.get("/book/deposit/gifts?date=2025-10-05&fund=Youth&expect=175");
  await visitor.submit({ donor: "Tom Fields", amount: "150", check: "1001" });
  expect((await visitor.submit({ donor: "anonymous", amount: "52" })).text).toContain(
    "$27.00 over",
  );
  await visitor.follow("Correct");
  expect((await visitor.submit({ amount: "25" })).text).toContain("$175.00, as expected");
  expect((await visitor.press("Undo")).text).toContain("$27.00 over");
  expect(book.gift(4)).toMatchObject({ date: "2025-10-05", fund: "Youth", method: "check" });
  expect((await visitor.follow("Print the slip")).text).toMatch(/Deposit slip.*1001.*\$202\.00/);
  expect((await visitor.get("/book/deposit/gifts?date=2025-10-05&expect=lots")).html).toContain(
    'id="expect-error"',
  );
});

test("a second deposit on one day asks, and the first opens again from the list as it was left", async () => {
  const { visitor, book } = await siteWithYear();
  const setup = "/book/deposit/gifts?date=2025-10-05&fund=Youth&expect=175";
  await (await visitor.get(setup)).submit({ donor: "Tom Fields", amount: "150" });
  expect((await visitor.get(setup)).text).toMatch(/Join 2025-10-05: 1 gift.*Start another/);
  await (await visitor.get("/book/deposits")).follow("Change");
  await visitor.submit({ name: "Harvest", date: "2025-10-06", giftsToo: "yes" });
  await (await visitor.get("/book/deposits")).follow("Harvest");
  expect((await visitor.submit({ donor: "anonymous", amount: "25" })).text).toContain(
    "as expected",
  );
  expect(book.gifts({ deposit: "Harvest" }).items).toMatchObject(
    Array(2).fill({ date: "2025-10-06", fund: "Youth" }),
  );
});

test("the gifts of a filtered list change as one", async () => {
  const { visitor, book } = await siteWithYear();
  expect((await visitor.get("/book/gifts")).text).not.toContain("Change these");
  await visitor.get("/book/gifts?fund=Roof+%26+Walls");
  expect((await visitor.sendFilters("Change these")).text).toContain("2 gifts, $103.00");
  await visitor.submit({ anonymous: "yes" });
  expect(book.gifts({ donorId: null }).items).toMatchObject(
    Array(2).fill({ fund: "Roof & Walls" }),
  );
});

test("the first statement asks whether gifts are deductible, and goes on once it is told", async () => {
  const { visitor, book } = await siteWithYear();
  book.changeSettings({ deductible: "" });
  expect((await visitor.get("/book/statements?year=2025")).text).toContain("tax deductible?");
  expect((await visitor.submit()).status).toBe(422);
  await (await visitor.submit({ deductible: "no" })).follow("Open to print");
  expect(visitor.text).toContain("Gifts to us are not deductible");
});

test("a fund's treatment is mended from the check before statements", async () => {
  const { visitor } = await siteWithYear();
  await (await visitor.get("/book/statements/check?year=2025")).follow("Change the treatment");
  expect((await visitor.submit({ taxTreatment: "not-deductible" })).text).toMatch(
    /2 statements.*Rof Not deductible \$20\.00/,
  );
});

test("what is printed or exported is what the filters say, with no names unless asked", async () => {
  const visitor = reader();
  const send = async (page: string, label: string, typed = {}) =>
    (await (await visitor.get(page)).sendFilters(label, typed)).text;
  expect(await send("/book", "Print a report for the board", { to: "2025-03-01" })).toContain(
    "up to March 1, 2025",
  );
  expect(await send("/book", "Print a report for the board")).not.toContain("Tom Fields");
  expect(await send("/book", "The same with donors' names")).toContain("Tom Fields");
  expect(await send("/book/gifts", "Export these", { search: "tom" })).toContain(
    "Clear the other filters",
  );
  expect(await send("/book/gifts", "Print these", { to: "soon" })).toContain(
    '"soon" is not a date',
  );
});

test("the first date with two readings offers to set their order, in a form and in a filter", async () => {
  const { visitor, book } = await siteWithYear();
  expect((await visitor.get("/book/gifts?from=1/8/2025")).html).toContain(
    "Day first: August 1, 2025</button>",
  );
  await visitor.get("/book/give/1");
  await visitor.submit({ amount: "5", date: "3/4/2025" });
  expect((await visitor.submit({ dateOrder: "dmy" })).text).toContain("on 2025-04-03");
  expect(book.settings().dateOrder).toBe("dmy");
});

test("a fund is merged into another from its list, and that can be undone and redone", async () => {
  const { visitor, book } = await siteWithYear();
  await (await visitor.get("/book/funds")).follow("Rename or merge");
  const other = visitor.field("fund") === "Rof" ? "Roof & Walls" : "Rof";
  expect((await visitor.submit({ name: other })).text).toMatch(/3 \$123\.00/);
  await visitor.press("Undo");
  expect(book.funds()).toHaveLength(2);
  expect((await visitor.press("Redo")).html).not.toContain("/book/redo");
  expect(book.funds()).toHaveLength(1);
});

test("a merge shows both sides first, and keeps what is chosen", async () => {
  const { visitor, book } = await siteWithYear();
  await visitor.get("/book/merge/1");
  expect((await visitor.submit({ other: "T. Fields" })).text).toMatch(
    /tom@example.org tf@example.org/,
  );
  expect(book.donors().count).toBe(2);
  await visitor.submit({ "take-email": "2" });
  expect(book.donors().items).toMatchObject([{ email: "tf@example.org", totalCents: 123_00 }]);
});

test("duplicates link their donors, and remember two who are not the same", async () => {
  const { visitor } = await siteWithYear();
  await visitor.get("/book/duplicates");
  expect((await visitor.follow("T. Fields (#2)")).path).toBe("/book/donors/2");
  await visitor.get("/book/duplicates");
  expect((await visitor.press("Not the same")).text).toContain("No two donors look alike");
});

describe("restoring", () => {
  test.each([
    ["a book that has moved on", (book) => book.give({ donor: 1, amount: "1" })],
    ["a book that cannot be read", (book) => writeFileSync(book.path, "scribbles")],
  ])("checks the backup, asks, and keeps %s", async (_what, spoil) => {
    const { visitor, book } = await siteWithYear();
    const backup = scratchPath();
    book.backup(backup);
    spoil(book);
    const replaced = readFileSync(book.path);
    await (await visitor.get("/book/files")).follow("Restore a backup");
    const { path, text } = await visitor.upload("old.sqlite", readFileSync(backup), visitor.path);
    expect(text).toContain("The backup has 2 donors and 3 gifts, $123.00");
    expect(readFileSync(book.path).equals(replaced)).toBe(true);
    const [, kept] = /kept as (\S+)/.exec((await visitor.post(path, {})).text);
    expect(readFileSync(kept).equals(replaced)).toBe(true);
    expect((await visitor.post(path, {})).text).toMatch(/a repeat.*Given \$123\.00/);
  });

  test("refuses what is no backup, by the file's own name", async () => {
    const { visitor } = await siteWithYear();
    expect(await visitor.upload("gifts.csv", "Name,Amount", "/book/restore")).toMatchObject({
      status: 422,
      text: expect.stringContaining("problem gifts.csv is not a Kermis donor book"),
    });
  });
});

test("an older book's upgrade is told, with its copy, until it is dismissed", async () => {
  const bookPath = scratchPath();
  copyFileSync(samplePath("format-1.sqlite"), bookPath);
  const { visitor } = await openSite({ bookPath });
  const [, copy] = /as it was is (\S+)/.exec((await visitor.get("/book/import")).text);
  expect(existsSync(copy)).toBe(true);
  expect((await visitor.get("/book/gifts")).text).toContain(copy);
  expect((await visitor.follow("Dismiss")).text).not.toContain(copy);
});
