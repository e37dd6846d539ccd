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
import { kermis } from "./formats/kermis.ts";
import { encodingNotices } from "./grids/encoding.ts";
import { type Grid, textOf } from "./grids/grid.ts";
import { openGrids } from "./grids/open.ts";
import { type Guess, guessRecipe } from "./guess/recipe.ts";
import { findHeader, holdsGifts } from "./guess/table.ts";
import {
  type Correction,
  checkImportOptions,
  type ImportOptions,
  type ReviewOptions,
} from "./options.ts";
import { questionOf, unanswered } from "./question.ts";
import type { Header } from "./read/format.ts";
import { ROWS_PER_REPORT, readByRecipe, type SheetReading } from "./read/read.ts";
import { allAtOnce, refusalOf } from "./refusals.ts";
import {
  correctionsFor,
  type HeaderAnswers,
  layoutOf,
  readingToKeep,
  recall,
} from "./remembered.ts";
import { type ImportReport, importOutcome, importReport } from "./report.ts";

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
  readonly booking: Booking;
  /** As `commit`, but it refuses if the book has changed since, and imports nothing else. */
  commitAsPreviewed(): ImportResult;
}

export interface OpenFile {
  readonly grids: readonly Grid[];
  readonly fileName: string;
  readonly given: ReviewOptions;
  /** Those given, over those that the book remembers for the file's layout. */
  readonly options: ImportOptions;
  readonly reading?: HeaderAnswers;
  /** The remembered answers that are in use, in words. */
  readonly recalled: readonly string[];
}

/** A file's table, and how it is to be read. */
export interface GuessedFile extends OpenFile, Guess {
  readonly header: Header;
  readonly currency: string;
  /** The corrections in force, and the same as the book is to keep them. */
  readonly cells: readonly Correction[];
  readonly keptCells: string | null;
}

export async function openFile(book: Book, path: string, given: ReviewOptions): Promise<OpenFile> {
  const fileName = given.fileName ?? basename(path);
  const stored = given.forget ? [] : [...storeOf(book).read(headerAnswers)];
  const readings = new Map<string, HeaderAnswers>();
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
  return format === kermis && isUnused && isCurrency(stated) ? stated : currency;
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

export function guessFile(book: Book, file: OpenFile, header: Header): GuessedFile {
  const currency = currencyFor(book, header);
  const stored = storeOf(book).read(correctedCells);
  const { cells, recalled, json } = correctionsFor(header, stored, file.given);
  const options = { ...file.options, cells };
  const guess = guessRecipe(header, options, { ...file.reading, currency });
  const corrected = recalled > 0 ? [`${counted(recalled, "cell is", "cells are")} corrected`] : [];
  const all = [...file.recalled, ...guess.recalled, ...corrected];
  return { ...file, ...guess, header, options, currency, cells, keptCells: json, recalled: all };
}

export function prepareFrom(book: Book, file: GuessedFile): PreparedImport {
  const { fileName, given, grids, header, recipe, currency } = file;
  const { timeZone } = book.settings();
  const tab = grids.length > 1 && header.grid.sheet;
  const name = tab ? `${fileName}, ${tab}` : fileName;
  const read = (): SheetReading & { name: string } => ({
    ...readByRecipe(header, recipe, { currency, timeZone }, file.options),
    name,
  });
  const first = read();
  const { sums } = first;
  const prepared = prepareBooking(book, first, read, {
    ...given,
    currency,
    layout: layoutOf(header),
    reading: readingToKeep(header, given, file.reading),
    cells: file.keptCells,
  });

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
      ...(first.platform ? [] : sums.comparison(currency, held)),
      ...encodingNotices(header.grid.encoding),
      ...file.notices,
      ...booking.notices,
      ...otherSheetNotices(file, header.grid),
    ];
    const report = importReport(file, { ...booking, notices }, question);
    const refusal = question ? unanswered(question) : refusalOf(report, booking.rows, given);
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
      return importOutcome(report, fileName, booking.effect);
    });
    return { ...outcome, report };
  }

  return {
    ...previewed,
    commit: () => commit(false),
    commitAsPreviewed: () => commit(true),
  };
}

export async function prepareImport(
  book: Book,
  path: string,
  options: ImportOptions = {},
): Promise<PreparedImport> {
  checkImportOptions(options);
  const file = await openFile(book, path, options);
  const guessed = guessFile(book, file, findHeader(file.grids, file.options));
  const refusal = allAtOnce(guessed.questions);
  if (refusal) throw refusal;
  return prepareFrom(book, guessed);
}
