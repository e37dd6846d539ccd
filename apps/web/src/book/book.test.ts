import { readFileSync } from "node:fs";
import { Book } from "@kermis/core/book";
import { prepareImport } from "@kermis/core/exchange";
import { SAMPLES, samplePath, scratchFile } from "@kermis/core/testing";
import { describe, expect, test } from "vitest";
import { openSite } from "../testing/visitor.ts";

test("an empty book says what to do, and its samples can be undone", async () => {
  const { visitor, book } = await openSite();
  expect((await visitor.get("/book")).text).toContain("The book is empty");
  expect((await visitor.fill("/book/samples")).text).toContain("$4,500.00");
  await visitor.post(/\/book\/undo\/\d+/.exec(visitor.html)[0], { token: "1" });
  expect(book.isEmpty()).toBe(true);
});

test("every change can be made by its form", async () => {
  const { visitor } = await openSite();
  const steps = [
    ["add", { name: "Ann" }, "Added Ann (#1)"],
    ["add", { name: "Firm 7", kind: "organization" }, "Added Firm 7 (#2)"],
    ["edit/1", { name: "Ann Lee", email: "ann@example.org" }, "the name is now Ann Lee"],
    [
      "give",
      { donor: "ann@example.org", amount: "$1,000", date: "2025-01-01" },
      "from none to high",
    ],
    ["give/2", { amount: "5", date: "" }, "from Firm 7, undated"],
    ["give-anonymous", { amount: "7" }, "from an anonymous donor"],
    ["edit-gift/2", { donor: "Firm 7 (#2)", amount: "50" }, "has now given $50.00"],
    ["refund/1", { amount: "0.01" }, "from high to medium"],
    ["remove-refund/1", {}, "from medium to high"],
    ["merge/1?other=2", { keep: "#1", other: "#2" }, "has now given $1,050.00"],
    ["remove-gift/3", {}, "Removed gift #3"],
    ["settings", { organizationName: "Elm Club" }, "Changed the organization's name"],
    ["remove/1", {}, "with 2 gifts worth $1,050.00"],
  ] as const;
  for (const [form, fields, said] of steps)
    expect((await visitor.fill(`/book/${form}`, fields)).text).toContain(said);
});

test("an error is at its field, and what was typed is kept", async () => {
  const { visitor, book } = await openSite();
  book.addSamples();
  await visitor.fill("/book/give/1", { amount: "25", date: "2025-02-30", fund: "Roof" });
  expect([
    visitor.status,
    ...["amount", "date", "fund"].map((name) => visitor.field(name)),
  ]).toEqual([422, "25", "2025-02-30", "Roof"]);
  expect(visitor.html).toMatch(/id="date-error">[^<]*28 days/);
});

test("a double click or a reload records one gift, and a fresh form another", async () => {
  const { visitor, book } = await openSite();
  const form = { token: (await visitor.get("/book/give-anonymous")).field("token"), amount: "5" };
  await Promise.all([1, 2, 3].map(() => visitor.post("/book/give-anonymous", form)));
  expect(book.gifts().count).toBe(1);
  await visitor.fill("/book/give-anonymous", { amount: "5" });
  expect(book.gifts().count).toBe(2);
});

test("a stale undo button takes back nothing", async () => {
  const { visitor, book } = await openSite();
  const [undo] = /\/book\/undo\/\d+/.exec((await visitor.fill("/book/samples")).html);
  book.addDonor({ name: "Later" });
  expect(await visitor.post(undo, { token: "1" })).toMatchObject({
    status: 409,
    text: expect.stringContaining("Added Later"),
  });
  expect(book.donors().count).toBe(4);
});

