import { Refusal } from "@kermis/core";
import {
  type Book,
  bookForms,
  checkBackup,
  needsTaxStatus,
  SCOPE_FILTERS,
  savePrinted,
  scopeOf,
  statementQuery,
  statementWarnings,
  tableOf,
  treatmentTable,
} from "@kermis/core/book";
import { BOOK } from "@kermis/core/words";
import type { Command } from "commander";
import { choose, confirm } from "../../plain/lines.ts";
import { isInteractive, outputWidth, say, warn } from "../../terminal.ts";
import { tableLines } from "../../text/records.ts";
import { bookCommand, type Call, type Output, outputOf, savedPage } from "./book-command.ts";
import { FORCE, withFlags } from "./flags.ts";

async function exportFile({ book, flags, command, has }: Call): Promise<Output | undefined> {
  const [{ out }, scope] = [flags, scopeOf(flags)];
  const { exportBook, saveExport } = await import("@kermis/core/exchange");
  const kind = has("donors") ? "donors" : "gifts";
  if (out !== undefined)
    return outputOf(saveExport(book, kind, out, { force: has("force") }, scope));
  if (has("json")) command.error("error: an export is CSV. With --json, give --out too.");
  for (const chunk of exportBook(book, kind, scope).chunks) {
    // A file gets every byte, and a terminal no escapes.
    if (process.stdout.isTTY) say(Buffer.from(chunk).toString().trimEnd().split(/\r?\n/));
    else process.stdout.write(chunk);
  }
  return undefined;
}

/** Whether someone was asked, and has answered. */
async function askTaxStatus(book: Book): Promise<boolean> {
  if (!needsTaxStatus(book) || !isInteractive()) return false;
  const form = bookForms.deductible(book);
  form.submit({ deductible: await choose(form.intro ?? "", ["yes", "no"]) });
  return true;
}

async function writeLetters(call: Call): Promise<Output> {
  const { book, flags } = call;
  await askTaxStatus(book);
  const letters = book.letters({ ...scopeOf(flags), deposit: flags.deposit }, flags.donor);
  const saved = savedPage(call, letters);
  return { ...saved, json: { ...(saved.json as object), count: letters.count } };
}

async function writeStatements({ book, flags, command, has }: Call): Promise<Output> {
  const [{ out = "", donor }, scope] = [flags, statementQuery(flags)];
  if (!["year", "fiscalYear", "from", "to"].some(has)) {
    command.error("error: say which period, with --year, --fiscal-year, or --from and --to.");
  }
  if (!has("out") && !has("dryRun"))
    command.error("error: say where to write them, with --out FILE.html.");
  // A period that has no statement is refused before anything is asked.
  let checked = statementWarnings(book, scope, donor);
  if (!has("dryRun") && (await askTaxStatus(book))) checked = statementWarnings(book, scope, donor);
  const { summary, count, warnings, question, fundsIntro, funds, print } = checked;
  if (count === 0) {
    const none = { summary: "No statement has changed since the period was closed.", details: [] };
    return { json: { ...none, count, funds }, lines: () => [none.summary] };
  }
  const open = question ? [`First answer, with settings --deductible yes or no: ${question}`] : [];
  const outcome = has("dryRun")
    ? { summary: `This would make ${summary}.`, details: [...open, ...warnings] }
    : savePrinted(book, out, print(), { force: has("force") });
  const table = tableLines(tableOf(treatmentTable(book, funds)), outputWidth());
  const lines = [outcome.summary, ...outcome.details, "", fundsIntro, ...table];
  return { json: { ...outcome, count, funds }, lines: () => lines, saved: true };
}

async function restore({ book, args: [path = ""], has }: Call): Promise<Output> {
  if (isInteractive() && !has("yes")) {
    warn(checkBackup(book, path).intro);
    if (!(await confirm(BOOK.restoreQuestion))) throw new Refusal(BOOK.restoreDeclined);
  }
  return outputOf(book.restore(path));
}

export function addFileCommands(donors: Command): void {
  withFlags(
    SCOPE_FILTERS,
    bookCommand(donors, {
      usage: "export",
      description: "write the gifts as CSV",
      example: "export --out gifts-export.csv",
      run: exportFile,
    }),
  )
    .option("--donors", "the donors with their totals instead")
    .option("--out <file>", "the file to write (default: standard output)")
    .option(...FORCE);

  withFlags(
    SCOPE_FILTERS,
    bookCommand(donors, {
      usage: "statements",
      description: "write a period's statements as one printable file",
      example: "statements --year 2025 --out statements.html",
      run: writeStatements,
    }),
  )
    .option("--out <file>", "the HTML file to write")
    .option("--dry-run", "only show each fund's tax treatment, and what to put right")
    .option("--donor <donor>", "only this donor's")
    .option("--changed", "only those that read otherwise than when the period was closed")
    .option(...FORCE);

  withFlags(
    SCOPE_FILTERS,
    bookCommand(donors, {
      usage: "letters",
      description: "write thank-you letters for a period or a deposit, as one printable file",
      example: "letters --deposit 2025-12-01 --out letters.html",
      run: writeLetters,
    }),
  )
    .option("--deposit <name>", "for this deposit's gifts")
    .option("--donor <donor>", "only this donor's")
    .requiredOption("--out <file>", "the HTML file to write")
    .option(...FORCE);

  bookCommand(donors, {
    usage: "backup <file>",
    description: "write a whole copy of the book",
    example: "backup copy.sqlite",
    run: ({ book, args: [path = ""], has }) => outputOf(book.backup(path, { force: has("force") })),
  }).option(...FORCE);

  bookCommand(donors, {
    usage: "restore <file>",
    description: "put a backup in the book's place, keeping the book that it replaces",
    example: "restore copy.sqlite",
    run: restore,
  }).option("--yes", "do not ask first");
}
