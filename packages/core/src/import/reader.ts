import { groupedBy } from "../base/groups.ts";
import { Refusal } from "../base/refusal.ts";
import { printable } from "../base/text.ts";
import { isBeforeItsGift } from "../book/gifts/rules.ts";
import {
  type GiftRow,
  isNew,
  isNewGift,
  type MoneyRow,
  type Row,
  sumOf,
} from "../book/sources/rows.ts";
import { doubt, FOREIGN, invalid, NEW, skipped, type Verdict } from "../book/sources/verdicts.ts";
import { roughCents } from "./cells/amounts.ts";
import type { Role } from "./columns/roles.ts";
import type { Format } from "./formats/format.ts";
import { EMPTY, sheet } from "./formats/sheet.ts";
import { STRAY_QUOTE } from "./grids/csv.ts";
import type { GridRow } from "./grids/grid.ts";
import type { Layout } from "./layout.ts";
import type { ImportOptions } from "./options.ts";
import type { BookHabits } from "./rows/habits.ts";
import { Line } from "./rows/line.ts";
import { byFund, doubtOfFunds, matchingGift } from "./rows/parts.ts";
import { Sections } from "./rows/sections.ts";
import { checkShape, isHeading, isLineOfText, isRepeatedHeader } from "./rows/shape.ts";
import { Sums } from "./rows/sums.ts";
import { isOnlyLabel, MAYBE_TOTAL, TOTAL, totalOnTop, totalRuleFor } from "./rows/totals.ts";

/** Reports what speaks against a row, if anything does. */
type RowRule = (row: MoneyRow) => Verdict | undefined;

const STRUCK = {
  ...doubt("struck through", "It is struck through, so it may be void."),
  mayHaveFailed: true,
};

/** A row is skipped if any rule is sure of it. Or else the first doubt holds, or else it is new. */
function decide(row: MoneyRow, rules: readonly RowRule[]): Verdict {
  let verdict = NEW;
  for (const rule of rules) {
    const found = rule(row) ?? NEW;
    if (found.outcome === "skipped") return found;
    if (verdict === NEW) verdict = found;
  }
  return verdict;
}

/** Makes rows of a sheet's lines, each with the verdict that the file alone can give. */
export class Reader {
  readonly rows: Row[] = [];
  readonly sums = new Sums();
  readonly line: Line;
  readonly #layout: Layout;
  readonly #format: Format;
  readonly #sections: Sections | undefined;
  readonly #taken: ReadonlySet<number>;
  readonly #takenKinds: readonly string[];
  /** What the latest row is, should it turn out to be the last. */
  #ifLast: Verdict | undefined;

