import { Refusal } from "../../base/refusal.ts";
import { printable, quote } from "../../base/text.ts";
import { isNew, isNewGift, type MoneyRow, type Row, sumOf } from "../../book/sources/rows.ts";
import {
  doubt,
  FOREIGN,
  invalid,
  NEW,
  skipped,
  type Verdict,
} from "../../book/sources/verdicts.ts";
import { roughCents } from "../cells/amounts.ts";
import { STRAY_QUOTE } from "../grids/csv.ts";
import type { GridRow } from "../grids/grid.ts";
import type { ImportOptions } from "../options.ts";
import type { Role } from "../recipe.ts";
import type { Header } from "./format.ts";
import type { FileLine } from "./line.ts";
import { doubtOfParts, inParts } from "./parts.ts";
import { Sections } from "./sections.ts";
import { checkShape, whyNoRow } from "./shape.ts";
import { readSheetLine } from "./sheet.ts";
import { Sums } from "./sums.ts";
import { isOnlyLabel, isTotal, MAYBE_TOTAL, TOTAL, totalOnTop } from "./totals.ts";
import { doubtByWords, readByWords } from "./words.ts";

const STRUCK = {
  ...doubt("struck through", "It is struck through, wholly or in part, so it may be void."),
  mayHaveFailed: true,
};

/** Makes rows of a file's lines, each with the verdict that the file alone can give. */
export class Reader {
  readonly rows: Row[] = [];
  readonly sums = new Sums();
  readonly #line: FileLine;
  readonly #header: Header;
  readonly #sections: Sections;
  readonly #taken: ReadonlySet<number>;
  readonly #takenKinds: readonly string[];
  /** The line that may be a total, should it turn out to have the last gift. */
  #totalIfLast = 0;

  constructor(line: FileLine, header: Header, options: ImportOptions) {
    this.#line = line;
    this.#header = header;
    this.#sections = new Sections(line.recipe);
    this.#taken = new Set(options.take);
    this.#takenKinds = options.takeKinds ?? [];
  }

