import { Refusal } from "../../base/refusal.ts";
import { quote } from "../../base/text.ts";
import { thisYear } from "../../values/date.ts";
import { meansCurrency } from "../../values/money.ts";
import { type Amount, readAmount, readPlainAmount } from "../cells/amounts.ts";
import { currencyNamedBy, LONGEST_CODE } from "../cells/currencies.ts";
import { readDateParts, readDay, withoutTime, withYear } from "../cells/dates.ts";
import { daysIn, isNearNewYear, utcMinutesOf } from "../cells/zones.ts";
import { type GridRow, textOf } from "../grids/grid.ts";
import type { Recipe, Role } from "../recipe.ts";
import type { Meaning } from "../vocabulary/cells.ts";
import { wordsOf } from "../vocabulary/patterns.ts";
import { Notices } from "./notices.ts";

/** How a format writes its cells. */
export interface Notation {
  /** It is in the JSON report, and in the ids that the book keeps: never change one. */
  readonly name: string;
  /** The sign of a fee that was charged, if one that was given back has the other. */
  readonly feeSign?: 1 | -1;
  /** A cell's text as it is meant. */
  clean?(text: string, header: string): string;
  /** The name and email of the other side, if not those in the columns for them. */
  payer?(cells: Cells): [name: string, email: string];
}

/** What reading needs to know besides the recipe. */
export interface Context {
  readonly format: Notation;
  readonly currency: string;
  /** The book's. Empty if none is set. */
  readonly timeZone: string;
  /** For rows that name none. */
  readonly fund?: string;
}

/** A cell that says something of its row's money. */
export interface Saying {
  readonly header: string;
  readonly text: string;
}

/** For each meaning, the first cell of the line that has it. */
type Sayings = Partial<Record<Meaning, Saying>>;

const NO_COLUMNS: readonly number[] = [];
const MOST_REMEMBERED = 100_000;
const NEAR_NEW_YEAR =
  "Dated in UTC at the turn of a year, so perhaps in the wrong year. Set the book's time zone first";

/** The cells of the line that is being read, by their roles, as text, money and dates. */
export class Cells {
  readonly notices = new Notices();
  readonly recipe: Recipe;
  readonly context: Context;
  row: GridRow = { line: 0, cells: [] };
  readonly #roles: ReadonlyMap<string, readonly number[]>;
  readonly #words: readonly (readonly [number, Map<string, Meaning>, Set<string>])[];
  readonly #known = new Map<unknown, Map<string, unknown>>();
  #said: Sayings | undefined;

