import { basename } from "node:path";
import { Refusal } from "../base/refusal.ts";
import { counted, listed, quote } from "../base/text.ts";
import { type Book, storeOf } from "../book/book.ts";
import { applyPlan, changesAnything } from "../book/intake/apply.ts";
import { planImport } from "../book/intake/plan.ts";
import { getSettings, isCurrency } from "../book/settings.ts";
import { latestEntryId, record } from "../book/storage/history.ts";
import type { Outcome } from "../book/types.ts";
import { OWN_FORMAT } from "./formats/kermis.ts";
import { type Grid, textOf } from "./grids/grid.ts";
import { openGrids } from "./grids/open.ts";
import { findHeader, type Header, holdsGifts, type Layout, layoutOf } from "./layout.ts";
import { checkOptions, type ImportOptions } from "./options.ts";
import { ROWS_PER_REPORT, readEntries } from "./read.ts";
import { type ImportReport, outcomeOf, reportOf, rowLines, sourceOf } from "./report.ts";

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
function currencyFor(book: Book, currency: string, { format, columns, sample }: Layout): string {
  const stated = textOf(sample[0]?.cells[columns.currency?.[0] ?? -1]);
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
    "Correct the file, or take the other rows with --skip-invalid.",
  ];
  return new Refusal(lines.join("\n"), "skipInvalid");
}

export function prepareFrom(
  book: Book,
  grids: readonly Grid[],
  header: Header,
  options: ImportOptions & { fileName: string },
): PreparedImport {
  const store = storeOf(book);
  const layout = layoutOf(header, options);
  const bookCurrency = book.settings().currency;
  const currency = currencyFor(book, bookCurrency, layout);
  const entries = readEntries(layout, currency, options);
  entries.notices.push(...otherSheetNotices(grids, header.grid, options));
  const source = sourceOf(layout);
  let plan = store.read((sql) => planImport(sql, entries, currency));
  const report = reportOf(source, plan);

  function resultOf(): ImportResult {
    const latest = reportOf(source, plan);
    const refusal = refusalOf(latest, options);
    if (refusal) throw refusal;
    return { ...outcomeOf(latest, options.fileName, changesAnything(plan)), report: latest };
  }

  function commit(): ImportResult {
    let result = resultOf();
    if (!changesAnything(plan) && store.read(latestEntryId) === plan.basis) return result;
    if (plan.gifts.length >= ROWS_PER_REPORT) options.onProgress?.("Saving…");
    return store.write(
      (sql) => {
        if (latestEntryId(sql) !== plan.basis) {
          if (![bookCurrency, currency].includes(getSettings(sql).currency)) {
            throw new Refusal("The book's currency has just been changed. Import the file again.");
          }
          plan = planImport(sql, entries, currency);
          result = resultOf();
        }
        const { report: latest, ...outcome } = result;
        const recorded = record(sql, (_sql, batch) => {
          if (changesAnything(plan)) applyPlan(sql, batch, plan);
          return outcome;
        });
        return { ...recorded, report: latest };
      },
      { checkIds: false },
    );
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
