import { Refusal } from "../base/refusal.ts";
import { printable } from "../base/text.ts";
import type { Entries, GiftEntry, MoneyEntry, Skip } from "../book/intake/entries.ts";
import { today } from "../donors/date.ts";
import { roughCents } from "./cells/amounts.ts";
import { headerKey } from "./columns/headers.ts";
import type { Role } from "./columns/roles.ts";
import type { Format } from "./formats/format.ts";
import { sheet } from "./formats/sheet.ts";
import { type GridRow, textOf } from "./grids/grid.ts";
import type { Layout } from "./layout.ts";
import type { ImportOptions } from "./options.ts";
import type { BookHabits } from "./rows/cells.ts";
import { byFund, matchingGift } from "./rows/parts.ts";
import { Row } from "./rows/row.ts";
import { Sections } from "./rows/sections.ts";
import { checkShape, isHeading, isLineOfText, isRepeatedHeader } from "./rows/shape.ts";
import { skip } from "./rows/skips.ts";
import { Totals, type Verdict } from "./rows/totals.ts";

const ADDS_UP = "a total row: it adds up the rows above";
const MAY_BE_TOTAL = { reason: "It may be a total of other rows, and not a gift.", kind: "total" };

/** Accounts for every row: as a gift, a refund or a donor, as in doubt, skipped or invalid. */
export class Reader {
  readonly entries: Required<Entries>;
  readonly row: Row;
  readonly totals = new Totals();
  readonly #layout: Layout;
  readonly #format: Format;
  readonly #sections: Sections | undefined;
  readonly #taken: ReadonlySet<number>;
  readonly #takenKinds: readonly string[];
  #foreignRows = 0;

  constructor(layout: Layout, format: Format, book: BookHabits, options: ImportOptions) {
    this.#layout = layout;
    this.#format = format;
    this.#sections = format === sheet ? new Sections(layout) : undefined;
    this.#taken = new Set(options.take);
    this.#takenKinds = options.takeKinds ?? [];
    this.row = new Row(layout, format, book, options);
    this.entries = {
      payers: this.row.payers,
      gifts: [],
      refunds: [],
      donors: [],
      doubts: [],
      formerGifts: [],
      skipped: [],
      invalid: [],
      failed: [],
      notGifts: new Set(),
      hasVagueIds: headerKey(this.row.header("id") ?? "") === "id",
      notices: [...layout.notices],
    };
  }