  constructor(recipe: Recipe, context: Context) {
    this.recipe = recipe;
    this.context = context;
    this.#roles = new Map(
      Object.entries(recipe.columns).filter(([, found]) => found?.length) as [string, number[]][],
    );
    this.#words = recipe.words.map(
      ({ column, meanings, suspect }) =>
        [column, new Map(Object.entries(meanings)), new Set(suspect)] as const,
    );
  }

  moveTo(row: GridRow): void {
    this.row = row;
    this.#said = undefined;
  }

  /** Of the line in the file. */
  get number(): number {
    return this.row.line;
  }

  has(role: Role): boolean {
    return this.#roles.has(role);
  }

  columns(role: Role): readonly number[] {
    return this.#roles.get(role) ?? NO_COLUMNS;
  }

  header(role: Role): string | undefined {
    return this.recipe.headers[this.columns(role)[0] ?? -1];
  }

  textAt(column: number): string {
    const text = textOf(this.row.cells[column]);
    return this.context.format.clean?.(text, this.recipe.headers[column] ?? "") ?? text;
  }

  texts(): string[] {
    return this.row.cells.map(textOf);
  }

  text(role: Role): string {
    for (const column of this.columns(role)) {
      const text = this.textAt(column);
      if (text !== "") return text;
    }
    return "";
  }

  /** Most cells repeat, so `read` gets each text once. Equal values then also share their memory. */
  interpret<Value>(text: string, read: (text: string) => Value): Value {
    if (!this.#known.has(read)) this.#known.set(read, new Map());
    const known = this.#known.get(read) as Map<string, Value>;
    const found = known.get(text);
    if (found !== undefined) return found;
    const value = read(text);
    if (known.size < MOST_REMEMBERED) known.set(text, value);
    return value;
  }

  /** As `wordsOf` gives it. */
  word(role: Role): string {
    return this.has(role) ? this.interpret(this.text(role), wordsOf) : "";
  }

  /** What the line's types, flags and notes say. */
  said(): Sayings {
    if (this.#said) return this.#said;
    const said: Sayings = {};
    for (const [column, meanings, suspect] of this.#words) {
      const text = textOf(this.row.cells[column]);
      const meaning = meanings.get(text);
      if (!meaning) continue;
      // A known word inside a longer text drops no gift, unless the money goes out anyway.
      const isSuspect = suspect.has(text) && (this.cents("amount") ?? 0) > 0;
      said[isSuspect ? "unclear" : meaning] ??= { text, header: this.recipe.headers[column] ?? "" };
    }
    this.#said = said;
    return said;
  }

  /** Null for an empty cell. */
  cents(role: Role): number | null {
    const cents = this.centsAt(this.columns(role)[0] ?? -1, role);
    if (cents !== null || role !== "amount" || !this.has("fundAmounts")) return cents;
    // With no total of its own, a row's amount is the sum of its parts.
    return this.columns("fundAmounts").reduce((sum, at) => sum + (this.centsAt(at, role) ?? 0), 0);
  }

  centsAt(column: number, role: Role): number | null {
    const amount = this.#amountAt(column, role);
    const scale = this.recipe.scales[column] ?? 1;
    if (!amount || scale === 1) return amount?.cents ?? null;
    if (scale > 1) return amount.cents * scale;
    if (amount.cents % 100 === 0) return amount.cents / 100;
    throw new Refusal(`${quote(this.textAt(column))} is not a whole number of cents.`, role);
  }

  isDebit(): boolean {
    return this.#amountAt(this.columns("amount")[0] ?? -1, "amount")?.isDebit === true;
  }

  /** What a foreign payment came to, if the line says that in the book's currency. */
  convertedCents(): number | null {
    if (!this.has("converted") || !this.#writtenCurrency()) return null;
    const { currency } = this.context;
    const into = this.has("convertedCurrency") ? this.text("convertedCurrency") : currency;
    return meansCurrency(into, currency) ? this.cents("converted") || null : null;
  }

  /** The row's currency as it is written, if that is not the book's. */
  otherCurrency(): string | undefined {
    const other = this.#writtenCurrency();
    return other && this.convertedCents() === null ? other : undefined;
  }

  /** The day as it is written. */
  writtenDate(role: Role): string | null {
    const text = this.text(role);
    try {
      if (role === "date" && this.has("month")) {
        const year = this.has("year") ? this.text("year") : `${this.recipe.year ?? ""}`;
        return readDateParts(year, this.text("month"), this.text("monthDay"));
      }
      return text === "" ? null : this.interpret(withoutTime(text), this.#readDay);
    } catch (error) {
      throw atColumn(error, this.has(role) ? role : "month");
    }
  }

  /** The day on the book's calendar. */
  date(role: Role): string | null {
    const day = this.writtenDate(role);
    const time = (role === "date" && this.text("time")) || this.text(role);
    const minutes = time.includes(":") ? utcMinutesOf(time, this.recipe.isUtc) : undefined;
    if (day === null || minutes === undefined) return day;
    const { timeZone } = this.context;
    if (!timeZone && isNearNewYear(day, minutes)) this.notices.add(NEAR_NEW_YEAR, this.number);
    return timeZone ? this.interpret(timeZone, daysIn)(day, minutes) : day;
  }

  readonly #readDay = (text: string): string =>
    readDay(withYear(text, this.recipe.year ?? thisYear()), this.recipe.dateOrder);

  readonly #readAmount = (text: string): Amount => readAmount(text, this.recipe.decimal);

  #writtenCurrency(): string | undefined {
    const [stated, { currency }] = [this.text("currency"), this.context];
    if (stated !== "") {
      const code = this.interpret(stated, currencyNamedBy) ?? stated.toUpperCase();
      if (code.length > LONGEST_CODE) {
        const advice = `Write a code such as ${currency}.`;
        throw new Refusal(`${quote(stated)} is not a currency. ${advice}`, "currency");
      }
      if (!meansCurrency(code, currency)) return code;
    }
    const columns = this.columns(this.text("amount") === "" ? "fundAmounts" : "amount");
    const written = columns.flatMap(
      (at) => this.row.symbols?.[at] ?? this.#amountAt(at, "amount")?.symbols ?? [],
    );
    const symbols = written.length > 0 ? written : this.recipe.currencies;
    return symbols.find((symbol) => !meansCurrency(symbol, currency));
  }

  #amountAt(column: number, role: Role): Amount | null {
    const text = column < 0 ? "" : this.textAt(column);
    if (text === "") return null;
    try {
      if (typeof this.row.cells[column] === "number") return readAmount(text, "point", true);
      const plain = this.recipe.decimal === "point" && readPlainAmount(text);
      return plain || this.interpret(text, this.#readAmount);
    } catch (error) {
      throw atColumn(error, role);
    }
  }
}

/** Names the column at fault. */
function atColumn(error: unknown, role: string): unknown {
  return error instanceof Refusal ? new Refusal(error.reason, role, error.remedy) : error;
}
