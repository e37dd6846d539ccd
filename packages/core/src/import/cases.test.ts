import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { expect, test } from "vitest";
import { Refusal } from "../base/refusal.ts";
import type { Book } from "../entries/book.ts";
import { prepareImport, previewOf } from "../entries/exchange.ts";
import { newBook } from "../testing/books.ts";
import { samplePath } from "../testing/samples.ts";
import { scratchFile } from "../testing/scratch.ts";
import { readCorrection, readLines } from "./lines.ts";

// The top of cases.txt says how a case is written.

function casesIn(name: string) {
  const blocks = readFileSync(samplePath(name), "utf8").split(/^== /m).slice(1);
  return blocks.map((block) => {
    const [title, ...lines] = block.trimEnd().split("\n");
    const files: Record<string, string> = {};
    const steps: string[] = [];
    let file = "";
    for (const line of lines) {
      if (line.startsWith("-- ")) file = line.slice(3);
      else if (/^[$!=] /.test(line)) steps.push(line);
      else files[file] = `${files[file] ?? ""}${line}\n`;
    }
    return { title, files, steps };
  });
}

async function run(book: Book, files: Record<string, string>, command: string): Promise<string> {
  const args = command.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
  const texts =
    "as source keep column email date time-zone take leave update fund year cell date-order header-row check amount name";
  const options = Object.fromEntries(texts.split(" ").map((name) => [name, { type: "string" }]));
  const { values, positionals } = parseArgs({ args, options, strict: false });
  const [verb, first, second] = positionals;
  const { email, date, check, amount, name } = values;
  const others = {
    add: () => book.addDonor({ name: first, email }),
    edit: () => book.editDonor(first, { name, email }),
    give: () => book.give({ donor: first, amount: second, date, check }),
    "edit-gift": () => book.editGift(first, { date, check, amount, fund: values.fund }),
    refund: () => book.refund(first, { amount: second, date, returned: values.returned }),
    merge: () => book.merge(first, second),
    remove: () => book.removeDonor(first),
    "remove-gift": () => book.removeGift(first),
    "remove-refund": () => book.removeRefund(first),
    "rename-fund": () => book.renameFund(first, second),
    settings: () => book.changeSettings({ timeZone: values["time-zone"] }),
    show: () => book.gifts({ donorId: book.donor(first).id }).items,
    undo: () => book.undo(),
    redo: () => book.redo(),
  };
  if (verb !== "import") return JSON.stringify(others[verb]());
  const path = files[first] ? scratchFile(files[first]) : samplePath(first);
  const prepared = await prepareImport(book, path, {
    fileName: first,
    skipInvalid: values["skip-invalid"],
    forget: values.forget,
    dateOrder: values["date-order"],
    headerRow: values["header-row"] && Number(values["header-row"]),
    columns: values.column && Object.fromEntries([values.column.split("=")]),
    take: values.take && readLines(values.take, "take"),
    leave: values.leave && readLines(values.leave, "leave"),
    update: values.update && readLines(values.update, "update"),
    keep: values.keep && readLines(values.keep, "keep"),
    as: values.as,
    source: values.source,
    fund: values.fund,
    year: values.year && Number(values.year),
    cells: values.cell && [readCorrection(values.cell)],
  });
  const { summary, report } = prepared.commit();
  return [...previewOf(report).lists.flatMap(({ lines }) => lines), summary].join("\n");
}

const sorted = (texts: (string | null)[]) =>
  texts
    .map((text) => text ?? "none")
    .sort()
    .join(", ");
const FACTS = {
  total: (book: Book) => (book.summary().totalCents / 100).toFixed(2),
  donors: (book: Book) => sorted(book.donors().items.map(({ name }) => name)),
  dates: (book: Book) => sorted(book.gifts().items.map(({ date }) => date)),
  funds: (book: Book) => sorted(book.gifts().items.map(({ fund }) => fund)),
  "by-fund": (book: Book) =>
    sorted(
      book
        .funds()
        .flatMap(({ fund, totalCents }) =>
          totalCents ? `${fund} ${(totalCents / 100).toFixed(2)}` : [],
        ),
    ),
};

test.each(["cases.txt", "matching.txt", "sources.txt"].flatMap(casesIn))(
  "$title",
  async ({ files, steps }) => {
    const book = newBook();
    let said = "";
    for (const step of steps) {
      const [, mark, text, cause] = /^(.) (.*?)(?: ~ (.*))?$/.exec(step);
      if (mark === "=") {
        const [, fact, expected] = /^(\S+) (.*)$/.exec(text);
        if (fact === "says") expect(said, step).toMatch(new RegExp(expected, "i"));
        else expect(FACTS[fact](book), step).toBe(expected);
        continue;
      }
      if (mark === "$") {
        said = await run(book, files, text);
        continue;
      }
      const before = book.history().items;
      const result = await run(book, files, text).catch((error) => error);
      expect(result, step).toBeInstanceOf(Refusal);
      expect(result.message, step).toMatch(new RegExp(cause, "i"));
      expect(book.history().items).toEqual(before);
    }
  },
);
