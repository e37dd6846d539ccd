import type { GiftEntry, RefundEntry } from "../../book/intake/entries.ts";
import type { Role } from "../columns/roles.ts";
import { type Cell, textOf } from "../grids/grid.ts";
import type { Row } from "./row.ts";

const TOTAL = "(sub[- ]?)?totals?|sum|summe|gesamt|totaal|ytd|year to date";
const MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*";
const OF_WHAT = `[\\d/-]+|q\\d|${MONTH}|gifts|donations|amount|raised|received|to date|so far`;

/** "Total", "Total for March", "Ann Lee Total" and "Balance brought forward", but not "Total Wine". */
const LABEL = new RegExp(
  `^((.* )?(sub[- ]?)?totals?|(${TOTAL})( (for |of )?(${OF_WHAT}))*|(balance )?(brought|carried) forward|(opening|closing) balance) ?:?$`,
  "i",
);

const IDENTIFYING: readonly Role[] = [
  "date",
  "id",
  "account",
  "email",
  "name",
  "first-name",
  "last-name",
];

/** Tells a sheet's sums from its gifts, so that no money is counted twice. */
export class Totals {
  #all = { cents: 0, rows: 0 };
  #section = { cents: 0, rows: 0 };

  /** Nothing but a label such as "Total" says whose row it is, or when. */
  isLabelled(row: Row, cells: readonly Cell[]): boolean {
    const name = `${row.text("first-name")} ${row.text("last-name")}`.trim();
    const isFree = (role: Role): boolean =>
      row.text(role) === "" || LABEL.test(role.endsWith("-name") ? name : row.text(role));
    const isTotal = IDENTIFYING.every(isFree) && cells.some((cell) => LABEL.test(textOf(cell)));
    if (isTotal) this.#section = { cents: 0, rows: 0 };
    return isTotal;
  }

  /** A row with no label, or with a date, is a total only if it adds up the rows above. */
  addsUp(row: Row, entry: GiftEntry | RefundEntry): boolean {
    const cents = entry.kind === "gift" ? entry.cents : -entry.cents;
    const sums = [this.#all, this.#section];
    if (entry.ref === null && sums.some((sum) => sum.rows > 1 && sum.cents === cents)) {
      if ((entry.payer === null && entry.date === null) || LABEL.test(row.text("name"))) {
        this.#section = { cents: 0, rows: 0 };
        return true;
      }
    }
    for (const sum of sums) {
      sum.cents += cents;
      sum.rows++;
    }
    return false;
  }
}