  readonly #rules: readonly RowRule[] = [
    (row) => (row.cents > 0 ? this.#asTotal(row) : undefined),
    // What the format made of the line's own words.
    (row) => row.verdict,
    () => (this.line.isStruck() ? STRUCK : undefined),
    (row) => (row.cents > 0 ? this.#sections?.doubt : undefined),
    (row) => (row.kind === "gift" ? doubtOfFunds(this.line, row) : undefined),
  ];

  constructor(layout: Layout, format: Format, book: BookHabits, options: ImportOptions) {
    this.line = new Line(layout, format, book, options);
    this.#layout = layout;
    this.#format = format;
    this.#sections = format === sheet ? new Sections(layout) : undefined;
    this.#taken = new Set(options.take);
    this.#takenKinds = options.takeKinds ?? [];
  }

  add(gridRow: GridRow, written: GridRow): void {
    const { line } = this;
    line.moveTo(gridRow, written);
    try {
      if (gridRow.unsplit) throw new Refusal(STRAY_QUOTE);
      this.rows.push(...(this.#asHeadingOrTotal(gridRow) ?? this.#read(gridRow)));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const column = line.header(error.field as Role);
      this.rows.push(...this.#leftOut({ ...invalid(error.reason), column, remedy: error.remedy }));
    }
  }

  /** The verdicts that need all of the rows. */
  finish(): void {
    this.#judgeLast();
    const onTop = totalOnTop(this.rows);
    if (onTop) onTop.verdict = MAYBE_TOTAL;
    this.#settleTakenBack();
    this.#addFees();
  }

  #addFees(): void {
    const { fees } = this.line;
    for (const row of fees.size > 0 ? this.rows : []) {
      if (!("cents" in row) || row.verdict.outcome === "skipped") continue;
      const key = row.group ?? row.ref;
      if (fees.has(key)) row.feeCents = (row.feeCents ?? 0) + (fees.get(key) ?? 0);
      fees.delete(key);
    }
  }

  /** A note such as "bounced" raises no doubt if a row below zero takes that very money back. */
  #settleTakenBack(): void {
    const doubted = this.rows.filter(
      (row): row is GiftRow => row.kind === "gift" && !!row.verdict.mayHaveFailed,
    );
    const ofPayer = groupedBy(
      doubted.length > 0 ? this.rows.filter(isNew) : [],
      ({ payer }) => payer,
    );
    const used = new Set<Row>();
    for (const gift of doubted) {
      const theirs = ofPayer.get(gift.payer) ?? [];
      // A part of it may be refunded, unless that is just what another gift of theirs came to.
      const isPart = (cents: number): boolean =>
        cents < gift.cents &&
        /refund/.test(gift.verdict.kind ?? "") &&
        !theirs.some((it) => it.kind === "gift" && it.cents === cents);
      const refund = theirs.find(
        (row) =>
          row.kind === "refund" &&
          !used.has(row) &&
          !isBeforeItsGift(row.date, gift.date) &&
          (row.cents === gift.cents || isPart(row.cents)),
      );
      if (!refund) continue;
      used.add(refund);
      gift.verdict = NEW;
    }
  }

  /** A heading, a labelled total or the like. */
  #asHeadingOrTotal(gridRow: GridRow): Row[] | undefined {
    const { line } = this;
    const skip = (reason: string): Row[] => [line.unread(skipped(reason))];
    // Nearly every row has a date, and then it is none of these.
    if (/^\d.*\d$/.test(line.text("date"))) return undefined;
    const opening = this.#sections?.enter(gridRow);
    if (opening) return skip(opening);
    if (isRepeatedHeader(this.#layout, gridRow)) return skip("the header again");
    if (isOnlyLabel(line)) {
      const row = this.#asWritten(skipped("a total row", TOTAL.kind));
      const isBalance = line.texts().some((text) => /balance|forward/i.test(text));
      const cents = row.kind === "gift" ? row.cents : roughCents(line.text("amount"));
      this.sums.endSection(line.number, isBalance ? 0 : cents);
      return [row];
    }
    if (isLineOfText(this.#layout, gridRow)) return skip("a line of text, not a row");
    return isHeading(this.#layout, gridRow) ? skip("a heading, not a row") : undefined;
  }

  #read(gridRow: GridRow): Row[] {
    const { line } = this;
    if (this.#format === sheet) checkShape(this.#layout, gridRow);
    // With no amount known yet no row is a gift, and its date may still raise a question.
    if (this.#layout.questions.length > 0) line.date("date");
    const row = this.#format.read(line);
    if ("outcome" in row) {
      // A company may match a gift that its report shows neither the donor nor the amount of.
      const matching = row === EMPTY && !line.otherCurrency() ? matchingGift(line, NEW) : [];
      return matching.length > 0 ? matching : this.#leftOut(row, this.#asWritten(row));
    }
    if (row.verdict.outcome === "skipped") return this.#leftOut(row.verdict, row);
    const currency = (row.kind !== "donor" || line.has("matched")) && line.otherCurrency();
    if (currency) {
      const reason = `in ${printable(currency)}, and the book is in ${line.currency}`;
      // Its amount is not in the book's money, so it is not offered as if it were.
      const isTaken = row.kind !== "donor" && this.#taken.has(line.number);
      return this.#leftOut(skipped(reason, FOREIGN), isTaken ? row : undefined);
    }
    const rows = row.kind === "donor" ? [row] : this.#judged(row, gridRow);
    if (row.kind === "refund" || !line.has("matched")) return rows;
    return [...rows, ...matchingGift(line, row.verdict === TOTAL ? NEW : row.verdict)];
  }

  #judged(row: MoneyRow, { hidden }: GridRow): Row[] {
    const { line, sums } = this;
    const cents = row.kind === "gift" ? row.cents : -row.cents;
    row.verdict = decide(row, this.#rules);
    if (row.verdict === TOTAL) {
      sums.endSection(line.number, cents);
      return [row];
    }
    if (hidden) line.notices.add("Hidden in the sheet, and read like any other", line.number);
    const isTaken =
      this.#taken.has(line.number) || this.#takenKinds.includes(row.verdict.kind ?? "");
    const counts = (isNew(row) || isTaken) && (row.kind === "gift" || row.payment !== "likely");
    const written = line.cents("amount") ?? cents;
    if (row.verdict !== MAYBE_TOTAL) this.#count(written, counts ? cents : 0, row.date !== null);
    return row.kind === "gift" && line.has("fundAmounts") ? byFund(line, row) : [row];
  }

  #asTotal(row: MoneyRow): Verdict | undefined {
    const { line, sums } = this;
    if (line.has("last-name") || line.text("name").includes(" ")) sums.fullNames++;
    const { verdict, ifLast, endsSection } = totalRuleFor(line, row, sums) ?? {};
    if (endsSection) sums.endSection();
    this.#ifLast = ifLast ? verdict : undefined;
    return ifLast ? undefined : verdict;
  }

  /** A skipped line as what it is if the treasurer takes it, where its cells can be read. */
  #asWritten(verdict: Verdict): Row {
    const { line } = this;
    const isTaken = this.#taken.has(line.number);
    try {
      const cents = line.cents("amount") || -Math.abs(line.cents("spent") ?? 0);
      if (cents !== 0 && (!line.otherCurrency() || isTaken)) {
        return { ...(cents > 0 ? line.gift(cents) : line.refund(-cents, null)), verdict };
      }
    } catch (error) {
      if (isTaken || !(error instanceof Refusal)) throw error;
    }
    return line.unread(verdict);
  }

  #leftOut(verdict: Verdict, row: Row = this.line.unread(verdict)): Row[] {
    const cents = roughCents(this.line.text("amount"));
    const isTaken = this.#taken.has(this.line.number);
    this.#count(cents, isTaken ? cents : 0, this.line.text("date") !== "");
    // With no answer it will be unread again, and can then be known only by its cells.
    const isForeign = isTaken && verdict.kind === FOREIGN;
    return [{ ...row, verdict, ...(isForeign && { text: this.line.unread(verdict).text }) }];
  }

  #count(written: number, booked: number, isDated: boolean): void {
    if (written !== 0 && booked === 0) this.#ifLast = undefined;
    this.sums.count(written, booked, isDated);
  }

  #judgeLast(): void {
    const verdict = this.#ifLast;
    const last = this.rows.findLast((row) => "cents" in row && isNew(row));
    if (!verdict || last?.kind !== "gift") return;
    const parts = this.rows.filter(isNewGift).filter(({ line }) => line === last.line);
    this.sums.uncount(sumOf(parts));
    for (const part of parts) part.verdict = verdict;
  }
}
