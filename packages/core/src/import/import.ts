import { basename } from "node:path";
import { Refusal } from "../base/refusal.ts";
import { counted, listed, quote } from "../base/text.ts";
import { type Book, storeOf } from "../book/book.ts";
import { isCurrency } from "../book/settings.ts";
import { correctedCells, headerAnswers } from "../book/sources/answers.ts";
import type { Booking } from "../book/sources/booking.ts";
import { prepareBooking } from "../book/sources/prepare.ts";
import type { Outcome } from "../book/types.ts";
import { BOOK } from "../views/words.ts";
import { OWN_FORMAT } from "./formats/kermis.ts";
import { type Grid, textOf } from "./grids/grid.ts";
import { openGrids } from "./grids/open.ts";
import { findHeader, holdsGifts } from "./header/find.ts";
import type { Header } from "./header/header.ts";
import type { Source } from "./layout.ts";
import {
  type Correction,
  checkOptions,
  type ImportOptions,
  type Question,
  type ReviewOptions,
} from "./options.ts";
import { questionOf, unanswered } from "./question.ts";
import { ROWS_PER_REPORT, readSheet, type SheetReading } from "./read.ts";
import { allAtOnce, refusalOf } from "./refusals.ts";
import { correctionsFor, layoutOf, type Reading, readingToKeep, recall } from "./remembered.ts";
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
  readonly source: Source;
  /** While one is open, the rows are only a guess. */
  readonly questions: readonly Question[];
  readonly booking: Booking;
  /** The corrections in force. */
  readonly cells: readonly Correction[];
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

type Styles = Pick<ImportOptions, "dateOrder" | "decimal">;

const STYLES = {
  dmy: "the day comes first",
  mdy: "the month comes first",
  point: "the decimal mark is a point",
  comma: "the decimal mark is a comma",
} as const;

export async function openFile(book: Book, path: string, given: ReviewOptions): Promise<OpenFile> {
  const fileName = given.fileName ?? basename(path);
  const stored = given.forget ? [] : [...storeOf(book).read(headerAnswers)];
  const readings = new Map<string, Reading>();
  for (const [subject, json] of stored) {
    const [layout = "", about] = subject.split(" ");
    if (about === "reading") readings.set(layout, JSON.parse(json));
  }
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
  const { fileName, given, grids } = file;
  const store = storeOf(book);
  const settings = book.settings();
  const currency = currencyFor(book, header);
  const corrections = correctionsFor(header, store.read(correctedCells), given);
  const { cells } = corrections;
  const habits = { ...settings, currency, usualOrder: file.reading?.dateOrder };
  const read = (styles: Styles): SheetReading =>
    readSheet(header, { ...file.options, ...styles, cells }, habits);
  const plain = read({});
  const styles = stylesFor(file, plain.questions);
  const first = Object.keys(styles).length > 0 ? read(styles) : plain;
  const { source, questions, sums } = first;
  const recalled = [
    ...file.recalled,
    ...Object.values(styles).map((style) => STYLES[style]),
    ...(corrections.recalled > 0
      ? [`${counted(corrections.recalled, "cell is", "cells are")} corrected`]
      : []),
  ];
  const reading = readingToKeep(header, given, file.reading);
  const request = {
    ...given,
    currency,
    layout: layoutOf(header),
    reading,
    cells: corrections.json,
  };
  const name =
    header.grid.sheet && grids.length > 1 ? `${fileName}, ${header.grid.sheet}` : fileName;

  const prepared = prepareBooking(
    book,
    { ...first, name },
    () => ({ ...read(styles), name }),
    request,
  );

  function review(booking: Booking): Pick<PreparedImport, "booking" | "report" | "refusal"> {
    const question = questionOf(booking, currency);
    const isInDoubt =
      !!question ||
      [...booking.rows.map((it) => it.verdict), ...booking.gone].some(
        (it) => it.outcome === "doubt",
      );
    const hasGone = booking.gone.some(({ outcome }) => outcome === "kept");
    const held = { cents: sums.stated.length > 0 ? booking.heldCents() : 0, isInDoubt, hasGone };
    const notices = [
      ...sums.comparison(currency, held),
      ...booking.notices,
      ...otherSheetNotices(file, header.grid),
    ];
    const report = reportOf(source, { ...booking, notices }, currency, recalled, question);
    const refusal =
      allAtOnce(questions) ??
      (question ? unanswered(question) : refusalOf(report, booking.rows, given));
    return { booking, report, refusal };
  }

  const previewed = review(prepared.booking);
  function commit(isStrict: boolean): ImportResult {
    let { report } = previewed;
    if (!previewed.refusal && report.gifts >= ROWS_PER_REPORT) given.onProgress?.("Saving…");
    const outcome = prepared.apply((booking) => {
      if (isStrict && booking !== previewed.booking) throw new Refusal(BOOK.importStale, "preview");
      const reviewed = booking === previewed.booking ? previewed : review(booking);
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
    cells,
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