test("users' text stays text on every page", async () => {
  const { visitor, book } = await openSite();
  const text = '"><script>alert(1)</script>';
  for (const _twin of [1, 2]) book.addDonor({ name: text, organization: true, address: text });
  book.give({ donor: 1, amount: "5", date: "2025-01-01", note: text, fund: text });
  book.changeSettings({ organizationName: text, deductible: "yes" });
  const pages = [
    "",
    "donors",
    "donors/1",
    "gifts",
    "gifts/1",
    "history",
    "duplicates",
    "edit/1",
    "give",
    "settings",
    "statements?year=2025",
  ];
  for (const page of [...pages, `donors?search=${encodeURIComponent(text)}`]) {
    expect((await visitor.get(`/book/${page}`)).html).toContain("&lt;script&gt;alert");
    expect(visitor.html).not.toContain("<script>alert");
  }
});

test("the list is searched, filtered, sorted and paged", async () => {
  const { visitor, book } = await openSite();
  const rows = Array.from({ length: 90 }, (_, row) => `Société ${row + 10},${row + 11}`);
  (await prepareImport(book, scratchFile(["Name,Amount", ...rows].join("\n")))).commit();
  const names = async (query: string) =>
    (await visitor.get(`/book/donors?${query}`)).text.match(/Société \d+/g);
  expect(await names("search=SOCIETE+42")).toEqual(["Société 42"]);
  expect(await names("rating=medium")).toEqual(["Société 99"]);
  expect((await names("sort=name&page=3"))[0]).toBe("Société 90");
  expect(visitor.html).toContain('href="/book/donors?sort=name&amp;page=2"');
});

test("the export and the backup download whole", async () => {
  const { site, book, visitor } = await openSite();
  book.addSamples();
  expect((await visitor.get("/book/export/donors")).html).toContain("Ali,2900.00,USD,high");
  expect(visitor.headers["content-disposition"]).toMatch(/^attachment;.*kermis-donors.csv/);
  const backup = new Book(
    scratchFile(
      await (
        await fetch(new URL("/book/backup", site.url), { headers: { cookie: visitor.cookie } })
      ).bytes(),
    ),
  );
  expect(backup.gifts()).toEqual(book.gifts());
  backup.close();
});

describe("an upload", () => {
  const sample = (name: string) => [name, readFileSync(samplePath(name))] as const;

  test.each(SAMPLES)(
    "$files gives its figures, after a preview that writes nothing",
    async ({ files, figures }) => {
      const { visitor, book } = await openSite();
      for (const file of files) {
        const before = book.history().count;
        expect((await visitor.upload(...sample(file))).text).toContain("This is a preview");
        expect(book.history().count).toBe(before);
        await visitor.post(visitor.path, { commit: "yes" });
      }
      expect(book.summary()).toMatchObject(figures);
    },
  );

  test.each([
    ["ambiguous-dates.csv", { dateOrder: "dmy" }, "Does the day or the month come first?", 30_00],
    ["bad-rows.csv", { skipInvalid: "yes" }, "Line 4, Amount", 50_00],
  ])(
    "%s asks, and the answer is previewed before it is imported",
    async (file, choice, question, totalCents) => {
      const { visitor, book } = await openSite();
      expect(await visitor.upload(...sample(file))).toMatchObject({
        status: 422,
        text: expect.stringContaining(question),
      });
      await visitor.post(visitor.path, { ...choice, commit: "yes" });
      expect(book.isEmpty()).toBe(true);
      await visitor.post(visitor.path, { ...choice, commit: "yes" });
      expect(book.summary().totalCents).toBe(totalCents);
    },
  );

  test("of a PDF, of nothing or of too much is refused", async () => {
    const { visitor } = await openSite();
    expect((await visitor.upload("gifts.csv", "%PDF-1.7")).text).toContain("This is a PDF");
    expect((await visitor.post("/book/import", {})).text).toContain("Choose a file");
    await visitor.send("POST", "/book/import", "", {
      "content-length": 300e6,
      connection: "close",
    });
    expect(visitor).toMatchObject({
      status: 413,
      text: expect.stringContaining("larger than 200 MB"),
    });
  });
});
