import { basename } from "node:path";
import { inFlags, Refusal } from "../base/refusal.ts";
import { counted, listed, quote } from "../base/text.ts";
import type { Book } from "../book/book.ts";
import { Intake } from "../book/intake/intake.ts";
import { isCurrency } from "../book/settings.ts";
import type { Outcome } from "../book/types.ts";
import { OWN_FORMAT } from "./formats/kermis.ts";
import { type Grid, textOf } from "./grids/grid.ts";
import { openGrids } from "./grids/open.ts";
import { findHeader, type Header, holdsGifts } from "./header.ts";
import { checkOptions, type ImportOptions } from "./options.ts";
import { ROWS_PER_REPORT, readSheet } from "./read.ts";
import { type ImportReport, outcomeOf, reportOf, rowLines } from "./report.ts";

export interface ImportResult extends Outcome {
  readonly report: ImportReport;
}

/** A file that has been read and compared with the book. Nothing is written until `commit`. */
export interface PreparedImport {
  readonly report: ImportReport;
  /** Why `commit` would refuse, or null if it would not. */
  readonly refusal: Refusal | null;
  /** One transaction, and one entry in the history. */
  commit(): ImportResult;
}

/** Our own export takes its currency along into a book that has not been used yet. */
function currencyFor(book: Book, { format, headers, sample }: Header): string {
  const { currency } = book.settings();
  const stated = textOf(sample[0]?.cells[headers.indexOf("Currency")]);
  const isUnused = currency === "USD" && book.isEmpty();
  return format.name === OWN_FORMAT && isUnused && isCurrency(stated) ? stated : currency;
}

function otherSheetNotices(grids: readonly Grid[], used: Grid, options: ImportOptions): string[] {
  const others = grids.filter((grid) => grid.sheet && grid !== used && holdsGifts(grid, options));
  const names = listed(
    others.map(({ sheet = "" }) => quote(sheet)),
    "and",
  );
  return others.length > 0
    ? [`There are also gifts in ${names}. Import each sheet by its name.`]
    : [];
}

function refusalOf({ invalid }: ImportReport, { skipInvalid }: ImportOptions): Refusal | null {
  if (invalid.length === 0 || skipInvalid) return null;
  const lines = [
    `Nothing was imported, because ${counted(invalid.length, "row is", "rows are")} invalid.`,
    ...rowLines(invalid),
  ];
  const remedy = { action: "Correct the file, or take the other rows", option: "skipInvalid" };
  return new Refusal([...lines, inFlags(remedy)].join("\n"), remedy.option);
}

export function prepareFrom(
  book: Book,
  grids: readonly Grid[],
  header: Header,
  options: ImportOptions & { fileName: string },
): PreparedImport {
  const currency = currencyFor(book, header);
  const { source, entries, questions } = readSheet(header, options, {
    ...book.settings(),
    currency,
  });
  if (questions[0]) throw questions[0];
  entries.notices.push(...otherSheetNotices(grids, header.grid, options));
  const intake = new Intake(book, entries, currency);
  const report = reportOf(source, intake.plan);

  function commit(): ImportResult {
    if (report.gifts >= ROWS_PER_REPORT) options.onProgress?.("Saving…");
    const outcome = intake.apply((plan, changed) => {
      const latest = reportOf(source, plan);
      const refusal = refusalOf(latest, options);
      if (refusal) throw refusal;
      return outcomeOf(latest, options.fileName, changed);
    });
    return { ...outcome, report: reportOf(source, intake.plan) };
  }

  return { report, refusal: refusalOf(report, options), commit };
}

export async function prepareImport(
  book: Book,
  path: string,
  options: ImportOptions = {},
): Promise<PreparedImport> {
  checkOptions(options);
  const grids = await openGrids(path, options);
  const fileName = options.fileName ?? basename(path);
  return prepareFrom(book, grids, findHeader(grids, options), { ...options, fileName });
}