  add(gridRow: GridRow, written: GridRow): void {
    const { row, entries } = this;
    row.moveTo(gridRow, written);
    try {
      if (gridRow.fault) throw new Refusal(gridRow.fault);
      if (!this.#skipsAsNoRow(gridRow)) this.#read(gridRow);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { reason, remedy } = error;
      const column = row.header(error.field as Role);
      entries.invalid.push({ line: row.line, column, reason, remedy });
      this.#countLeftOut();
    }
  }

  finish(): void {
    const { entries, row, totals } = this;
    this.#judgeLast(totals.ifLast);
    this.#judgeFirst();
    this.#settleRefunded();
    const now = today();
    for (const { line, payer, date } of entries.gifts) {
      if (payer === null) row.notices.add("No donor, so anonymous", line);
      if (date === null)
        row.notices.add("No date, so counted toward totals and toward no year", line);
      else if (date > now) row.notices.add("Dated in the future, so check the year", line);
    }
    for (const { line } of entries.donors) row.notices.add("No amount, so the donor alone", line);
    if (this.#foreignRows > 0 && entries.gifts.length === 0) {
      entries.notices.push(
        `No gift is in ${row.currency}. If your book is not, change its currency in the settings.`,
      );
    }
    entries.notices.push(
      ...totals.comparison(row.currency),
      ...row.days.assumed,
      ...row.notices.all(),
    );
  }

  #skipsAsNoRow(gridRow: GridRow): boolean {
    const { row } = this;
    // Nearly every row has a date, and then it is none of these.
    if (/^\d.*\d$/.test(row.text("date"))) return false;
    const opening = this.#sections?.enter(gridRow);
    if (opening) this.#skip(skip(opening));
    else if (isRepeatedHeader(this.#layout, gridRow)) this.#skip(skip("the header again"));
    else if (this.totals.isLabelled(row, gridRow.cells)) {
      const isBalance = gridRow.cells.some((cell) => /balance|forward/i.test(textOf(cell)));
      const entry = this.#asWritten();
      this.totals.state(row.line, isBalance ? null : this.#writtenCents(entry));
      this.#skip(skip("a total row"), entry);
    } else if (isLineOfText(this.#layout, gridRow)) this.#skip(skip("a line of text, not a row"));
    else if (isHeading(this.#layout, gridRow)) this.#skip(skip("a heading, not a row"));
    else return false;
    return true;
  }

  #read(gridRow: GridRow): void {
    const { row, entries } = this;
    if (this.#format === sheet) checkShape(this.#layout, gridRow);
    // With no amount known yet no row is a gift, and its date may still raise a question.
    if (this.#layout.questions.length > 0) row.date("date");
    const reading = this.#format.read(row);
    if (reading.kind === "former") {
      entries.formerGifts.push(reading);
      return;
    }
    const isMoney = reading.kind === "gift" || reading.kind === "refund";
    const matched = row.has("matched") && reading.kind !== "refund" && reading.kind !== "skip";
    const other = isMoney || matched ? row.otherCurrency() : undefined;
    if (other) {
      this.#foreignRows++;
      // Its amount is not in the book's money, so it is not offered as if it were.
      const entry = isMoney && this.#taken.has(row.line) ? reading : undefined;
      this.#skip(skip(`in ${printable(other)}, and the book is in ${row.currency}`), entry);
      this.#countLeftOut();
    } else if (reading.kind === "skip") {
      this.#skip(reading, reading.failed ?? this.#asWritten());
      this.#countLeftOut();
    } else {
      if (reading.kind === "donor") entries.donors.push(reading);
      else this.#keep(reading, gridRow);
      if (matched) for (const gift of matchingGift(row)) this.#book(gift);
    }
  }

  #keep(entry: MoneyEntry, gridRow: GridRow): void {
    const { row, totals } = this;
    const cents = entry.kind === "gift" ? entry.cents : -entry.cents;
    const verdict = cents === 0 ? undefined : totals.judge(row, entry, gridRow.cells);
    if (verdict === "total") {
      totals.state(row.line, cents);
      this.#skip(skip(ADDS_UP), entry);
      return;
    }
    if (verdict === "doubt") row.doubt = MAY_BE_TOTAL;
    else if (cents !== 0) row.doubt ??= this.#sections?.doubt;
    if (gridRow.hidden) row.notices.add("Hidden in the sheet, and read like any other", row.line);
    if (entry.kind === "gift" && row.has("fundAmounts")) {
      for (const part of byFund(row, entry)) this.#book(part);
    } else this.#book(entry);
    const isLeftOut =
      (row.doubt !== undefined && !this.#isTaken(row.doubt.kind)) ||
      (entry.kind === "refund" && entry.payment === "likely");
    if (!verdict)
      totals.count(row.cents("amount") ?? cents, isLeftOut ? 0 : cents, entry.date !== null);
  }

  #isTaken(kind: string): boolean {
    return this.#taken.has(this.row.line) || this.#takenKinds.includes(kind);
  }

  #book(entry: MoneyEntry): void {
    const { doubt, line } = this.row;
    if (doubt) this.entries.doubts.push({ ...doubt, line, entry });
    else if (entry.kind === "gift") this.entries.gifts.push(entry);
    else this.entries.refunds.push(entry);
  }

  #skip({ reason, failed, ref }: Skip, entry?: MoneyEntry): void {
    this.entries.skipped.push({ line: this.row.line, reason, entry });
    if (failed) this.entries.failed.push(failed);
    if (ref) this.entries.notGifts.add(ref);
  }

  /** What a skipped row is if the treasurer takes it. Nothing, if its cells cannot be read. */
  #asWritten(): MoneyEntry | undefined {
    const { row } = this;
    try {
      const cents = row.cents("amount") || -Math.abs(row.cents("spent") ?? 0);
      if (cents === 0 || (row.otherCurrency() && !this.#taken.has(row.line))) return undefined;
      return cents > 0 ? row.gift(cents) : row.refund(-cents, null);
    } catch (error) {
      if (error instanceof Refusal && !this.#taken.has(row.line)) return undefined;
      throw error;
    }
  }

  #writtenCents(entry?: MoneyEntry): number {
    return entry?.kind === "gift" ? entry.cents : roughCents(this.row.text("amount"));
  }

  #countLeftOut(): void {
    const cents = this.#writtenCents();
    this.totals.count(
      cents,
      this.#taken.has(this.row.line) ? cents : 0,
      this.row.text("date") !== "",
    );
  }

  /** A note such as "bounced" raises no doubt if a row below zero takes that donor's money back. */
  #settleRefunded(): void {
    const { gifts, refunds, doubts } = this.entries;
    const refunded = new Set(refunds.map(({ payer }) => payer));
    const count = gifts.length;
    for (const doubt of doubts.splice(0)) {
      const { entry, kind } = doubt;
      const isSettled = /:.*(refund|bounce|nsf)/.test(kind) && refunded.has(entry.payer);
      if (isSettled && entry.kind === "gift") gifts.push(entry);
      else doubts.push(doubt);
    }
    if (gifts.length > count) gifts.sort((a, b) => a.line - b.line);
  }

  /** A total may also stand on top, as the one row with no date. */
  #judgeFirst(): void {
    const { gifts, doubts } = this.entries;
    const [entry, second] = gifts;
    if (!entry || entry.date !== null || !second?.date || gifts.length < 3) return;
    if (gifts.reduce((sum, { cents }) => sum + cents, 0) !== 2 * entry.cents) return;
    doubts.unshift({ ...MAY_BE_TOTAL, line: entry.line, entry });
    gifts.shift();
  }

  /** Only at the end is it known which row is the last. */
  #judgeLast(verdict: Verdict): void {
    const { gifts, refunds, skipped, doubts } = this.entries;
    const line = gifts.at(-1)?.line ?? 0;
    if (!verdict || line <= (refunds.at(-1)?.line ?? 0)) return;
    const parts: GiftEntry[] = gifts.splice(gifts.findLastIndex((gift) => gift.line < line) + 1);
    const cents = parts.reduce((sum, part) => sum + part.cents, 0);
    this.totals.uncount(cents);
    if (verdict === "doubt")
      doubts.push(...parts.map((entry) => ({ ...MAY_BE_TOTAL, line, entry })));
    else {
      this.totals.state(line, cents);
      skipped.push({ line, reason: ADDS_UP, entry: parts[0] && { ...parts[0], cents } });
    }
  }
}
