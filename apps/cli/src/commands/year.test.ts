import { copyFileSync, readFileSync } from "node:fs";
import { samplePath, scratchPath } from "@kermis/core/testing";
import { expect, test } from "vitest";
import { kermis, MANY_COMMANDS } from "../../e2e/testing/command.ts";

function treasurer(book = scratchPath()) {
  const run = (line: string, input = "") =>
    kermis(["donors", ...line.split(" ")], input, { KERMIS_BOOK: book });
  return { book, run, json: (line: string) => JSON.parse(run(`${line} --json`).stdout) };
}

test("a deposit saves each line, and says what is short or was not recorded", () => {
  const { book, run, json } = treasurer();
  run("add Ann");
  const lines = "Ann; 125; 1042\nanonymous; 63.40\nAnm; 5\nAnn; 999\nundo\nAnn; 20; ; Roof\n";
  const { status, stderr } = run(
    "deposit Sunday --date 2026-03-01 --fund General --expect 210",
    lines,
  );
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^Line 3: .*Did you mean Ann.*\$1\.60 short/s),
  ]);
  expect(json("gifts --deposit sunday").toReversed()).toMatchObject([
    { amountCents: 125_00, method: "check", check: "1042", fund: "General", date: "2026-03-01" },
    { amountCents: 63_40, method: "cash", donorId: null, deposit: "Sunday" },
    { amountCents: 20_00, method: "cash", fund: "Roof" },
  ]);
  expect(
    run(`deposit Sunday --expect 210 --add-donors --out ${book}.html`, "Bo; 1.60").status,
  ).toBe(0);
  expect(readFileSync(`${book}.html`, "utf8")).toMatch(
    /Deposit slip: Sunday.*Total of 4 gifts.*\$210\.00/s,
  );
});

test("the year's commands do their part", MANY_COMMANDS, () => {
  const { book, run, json } = treasurer();
  const script = `settings --fiscal-start 7; add Ann --phone 555 --note tenor; add Anne;
    give Ann 150 --benefit 60 --benefit-note dinner --method card --date 2025-07-01 --fund Rooof;
    give Ann --in-kind chairs --date 2026-06-30; give Bo 7 --add-donor --date 2025-06-30;
    rename-fund rooof Roof; distinct Ann Anne; backup ${book}.copy; remove Ann; undo; redo; restore ${book}.copy`;
  for (const line of script.split(";")) expect(run(line.trim()).stderr).toBe("");
  expect(json("show Ann")).toMatchObject({
    phone: "555",
    note: "tenor",
    gifts: [
      { benefitCents: 60_00, benefitNote: "dinner", method: "card", fund: "Roof", inKind: null },
      { amountCents: 0, inKind: "chairs" },
    ],
  });
  expect(json("summary --fiscal-year 2026").period).toMatchObject({
    from: "2025-07-01",
    to: "2026-06-30",
    totalCents: 150_00,
    donors: 1,
  });
  expect(json("list --to 2025-06-30")).toMatchObject([{ name: "Bo", totalCents: 7_00 }]);
  expect(run("gifts --year 2025 --from 2025-01-01").status).toBe(2);
  expect(run(`statements --out ${book}.html`).status).toBe(2);
});

test("a script still joins a day's deposit, and goes by ids and its own flags", () => {
  const { run, json } = treasurer();
  for (const line of ["add Ann --envelope 2", "add Bo"]) run(line);
  run("deposit --date 2026-03-01 --fund Roof --expect 5", "envelope:2; 5");
  expect(run("deposit --date 2026-03-01", "2; 7").status).toBe(0);
  expect(json("gifts")).toMatchObject([{ donorName: "Bo", fund: null }, { donorName: "Ann" }]);
  expect(json("deposits --year 2026")).toMatchObject([
    { deposit: "2026-03-01", date: "2026-03-01", gifts: 2, paidCents: 12_00, expectedCents: 5_00 },
  ]);
});

test("a flag that is given twice says which value counts", () => {
  const { run } = treasurer();
  run("samples");
  expect(run("gifts --fund Roof --fund General").stderr).toContain('"General" replaces "Roof"');
});

test("an upgrade is told on stderr, and leaves the JSON alone", () => {
  const { book, run } = treasurer();
  copyFileSync(samplePath("format-1.sqlite"), book);
  const { stdout, stderr } = run("summary --json");
  expect([JSON.parse(stdout).totalCents, stderr]).toEqual([
    5763_39,
    expect.stringContaining("book.format-1.sqlite"),
  ]);
});
