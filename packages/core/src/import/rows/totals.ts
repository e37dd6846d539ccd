import type { MoneyEntry } from "../../book/intake/entries.ts";
import { formatMoney } from "../../donors/money.ts";
import { looksLikeAmount } from "../cells/amounts.ts";
import { isPeriod } from "../cells/dates.ts";
import { BALANCE_LABEL } from "../cells/meanings.ts";
import { saysAnonymous } from "../cells/payers.ts";
import { among, wordsOf } from "../cells/words.ts";
import type { Role } from "../columns/roles.ts";
import { type Cell, textOf } from "../grids/grid.ts";
import type { Row } from "./row.ts";

const TOTAL = "(grand |sub[- ]?)?totals?|sum|summe|gesamt|totaal|ytd|year to date";
const MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*";
const OF_WHAT = `[\\d/-]+|q\\d|${MONTH}|gifts|donations|amount|raised|received|to date|so far|income`;

/** "Total", "Total for the year" and "Ann Lee Total", but not "Total Wine". */
const LABEL = new RegExp(
  `^((.* )?(sub[- ]?)?totals?|(${TOTAL})(( (${OF_WHAT}))*| (for|of|as of|this|in) .*)|${BALANCE_LABEL}) ?:?$`,
  "i",
);
const BANKED = /^(deposit(ed)?|banked|paid|taken) (to|in|into|at) (the )?bank$/i;
/** Words that a row of sums may have, and a donor seldom does. */
const SUMMARY = among(
  "(sub)?totals?|sum|summe|gesamt[a-z]*|totale|altogether|overall|raised|collected|received|income",
  "takings|proceeds|deposit(ed)?|banked|balance|bottom line|everything|combined|amount",
  "^(all )?(gifts|donations)",
);
/** These are in donors' names too, so they count only in a row that lacks the others' date. */
const MAYBE_SUMMARY = among("all|net|gross|year|month|average|count|goal|target|money");
const IDENTIFYING: readonly Role[] = [
  "date",
  "id",
  "account",
  "email",
  "name",
  "first-name",
  "last-name",
];
/** More rows than this seldom add up to the next by chance. */
const FEW_ROWS = 3;

export type Verdict = "total" | "doubt" | undefined;

/** The ways in which a treasurer may have added up some rows. */
class Sums {
  rows = 0;
  /** Gifts less refunds. */
  net = 0;
  gifts = 0;
  /** The amount column as it stands, with the rows that are skipped or invalid. */
  column = 0;

  has(cents: number): boolean {
    return cents === this.net || cents === this.gifts || cents === this.column;
  }
}

function isLabel(text: string): boolean {
  return text.length < 100 && LABEL.test(text);
}

function nameIn(row: Row): string {
  return row.text("name") || `${row.text("first-name")} ${row.text("last-name")}`.trim();
}

/** Tells a sheet's sums from its gifts, so that no money is counted twice, and checks ours by them. */
export class Totals {
  readonly #all = new Sums();
  #section = new Sums();
  /** By payer, so that each name is looked at once. */
  readonly #areLabels: boolean[] = [];
  #datedRows = 0;
  #fullNames = 0;
  #largest = 0;
  readonly #stated: { line: number; cents: number }[] = [];
  /** What the latest row is, should it turn out to be the last. */
  ifLast: Verdict;

  /** Nothing but a label such as "Total" says whose row it is, or when. */
  isLabelled(row: Row, cells: readonly Cell[]): boolean {
    const isFree = (role: Role): boolean =>
      row.text(role) === "" || isLabel(role.endsWith("-name") ? nameIn(row) : row.text(role));
    return IDENTIFYING.every(isFree) && cells.some((cell) => isLabel(textOf(cell)));
  }

  /** Notes a total that the sheet gives. */
  state(line: number, cents: number | null): void {
    if (cents) this.#stated.push({ line, cents });
    this.#section = new Sums();
  }

