import { setFlagsFromString } from "node:v8";
import { Refusal } from "@kermis/core";
import type { ImportOptions } from "@kermis/core/exchange";
import { BOOK } from "@kermis/core/internal/words";
import { type Command, InvalidArgumentError, Option } from "commander";
import { confirm } from "../plain/lines.ts";
import { isInteractive, outputWidth, say, sayJson, warn } from "../terminal.ts";
import { previewLines } from "../text/records.ts";
import { bookCommand, type Call, type Output, outputOf } from "./book-command.ts";

function addColumn(text: string, columns: Record<string, string> = {}): Record<string, string> {
  const [, field, header = ""] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (!field) throw new InvalidArgumentError("Write FIELD=HEADER, such as name=Owner.");
  return { ...columns, [field.trim().toLowerCase()]: header.trim() };
}

async function importFile({ book, args: [path = ""], command, has }: Call): Promise<Output> {
  const { prepareImport, previewOf } = await import("@kermis/core/exchange");
  // Left alone, V8 collects so late that a million rows take an extra 150 MB.
  setFlagsFromString("--heap-growing-percent=25 --no-allocation-site-pretenuring");
  const flags = command.opts<ImportOptions & { column?: ImportOptions["columns"] }>();
  const prepared = await prepareImport(book, path, {
    ...flags,
    columns: flags.column,
    onProgress: warn,
  });
  const { report, refusal } = prepared;
  if (refusal) {
    if (has("json")) sayJson(report);
    else if (has("dryRun")) say(previewLines(previewOf({ ...report, invalid: [] }), outputWidth()));
    throw refusal;
  }
  const preview = previewLines(previewOf(report), outputWidth());
  if (has("dryRun")) return { json: report, lines: () => [...preview, "", BOOK.previewOnly] };

  const asks = isInteractive() && !has("yes");
  if (asks) warn([...preview, "", "To change a column, use --column FIELD=HEADER."].join("\n"));
  if (asks && !(await confirm(BOOK.importQuestion))) throw new Refusal(BOOK.importDeclined);
  const result = prepared.commit();
  const shown = asks ? [] : [...previewLines(previewOf(result.report), outputWidth()), ""];
  return { json: result.report, lines: () => [...shown, ...outputOf(result).lines()] };
}

export function addImportCommand(donors: Command): void {
  bookCommand(donors, {
    usage: "import <file>",
    description: "import a spreadsheet, or a file from PayPal, Stripe, Venmo or Open Collective",
    example: "import gifts.csv --dry-run",
    run: importFile,
  })
    .option("--dry-run", "only show what would happen")
    .option("--yes", "do not ask first")
    .option(
      "--column <field=header>",
      "take this column for name, first-name, last-name, email, address, amount, date, fund, note, id, currency or status",
      addColumn,
    )
    .option("--skip-invalid", "take the valid rows, even if others are not")
    .addOption(new Option("--date-order <order>", "day or month first").choices(["dmy", "mdy"]))
    .addOption(new Option("--decimal <mark>", "the decimal mark").choices(["point", "comma"]))
    .option("--encoding <name>", "such as utf-8, windows-1252 or gbk")
    .option("--sheet <name>", "the workbook's sheet (default: the first with gifts)");
}
