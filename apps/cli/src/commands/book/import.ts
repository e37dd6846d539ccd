import { Refusal } from "@kermis/core";
import type { ImportOptions, SourceQuestion } from "@kermis/core/exchange";
import { BOOK } from "@kermis/core/words";
import { type Command, InvalidArgumentError, Option } from "commander";
import { markSaved } from "../../endings.ts";
import { choose, confirm } from "../../plain/lines.ts";
import { isInteractive, outputWidth, say, sayJson, warn } from "../../terminal.ts";
import { previewLines } from "../../text/records.ts";
import { bookCommand, type Call, type Output, outputOf } from "./book-command.ts";

function addColumn(text: string, columns: Record<string, string> = {}): Record<string, string> {
  const [, field, header = ""] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (!field) throw new InvalidArgumentError("Write FIELD=HEADER, such as name=Owner.");
  return { ...columns, [field.trim().toLowerCase()]: header.trim() };
}

interface Flags
  extends Omit<ImportOptions, "take" | "leave" | "update" | "keep" | "headerRow" | "year"> {
  readonly column?: ImportOptions["columns"];
  readonly headerRow?: string;
  readonly take?: string[];
  readonly leave?: string[];
  readonly update?: string[];
  readonly keep?: string[];
  readonly year?: string;
  readonly cell?: string[];
  readonly json?: boolean;
  readonly yes?: boolean;
  readonly dryRun?: boolean;
}

function addText(text: string, texts: string[] = []): string[] {
  return [...texts, text];
}

async function optionsOf({
  column,
  cell,
  json,
  yes,
  dryRun,
  ...flags
}: Flags): Promise<ImportOptions> {
  const { readCorrection, readHeaderRow, readImportYear, readLines } = await import(
    "@kermis/core/exchange"
  );
  return {
    ...flags,
    columns: column,
    headerRow: flags.headerRow === undefined ? undefined : readHeaderRow(flags.headerRow),
    take: flags.take?.flatMap((text) => readLines(text, "take")),
    leave: flags.leave?.flatMap((text) => readLines(text, "leave")),
    update: flags.update?.flatMap((text) => readLines(text, "update")),
    keep: flags.keep?.flatMap((text) => readLines(text.replaceAll("#", ""), "keep")),
    year: flags.year === undefined ? undefined : readImportYear(flags.year),
    cells: cell?.map(readCorrection),
    onProgress: warn,
  };
}

/** The answer is also the word to import, since it was given with what it does in view. */
async function askWhatItIs({ text, answers }: SourceQuestion): Promise<ImportOptions["as"]> {
  const lines = answers.flatMap(({ label, effect, rows }, at) => [
    `${at + 1}. ${label}`,
    ...[effect, ...rows].map((line) => `   ${line}`),
  ]);
  const { REVIEW } = await import("@kermis/core/exchange");
  warn([text, "", ...lines, `${answers.length + 1}. ${REVIEW.cancel}`, ""].join("\n"));
  const numbers = Array.from({ length: answers.length + 1 }, (_, at) => `${at + 1}`);
  const answer = answers[Number(await choose("Which is it?", numbers)) - 1];
  if (!answer) throw new Refusal(BOOK.importDeclined);
  return answer.as;
}

async function importFile({ book, args: [path = ""], command, has }: Call): Promise<Output> {
  const { prepareImport, previewOf } = await import("@kermis/core/exchange");
  const options = await optionsOf(command.opts<Flags>());
  let prepared = await prepareImport(book, path, options);
  const question = isInteractive() && !has("dryRun") ? prepared.report.question : undefined;
  if (question) {
    const basis = book.history({ limit: 1 }).items[0]?.id;
    prepared = await prepareImport(book, path, { ...options, as: await askWhatItIs(question) });
    if (book.history({ limit: 1 }).items[0]?.id !== basis) throw new Refusal(BOOK.importStale);
  }
  const { report, refusal } = prepared;
  if (question && refusal) warn(`Add --as ${prepared.booking.as} to your answers below.`);
  if (refusal) {
    if (has("json")) sayJson(report);
    else if (has("dryRun") && !report.question) {
      // The refusal lists these rows itself.
      const { facts, lists } = previewOf(report);
      const others = lists.filter(({ lines }) => !refusal.message.includes(lines[0] ?? ""));
      say([...previewLines({ facts, lists: others }, outputWidth()), ""]);
    }
    throw refusal;
  }
  const preview = previewLines(previewOf(report), outputWidth());
  if (has("dryRun")) return { json: report, lines: () => [...preview, "", BOOK.previewOnly] };

  const asks = isInteractive() && !has("yes") && !question;
  if (asks) {
    // The figures come last, so that they are on the screen with the question.
    const { facts, lists } = previewOf(report);
    const details = previewLines({ facts: [], lists }, outputWidth());
    const figures = previewLines({ facts, lists: [] }, outputWidth());
    const advice = "To change a column, use --column FIELD=HEADER.";
    warn([...details.slice(1), "", ...figures, "", advice].join("\n"));
  }
  if (asks && !(await confirm(BOOK.importQuestion))) throw new Refusal(BOOK.importDeclined);
  const result = asks ? prepared.commitAsPreviewed() : prepared.commit();
  markSaved();
  const shown = asks ? [] : [...previewLines(previewOf(result.report), outputWidth()), ""];
  return { json: result.report, lines: () => [...shown, ...outputOf(result).lines()] };
}

export function addImportCommand(donors: Command): void {
  bookCommand(donors, {
    usage: "import <file>",
    description: "import a spreadsheet, or a file from PayPal, Stripe or another platform",
    example: "import gifts.csv --dry-run",
    run: importFile,
  })
    .option("--dry-run", "only show what would happen")
    .option("--yes", "do not ask first")
    .addOption(
      new Option(
        "--as <kind>",
        "what a changed sheet is: the whole list, a later download, or other gifts",
      ).choices(["copy", "download", "new"]),
    )
    .option("--source <name>", "the source that it is of, or the name for a new one")
    .option("--keep <gifts>", "keep these gifts, though their rows have gone", addText)
    .option(
      "--column <field=header>",
      "take this column for name, first-name, last-name, email, address, amount, date, fund, note, id, currency, status, method, check, benefit, phone, fee, tax-treatment, envelope, organization, donor-number, type, money-out, refunded or deductible; or ignore it",
      addColumn,
    )
    .option("--header-row <line>", "the line that names the columns, or 0 if none does")
    .option("--update <lines>", "where both have changed, take what these lines now say", addText)
    .option("--take <lines>", "import these lines as new, such as 4,7-9", addText)
    .option("--leave <lines>", "leave these lines out", addText)
    .option(
      "--cell <line:header=text>",
      "read this in place of a cell, such as 4:Amount=25",
      addText,
    )
    .option("--fund <name>", "the fund for rows that name none")
    .option("--year <year>", "the year for dates that have none")
    .option("--forget", "drop the columns and the fund that the book remembers for it")
    .option("--skip-invalid", "take the valid rows, even if others are not")
    .addOption(new Option("--date-order <order>", "day or month first").choices(["dmy", "mdy"]))
    .addOption(new Option("--decimal <mark>", "the decimal mark").choices(["point", "comma"]))
    .option("--encoding <name>", "such as utf-8, windows-1252 or gbk")
    .option("--sheet <name>", "the workbook's sheet (default: the first with gifts)");
}
