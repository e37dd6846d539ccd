import { sumOf } from "../../book/sources/rows.ts";
import { formatMoney } from "../../values/money.ts";

interface Held {
  readonly cents: number;
  readonly isInDoubt: boolean;
  readonly hasGone: boolean;
}

/** The ways in which a treasurer may have added up some rows. */
class Sum {
  rows = 0;
  /** Gifts less refunds. */
  net = 0;
  gifts = 0;
  /** The amount column as it stands, with the rows that are skipped or invalid. */
  column = 0;

  add(written: number, booked: number): void {
    this.rows++;
    this.net += booked;
    this.gifts += Math.max(booked, 0);
    this.column += written;
  }

  is(cents: number): boolean {
    return cents === this.net || cents === this.gifts || cents === this.column;
  }
}

/** Adds up a sheet's rows as they are read, to know its own totals by and to check ours against. */
export class Sums extends Sum {
  /** The rows since the last total. */
  section = new Sum();
  /** The totals that the sheet gives. */
  readonly stated: { line: number; cents: number }[] = [];
  datedRows = 0;
  /** How many rows have a name of two words or more. */
  fullNames = 0;
  largest = 0;

  /** Counts a row that is no total. `booked` is 0 for one that is left out. */
  count(written: number, booked: number, isDated: boolean): void {
    if (written === 0 && booked === 0) return;
    if (isDated) this.datedRows++;
    this.largest = Math.max(this.largest, booked);
    this.add(written, booked);
    this.section.add(written, booked);
  }

  /** Takes the latest gift out again. */
  uncount(cents: number): void {
    this.net -= cents;
    this.gifts -= cents;
    this.column -= cents;
  }

  /** Starts the sums of a new section, after the total that the sheet gives on this line if any. */
  endSection(line = 0, cents = 0): void {
    if (cents) this.stated.push({ line, cents });
    this.section = new Sum();
  }

  rowsAddingUpTo(cents: number): number {
    if (this.is(cents)) return this.rows;
    return this.section.is(cents) ? this.section.rows : 0;
  }

  /** Whether the sheet's own total agrees with what the book will hold of the sheet. */
  comparison(currency: string, held: Held): string[] {
    const { stated } = this;
    const money = (cents: number): string => formatMoney(cents, currency);
    const largest = stated.toSorted((a, b) => a.cents - b.cents).findLast(({ cents }) => cents > 0);
    const own = stated.findLast(({ cents }) => this.is(cents)) ?? largest;
    if (!own) return [];
    const total = `The sheet's own total, ${money(own.cents)} on line ${own.line},`;
    if (held.isInDoubt) return [`${total} is compared with the book once no row is in doubt.`];
    if (own.cents === held.cents) return [`${total} agrees with what the book will hold.`];
    if (sumOf(stated) === held.cents) {
      return [
        `The sheet's own subtotals agree with what the book will hold: ${money(held.cents)}.`,
      ];
    }
    const gap = `${money(Math.abs(own.cents - held.cents))} ${own.cents > held.cents ? "more" : "less"}`;
    const causes = new Map([
      [this.column, "It also counts the rows that are left out."],
      [this.gifts, "It leaves out the refunds."],
      [this.net, "Look at the rows that are left out, refunded or corrected."],
    ]);
    const likeliest = held.hasGone ? "The book keeps what has gone." : causes.get(own.cents);
    const cause = likeliest ?? "Look for a missing row, or a sum that is out of date.";
    return [`${total} is ${gap} than the ${money(held.cents)} that the book will hold. ${cause}`];
  }
}