  add(gridRow: GridRow): void {
    const line = this.#line;
    line.moveTo(gridRow);
    try {
      if (gridRow.unsplit) throw new Refusal(STRAY_QUOTE);
      this.rows.push(...(this.#asHeadingOrTotal() ?? this.#read()));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const column = line.header(error.field as Role);
      const verdict = { ...invalid(error.reason), column, remedy: error.remedy };
      this.rows.push(this.#leftOut(line.unread(verdict)));
    }
  }

  /** The totals that only all of the rows can show. */
  finish(): void {
    const last = this.#totalIfLast ? this.rows.filter(isNewGift) : [];
    const parts = last.filter(({ line }) => line === this.#totalIfLast);
    this.sums.uncount(sumOf(parts));
    for (const row of [...parts, totalOnTop(this.rows)]) if (row) row.verdict = MAYBE_TOTAL;
  }

  #asHeadingOrTotal(): Row[] | undefined {
    const line = this.#line;
    // Nearly every row has a date, and then it is none of these.
    if (/^\d.*\d$/.test(line.text("date"))) return undefined;
    const opening = this.#sections.enter(line.row);
    if (!opening && isOnlyLabel(line)) {
      const row = this.#asWritten(skipped("a total row", TOTAL.kind));
      const isBalance = line.texts().some((text) => /balance|forward/i.test(text));
      const cents = row.kind === "gift" ? row.cents : roughCents(line.text("amount"));
      this.sums.endSection(line.number, isBalance ? 0 : cents);
      return [row];
    }
    const why = opening ?? whyNoRow(line.recipe, line.row);
    return why ? [line.unread(skipped(why))] : undefined;
  }

  #read(): Row[] {
    const line = this.#line;
    const { read } = this.#header.format;
    const { covered, hidden } = line.row;
    if (!read) checkShape(line.recipe, line.row, this.#header.grid.separator);
    if (covered)
      line.notices.add(`A merged cell covers ${quote(covered)}, which is not read`, line.number);
    const reading = readByWords(line) ?? (read ?? readSheetLine)(line);
    if ("outcome" in reading) return [this.#leftOut(this.#asWritten(reading))];
    if (hidden) line.notices.add("Hidden in the sheet, and read like any other", line.number);
    return Array.isArray(reading)
      ? reading.flatMap((row) => this.#judged(row))
      : this.#judged(reading);
  }

  #judged(row: Row): Row[] {
    const [line, { sums }] = [this.#line, this];
    if (!("cents" in row)) return [row];
    const foreign = this.#whyForeign();
    if (foreign) return [this.#leftOut(line.unread(skipped(foreign, FOREIGN)))];
    if (row.verdict.outcome === "skipped") return [this.#leftOut(row)];
    const cents = row.kind === "gift" ? row.cents : -row.cents;
    if (line.has("last-name") || line.text("name").includes(" ")) sums.fullNames++;
    const total = row.cents > 0 && isTotal(line, row, sums);
    if (total === "yes" || total === "maybe") {
      // Below a sum that adds up, as a week's deposit does, the rows are added up anew.
      if (sums.rowsAddingUpTo(cents) > 0) sums.endSection(line.number, total === "yes" ? cents : 0);
      return [Object.assign(row, { verdict: total === "yes" ? TOTAL : MAYBE_TOTAL })];
    }
    row.verdict = this.#doubtOf(row) ?? NEW;
    const isTaken =
      this.#taken.has(line.number) || this.#takenKinds.includes(row.verdict.kind ?? "");
    const counts = (isNew(row) || isTaken) && (row.kind === "gift" || row.payment !== "likely");
    this.#count(line.cents("amount") ?? cents, counts ? cents : 0, row.date !== null);
    if (total) this.#totalIfLast = line.number;
    return row.kind === "gift" && line.has("fundAmounts") ? inParts(line, row) : [row];
  }

  /** The first thing that speaks against a row. */
  #doubtOf(row: MoneyRow): Verdict | undefined {
    const line = this.#line;
    return (
      doubtByWords(line, row) ??
      (isNew(row) ? undefined : row.verdict) ??
      (line.row.struck?.length ? STRUCK : undefined) ??
      (row.cents > 0 ? this.#sections.doubt : undefined) ??
      (row.kind === "gift" ? doubtOfParts(line, row) : undefined)
    );
  }

  /** Its amount is not in the book's money, so it cannot be taken as if it were. */
  #whyForeign(): string | undefined {
    const other = this.#line.otherCurrency();
    if (!other) return undefined;
    const { currency } = this.#line.context;
    const reason = `in ${printable(other)}, and the book is in ${currency}`;
    if (!this.#taken.has(this.#line.number)) return reason;
    throw new Refusal(
      `It is ${reason}. Correct its amount and currency to what it came to in ${currency}.`,
      "amount",
    );
  }

  /** A skipped line as what it is if the treasurer takes it, where its cells can be read. */
  #asWritten(verdict: Verdict): Row {
    const line = this.#line;
    try {
      const cents =
        line.convertedCents() ?? (line.cents("amount") || -Math.abs(line.cents("money-out") ?? 0));
      if (cents !== 0 && !this.#whyForeign())
        return { ...(cents > 0 ? line.gift(cents) : line.refund(-cents, null)), verdict };
    } catch (error) {
      if (this.#taken.has(line.number) || !(error instanceof Refusal)) throw error;
    }
    return line.unread(verdict);
  }

  #leftOut(row: Row): Row {
    const line = this.#line;
    const cents = roughCents(line.text("amount"));
    this.#count(cents, this.#taken.has(line.number) ? cents : 0, line.text("date") !== "");
    return row;
  }

  #count(written: number, booked: number, isDated: boolean): void {
    if (written !== 0 || booked !== 0) this.#totalIfLast = 0;
    this.sums.count(written, booked, isDated);
  }
}