  /** Whether a row that reads as a gift is a total after all. */
  judge(row: Row, entry: MoneyEntry, cells: readonly Cell[]): Verdict {
    this.ifLast = undefined;
    if (row.has("last-name") || row.text("name").includes(" ")) this.#fullNames++;
    const cents = entry.kind === "gift" ? entry.cents : -entry.cents;
    const rows = Math.max(
      this.#all.has(cents) ? this.#all.rows : 0,
      this.#section.has(cents) ? this.#section.rows : 0,
    );
    if (this.#isCalledTotal(row, entry, cells, rows)) {
      if (rows > 0) return "total";
      // It does not add up, and one firm is called just that.
      const isLarge = this.#all.rows > 1 && cents > this.#largest;
      if (isLarge || this.#stated.length > 0 || nameIn(row).includes(" ")) return "doubt";
    }
    const standsOut = entry.date === null && this.#datedRows * 2 > this.#all.rows;
    if ((rows < 2 && !standsOut) || entry.ref !== null || this.#all.rows === 0) return undefined;
    const name = nameIn(row);
    if (saysAnonymous(name) || row.text("email").includes("@")) return undefined;

    const texts = cells.map(textOf).filter((text) => /\p{L}/u.test(text) && !looksLikeAmount(text));
    const isSummary = (name ? [name] : texts)
      .map(wordsOf)
      .some(
        (words) =>
          SUMMARY.test(words) || (standsOut && (isPeriod(words) || MAYBE_SUMMARY.test(words))),
      );
    const isBare = name === "" && texts.length === 0;
    if (rows < 2) {
      // It does not add up, but a total goes stale when a row is put in above it.
      const isInFooter = this.#stated.length > 0 && this.#section.rows === 0;
      if (isSummary && this.#all.rows > 1 && (cents >= this.#largest || isInFooter)) return "doubt";
      if (cents > this.#largest && isBare && this.#all.rows > 1) this.ifLast = "doubt";
      return undefined;
    }
    if (entry.date === null && isBare) return "total";
    const isLikeTheRest = name.includes(" ") || this.#fullNames * 2 < this.#all.rows;
    const isLikePerson = /^\p{Lu}(?:\S* .*\p{Lu})?\S*$/u.test(name) && isLikeTheRest;
    // "Income Partners" is a donor, unless its row is the only one with no date.
    const mayBeDonor = isLikePerson && name.includes(" ") && !standsOut;
    if (entry.date === null && isSummary) return mayBeDonor ? "doubt" : "total";
    if (entry.date === null && name === "") return "doubt";
    if (isSummary && name !== "" && !isLikePerson) {
      // As in a line for each week's deposit, which has a date like any gift.
      this.#section = new Sums();
      return "doubt";
    }
    if (standsOut) this.ifLast = isLikePerson ? "doubt" : "total";
    else if (isSummary || (rows > FEW_ROWS && !isLikePerson)) this.ifLast = "doubt";
    return undefined;
  }

  /** A label beside a date, as in a sheet that adds up each Sunday. */
  #isCalledTotal(
    row: Row,
    { payer, ref }: MoneyEntry,
    cells: readonly Cell[],
    rows: number,
  ): boolean {
    if (ref !== null) return false;
    if (payer === null) return rows > 0 && !nameIn(row) && cells.map(textOf).some(isLabel);
    this.#areLabels[payer] ??=
      (isLabel(nameIn(row)) || (!row.isAccount && BANKED.test(nameIn(row)))) &&
      !row.text("email").includes("@");
    return this.#areLabels[payer];
  }

  /** Counts a row that is no total. `booked` is 0 for one that is left out. */
  count(written: number, booked: number, isDated: boolean): void {
    if (written === 0 && booked === 0) return;
    if (booked === 0) this.ifLast = undefined;
    if (isDated) this.#datedRows++;
    if (booked > this.#largest) this.#largest = booked;
    for (const sums of [this.#all, this.#section]) {
      sums.rows++;
      sums.net += booked;
      sums.gifts += Math.max(booked, 0);
      sums.column += written;
    }
  }

  /** Takes the latest row out of the sums again. */
  uncount(cents: number): void {
    this.#all.net -= cents;
    this.#all.gifts -= cents;
    this.#all.column -= cents;
  }

  /** Whether the sheet's own total agrees with what was read. */
  comparison(currency: string): string[] {
    const { net, gifts, column } = this.#all;
    const money = (cents: number): string => formatMoney(cents, currency);
    const largest = this.#stated.reduce((most, next) => (next.cents >= most.cents ? next : most), {
      line: 0,
      cents: 0,
    });
    const own = this.#stated.findLast(({ cents }) => this.#all.has(cents)) ?? largest;
    if (own.cents === 0) return [];
    const subtotals = this.#stated.reduce((sum, { cents }) => sum + cents, 0);
    if (own.cents !== net && subtotals === net) {
      return [`The sheet's own subtotals agree with the rows read: ${money(net)}.`];
    }
    const total = `The sheet's own total, ${money(own.cents)} on line ${own.line},`;
    if (own.cents === net) return [`${total} agrees with the rows read.`];
    const gap = `${money(Math.abs(own.cents - net))} ${own.cents > net ? "more" : "less"}`;
    const causes = new Map([
      [column, "It also counts the rows that are left out."],
      [gifts, "It leaves out the refunds."],
    ]);
    const cause = causes.get(own.cents) ?? "Look for a missing row, or a sum that is out of date.";
    return [`${total} is ${gap} than the ${money(net)} read. ${cause}`];
  }
}
