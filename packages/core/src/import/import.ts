import { basename } from "node:path";
import type { Refusal } from "../base/refusal.ts";
import { listed, quote } from "../base/text.ts";
import type { Book } from "../book/book.ts";
import type { RowPage, RowQuery } from "../book/intake/booked.ts";
import type { Booking, DoubtKind } from "../book/intake/booking.ts";
import { Intake, rememberedReadings } from "../book/intake/intake.ts";
import { isCurrency } from "../book/settings.ts";
import type { Outcome } from "../book/types.ts";
import { OWN_FORMAT } from "./formats/kermis.ts";
import { encodingNotices } from "./grids/encoding.ts";
import { type Grid, textOf } from "./grids/grid.ts";
import { openGrids } from "./grids/open.ts";
import { findHeader, holdsGifts } from "./header/find.ts";
import type { Header } from "./header/header.ts";
import type { Source } from "./layout.ts";
import { checkOptions, type ImportOptions, type Question } from "./options.ts";
import { ROWS_PER_REPORT, readSheet, type SheetReading } from "./read.ts";
import { allAtOnce, refusalOf } from "./refusals.ts";
import { layoutOf, type Reading, readingToKeep, recall } from "./remembered.ts";
import { type ImportReport, outcomeOf, reportOf } from "./report.ts";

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

/** With what our own previews show. While a question is open, the rows are only a guess. */
export interface DetailedImport extends PreparedImport {
  readonly source: Source;
  readonly questions: readonly Question[];
  readonly doubtKinds: readonly DoubtKind[];
  rows(query?: RowQuery): RowPage;
}

export interface OpenFile {
  readonly grids: readonly Grid[];
  readonly fileName: string;
  readonly given: ImportOptions;
  /** Those given, over those that the book remembers for the file's layout. */
  readonly options: ImportOptions;
  readonly reading?: Reading;
  /** The remembered answers that are in use, in words. */
  readonly recalled: readonly string[];
}

const STYLES = {
  dmy: "the day comes first",
  mdy: "the month comes first",
  point: "the decimal mark is a point",
  comma: "the decimal mark is a comma",
} as const;

export async function openFile(book: Book, path: string, given: ImportOptions): Promise<OpenFile> {
  const fileName = given.fileName ?? basename(path);
  const stored = given.forget ? [] : [...rememberedReadings(book)];
  const readings = new Map(
    stored.map(([layout, json]): [string, Reading] => [layout, JSON.parse(json)]),
  );
  const open = async (encoding: string | undefined): Promise<OpenFile> => {
    const grids = await openGrids(path, { ...given, encoding });
    const { reading, options = given, used = [] } = recall(grids, readings, given) ?? {};
    return { grids, fileName, given, options, reading, recalled: used };
  };
  const file = await open(given.encoding);
  if (given.encoding || (file.grids[0]?.encoding ?? "utf-8") === "utf-8") return file;
  // The layout cannot be seen until the file is decoded, so each remembered encoding is tried.
  for (const encoding of new Set([...readings.values()].flatMap((each) => each.encoding ?? []))) {
    const other = await open(encoding).catch(() => undefined);
    if (other?.reading?.encoding !== encoding) continue;
    return { ...other, recalled: [...other.recalled, `the encoding is ${encoding}`] };
  }
  return file;
}

/** Our own export takes its currency along into a book that has not been used yet. */
function currencyFor(book: Book, { format, headers, sample }: Header): string {
  const { currency } = book.settings();
  const stated = textOf(sample[0]?.cells[headers.indexOf("Currency")]);
  const isUnused = currency === "USD" && book.isEmpty();
  return format.name === OWN_FORMAT && isUnused && isCurrency(stated) ? stated : currency;
}

function otherSheetNotices({ grids, options }: OpenFile, used: Grid): string[] {
  const others = grids.filter((grid) => grid.sheet && grid !== used && holdsGifts(grid, options));
  const names = listed(
    others.map(({ sheet = "" }) => quote(sheet)),
    "and",
  );
  return others.length > 0
    ? [`There are also gifts in ${names}. Import each sheet by its name.`]
    : [];
}

/** A remembered style of dates or amounts is used only where the file proves none of its own. */
function readWithStyles(
  file: OpenFile,
  read: (options: ImportOptions) => SheetReading,
): SheetReading & { recalled: string[] } {
  const first = read(file.options);
  const styles = (["dateOrder", "decimal"] as const).flatMap((option) => {
    const style = first.questions.some(({ field }) => field === option) && file.reading?.[option];
    return style ? [[option, style] as const] : [];
  });
  const reading =
    styles.length > 0 ? read({ ...file.options, ...Object.fromEntries(styles) }) : first;
  return { ...reading, recalled: [...file.recalled, ...styles.map(([, style]) => STYLES[style])] };
}

export function prepareFrom(book: Book, file: OpenFile, header: Header): DetailedImport {
  const { fileName, given } = file;
  const habits = { ...book.settings(), currency: currencyFor(book, header) };
  const { currency } = habits;
  const { source, entries, questions, recalled } = readWithStyles(file, (options) =>
    readSheet(header, options, habits),
  );
  entries.notices.unshift(...encodingNotices(header.grid.encoding));
  entries.notices.push(...otherSheetNotices(file, header.grid));
  const reading = readingToKeep(header, given, file.reading);
  const intake = new Intake(book, entries, {
    ...given,
    currency,
    fileName,
    layout: layoutOf(header),
    reading,
  });

  function review(booking: Booking): Pick<PreparedImport, "report" | "refusal"> {
    const report = reportOf(source, booking, currency, recalled);
    return { report, refusal: allAtOnce(questions) ?? refusalOf(report, booking, given) };
  }

  const { booking } = intake;
  const first = review(booking);
  function commit(): ImportResult {
    let { report } = first;
    if (!first.refusal && report.gifts >= ROWS_PER_REPORT) given.onProgress?.("Saving…");
    const outcome = intake.apply((latest, effect) => {
      const reviewed = latest === booking ? first : review(latest);
      if (reviewed.refusal) throw reviewed.refusal;
      report = reviewed.report;
      return outcomeOf(report, fileName, effect);
    });
    return { ...outcome, report };
  }

  const doubtKinds = booking.doubtKinds();
  return { ...first, commit, source, questions, doubtKinds, rows: (query) => booking.rows(query) };
}

export async function prepareImport(
  book: Book,
  path: string,
  options: ImportOptions = {},
): Promise<PreparedImport> {
  checkOptions(options);
  const file = await openFile(book, path, options);
  const { report, refusal, commit, questions } = prepareFrom(
    book,
    file,
    findHeader(file.grids, file.options),
  );
  if (questions.length > 0) throw refusal;
  return { report, refusal, commit };
}
