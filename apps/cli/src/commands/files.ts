import type { Command } from "commander";
import { say } from "../terminal.ts";
import { bookCommand, type Call, type Output, outputOf } from "./book-command.ts";

const FORCE = ["--force", "replace whatever file is there"] as const;

async function exportFile({
  book,
  flags: { out },
  command,
  has,
}: Call): Promise<Output | undefined> {
  const { exportBook, saveExport } = await import("@kermis/core/exchange");
  const kind = has("donors") ? "donors" : "gifts";
  if (out !== undefined) return outputOf(saveExport(book, kind, out, { force: has("force") }));
  if (has("json")) command.error("error: an export is CSV. With --json, give --out too.");
  for (const chunk of exportBook(book, kind).chunks) {
    // A file gets every byte, and a terminal no escapes.
    if (process.stdout.isTTY) say(Buffer.from(chunk).toString().trimEnd().split(/\r?\n/));
    else process.stdout.write(chunk);
  }
  return undefined;
}

export function addFileCommands(donors: Command): void {
  bookCommand(donors, {
    usage: "export",
    description: "write the gifts as CSV",
    example: "export --out gifts-export.csv",
    run: exportFile,
  })
    .option("--donors", "the donors with their totals instead")
    .option("--out <file>", "the file to write (default: standard output)")
    .option(...FORCE);

  bookCommand(donors, {
    usage: "statements",
    description: "write a year's statements as one printable file",
    example: "statements --year 2025 --out statements.html",
    run: ({ book, flags: { out = "", year = "", donor }, has }) =>
      outputOf(book.saveStatements(out, year, donor, { force: has("force") })),
  })
    .requiredOption("--year <year>", "the year of the gifts")
    .requiredOption("--out <file>", "the HTML file to write")
    .option("--donor <donor>", "only this donor's")
    .option(...FORCE);

  bookCommand(donors, {
    usage: "backup <file>",
    description: "write a whole copy of the book",
    example: "backup copy.sqlite",
    run: ({ book, args: [path = ""], has }) => outputOf(book.backup(path, { force: has("force") })),
  }).option(...FORCE);
}
