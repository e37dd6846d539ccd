import { basename } from "node:path";
import { Refusal } from "../base/refusal.ts";
import { listed, quote } from "../base/text.ts";
import type { Book } from "../book/book.ts";
import {
  type Booking,
  formerZones,
  prepareIntake,
  rememberedReadings,
} from "../book/intake/intake.ts";
import type { Row } from "../book/intake/rows.ts";
import { isCurrency } from "../book/settings.ts";
import type { Outcome } from "../book/types.ts";
import { OWN_FORMAT } from "./formats/kermis.ts";
import { type Grid, textOf } from "./grids/grid.ts";
import { openGrids } from "./grids/open.ts";
import { findHeader, holdsGifts } from "./header/find.ts";
import type { Header } from "./header/header.ts";
import type { Source } from "./layout.ts";
import { checkOptions, type ImportOptions, type Question, type ReviewOptions } from "./options.ts";
import { ROWS_PER_REPORT, readSheet, type SheetReading } from "./read.ts";
import { allAtOnce, refusalOf } from "./refusals.ts";
import { layoutOf, type Reading, readingToKeep, recall } from "./remembered.ts";
import { type ImportReport, outcomeOf, reportOf } from "./report.ts";
import { heldOf } from "./rows/sums.ts";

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
  readonly source: Source;
  /** While one is open, the rows are only a guess. */
  readonly questions: readonly Question[];
  readonly rows: readonly Row[];
  /** As `commit`, but it refuses if the book has changed since, and imports nothing else. */
  commitAsPreviewed(): ImportResult;
}

export interface OpenFile {
  readonly grids: readonly Grid[];
  readonly fileName: string;
  readonly given: ReviewOptions;
  /** Those given, over those that the book remembers for the file's layout. */
  readonly options: ImportOptions;
  readonly reading?: Reading;
  /** The remembered answers that are in use, in words. */
  readonly recalled: readonly string[];
}

export const STALE =
  "The book or the file has changed since the preview, so nothing was imported. Look it over again.";

type Styles = Pick<ImportOptions, "dateOrder" | "decimal">;

const STYLES = {
  dmy: "the day comes first",
  mdy: "the month comes first",
  point: "the decimal mark is a point",
  comma: "the decimal mark is a comma",
} as const;

export async function openFile(book: Book, path: string, given: ReviewOptions): Promise<OpenFile> {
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
function stylesFor({ reading }: OpenFile, questions: readonly Question[]): Styles {
  const isAsked = (option: string): boolean =>
    questions.some(({ field, isNew }) => field === option && !isNew);
  return {
    ...(isAsked("dateOrder") && reading?.dateOrder && { dateOrder: reading.dateOrder }),
    ...(isAsked("decimal") && reading?.decimal && { decimal: reading.decimal }),
  };
}

export function prepareFrom(book: Book, file: OpenFile, header: Header): PreparedImport {
  const { fileName, given } = file;
  const currency = currencyFor(book, header);
  const layout = layoutOf(header);
  const habits = { ...book.settings(), currency, formerZones: () => formerZones(book, layout) };
  const readWith = (styles: Styles): SheetReading => {
    const options = { ...file.options, ...styles };
    const sheet = readSheet(header, options, { ...habits, usualOrder: file.reading?.dateOrder });
    sheet.notices.push(...otherSheetNotices(file, header.grid));
    return sheet;
  };
  const plain = readWith({});
  const styles = stylesFor(file, plain.questions);
  const recalled = [...file.recalled, ...Object.values(styles).map((style) => STYLES[style])];
  const read = (): SheetReading => readWith(styles);
  const first = Object.keys(styles).length > 0 ? read() : plain;
  const { source, questions, sums } = first;
  const reading = readingToKeep(header, given, file.reading);
  const request = { ...given, currency, fileName, layout, reading };
  const intake = prepareIntake(book, first, read, request);

  function review(booking: Booking): Pick<PreparedImport, "report" | "refusal"> {
    const total = sums.comparison(
      currency,
      heldOf(booking.rows, booking.gone, booking.typedRefundCents),
    );
    const notices = [...total, ...booking.notices];
    const report = reportOf(source, { ...booking, notices }, currency, recalled);
    return { report, refusal: allAtOnce(questions) ?? refusalOf(report, booking.rows, given) };
  }

  const previewed = review(intake.booking);
  function commit(isStrict: boolean): ImportResult {
    let { report } = previewed;
    if (!previewed.refusal && report.gifts >= ROWS_PER_REPORT) given.onProgress?.("Saving…");
    const outcome = intake.apply((booking) => {
      if (isStrict && booking !== intake.booking) throw new Refusal(STALE, "preview");
      const reviewed = booking === intake.booking ? previewed : review(booking);
      if (reviewed.refusal) throw reviewed.refusal;
      report = reviewed.report;
      return outcomeOf(report, fileName, booking.effect);
    });
    return { ...outcome, report };
  }

  return {
    ...previewed,
    source,
    questions,
    rows: intake.booking.rows,
    commit: () => commit(false),
    commitAsPreviewed: () => commit(true),
  };
}

export async function prepareImport(
  book: Book,
  path: string,
  options: ImportOptions = {},
): Promise<PreparedImport> {
  checkOptions(options);
  const file = await openFile(book, path, options);
  const prepared = prepareFrom(book, file, findHeader(file.grids, file.options));
  if (prepared.questions.length > 0) throw prepared.refusal;
  return prepared;
}
