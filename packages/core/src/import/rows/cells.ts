import { Refusal } from "../../base/refusal.ts";
import { quote } from "../../base/text.ts";
import { meansCurrency } from "../../donors/money.ts";
import { type Amount, readAmount, readPlainAmount } from "../cells/amounts.ts";
import { currenciesInHeader, currencyNamedBy, LONGEST_CODE } from "../cells/currencies.ts";
import { headerWords } from "../columns/headers.ts";
import type { Role, Sheet } from "../columns/roles.ts";
import { type Cell, type GridRow, textOf } from "../grids/grid.ts";
import type { Decimal, ImportOptions, Question } from "../options.ts";
import { IN_CENTS, MULTIPLES } from "../vocabulary/headers.ts";
import { wordsOf } from "../vocabulary/patterns.ts";
import { Days } from "./days.ts";
import { type BookHabits, type Habits, remembering } from "./habits.ts";
import { Notices } from "./notices.ts";
import { askDecimal, decimalStyle, orderStyle, type Style } from "./styles.ts";

const NO_COLUMNS: readonly number[] = [];

/** Names the column at fault. */
export function atColumn(error: unknown, role: string): unknown {
  return error instanceof Refusal ? new Refusal(error.reason, role, error.remedy) : error;
}

/** The cells of the line that is being read, by their roles, as text, money and dates. */
export class Cells {
  /** Of the line in the file. */
  number = 0;
  readonly notices = new Notices();
  readonly sheet: Sheet;
  readonly currency: string;
  readonly days: Days;
  protected row: GridRow = { line: 0, cells: [] };
  readonly #roles: ReadonlyMap<string, readonly number[]>;
  readonly #decimal: Style<Decimal>;
  readonly #isUtc: boolean;
  readonly #headerSymbols: readonly string[];
  /** By column, what its header says to multiply by. */
  readonly #scales: readonly number[];
  /** The amount is asked for several times in each row. */
  #last: { row: GridRow; amount: Amount | null } | undefined;
  readonly #readers = new Map<unknown, (text: string) => unknown>();
  readonly #written = remembering((text) => {
    const decimal = this.#decimal.of(text, this.number, /[.,]/.test(text));
    return readAmount(text, decimal ?? "point");
  });

  constructor(sheet: Sheet, habits: Habits, book: BookHabits, options: ImportOptions) {
    this.sheet = sheet;
    this.currency = book.currency;
    this.#roles = new Map(Object.entries(sheet.columns).filter(([, found]) => found?.length));
    this.#decimal = decimalStyle(sheet, options.decimal);
    const order = orderStyle(sheet, options.dateOrder);
    this.days = new Days(order, habits, book, options.year, this.notices);
    const dateHeaders = wordsOf(`${this.header("date")} ${this.header("time")}`);
    this.#isUtc = habits.isUtc === true || /\b(utc|gmt)\b/.test(dateHeaders);
    const inHeader = currenciesInHeader(this.header("amount") ?? "");
    this.#headerSymbols = inHeader.length > 0 ? inHeader : sheet.titleCurrencies;
    this.#scales = sheet.headers.map((header) => {
      const words = headerWords(header);
      if (IN_CENTS.test(words) || header.includes("¢")) return 1 / 100;
      return MULTIPLES.find(([, pattern]) => pattern.test(words))?.[0] ?? 1;
    });
  }

  /** What the rows so far leave open. */
  questions(): Question[] {
    const conflict = this.#decimal.conflict();
    return [conflict ? askDecimal(conflict) : [], this.days.question() ?? []].flat();
  }

  has(role: Role): boolean {
    return this.#roles.has(role);
  }

  columns(role: Role): readonly number[] {
    return this.#roles.get(role) ?? NO_COLUMNS;
  }

  header(role: Role): string | undefined {
    return this.sheet.headers[this.columns(role)[0] ?? -1];
  }

  textAt(column: number): string {
    return textOf(this.row.cells[column]);
  }

  texts(): string[] {
    return this.row.cells.map(textOf);
  }

  /** The donor's name as it is written, in one column or in two. */
  name(): string {
    return this.text("name") || `${this.text("first-name")} ${this.text("last-name")}`.trim();
  }

  text(role: Role): string {
    for (const column of this.columns(role)) {
      const text = this.textAt(column);
      if (text !== "") return text;
    }
    return "";
  }

  /** What `read` makes of the role's text. It is called once for each different text. */
  interpret<Value>(role: Role, read: (text: string) => Value): Value {
    let reader = this.#readers.get(read);
    if (!reader) {
      reader = remembering(read);
      this.#readers.set(read, reader);
    }
    return reader(this.text(role)) as Value;
  }

  /** As `wordsOf` gives it. */
  word(role: Role): string {
    return this.has(role) ? this.interpret(role, wordsOf) : "";
  }

  /** Null for an empty cell. */
  cents(role: Role): number | null {
    const column = this.columns(role)[0];
    const cents = column === undefined ? null : this.centsAt(column, role);
    if (cents !== null || role !== "amount" || !this.has("fundAmounts")) return cents;
    // With no total of its own, a row's amount is the sum of its funds.
    const funds = this.columns("fundAmounts").map((at) => this.centsAt(at, "fundAmounts") ?? 0);
    return funds.reduce((sum, part) => sum + part, 0);
  }

  centsAt(column: number, role: Role): number | null {
    const amount = this.#amountAt(column, role);
    const scale = this.#scales[column] ?? 1;
    if (!amount || scale === 1) return amount?.cents ?? null;
    if (scale > 1) return amount.cents * scale;
    if (amount.cents % 100 === 0) return amount.cents / 100;
    throw new Refusal(`${quote(this.textAt(column))} is not a whole number of cents.`, role);
  }

  isStruck(): boolean {
    return this.row.struck === true;
  }

  isDebit(): boolean {
    return this.#amount()?.isDebit === true;
  }

  /** What a platform made of a foreign payment, if that is in the book's currency. */
  convertedCents(): number | null {
    const isOurs = meansCurrency(this.text("convertedCurrency"), this.currency);
    return isOurs && this.#writtenCurrency() ? this.cents("converted") || null : null;
  }

  /** The row's currency as it is written, if that is not the book's. */
  otherCurrency(): string | undefined {
    const other = this.#writtenCurrency();
    return other && this.convertedCents() === null ? other : undefined;
  }

  /** The day as it is written. */
  writtenDate(role: Role): string | null {
    const text = this.text(role);
    if (text === "") return null;
    try {
      return this.days.read(text, this.number, this.text("zone"));
    } catch (error) {
      throw atColumn(error, role);
    }
  }

  /** The day on the book's calendar. */
  date(role: Role): string | null {
    const day = this.writtenDate(role);
    if (day === null) return null;
    const time = (role === "date" && this.text("time")) || this.text(role);
    return time.includes(":") ? this.days.local(day, time, this.#isUtc, this.number) : day;
  }

  #writtenCurrency(): string | undefined {
    const stated = this.text("currency");
    if (stated !== "") {
      const code = this.interpret("currency", currencyNamedBy) ?? stated.toUpperCase();
      if (code.length > LONGEST_CODE) {
        const advice = `Write a code such as ${this.currency}.`;
        throw new Refusal(`${quote(stated)} is not a currency. ${advice}`, "currency");
      }
      if (!meansCurrency(code, this.currency)) return code;
    }
    const shown = this.row.symbols?.[this.columns("amount")[0] ?? -1];
    const written = shown ? [shown] : (this.#amount()?.symbols ?? []);
    const symbols = written.length > 0 ? written : this.#headerSymbols;
    return symbols.length === 0
      ? undefined
      : symbols.find((symbol) => !meansCurrency(symbol, this.currency));
  }

  #amount(): Amount | null {
    return this.#amountAt(this.columns("amount")[0] ?? -1, "amount");
  }

  #amountAt(column: number, role: Role): Amount | null {
    if (role !== "amount") return this.#read(this.row.cells[column], role);
    if (this.#last?.row !== this.row) {
      this.#last = { row: this.row, amount: this.#read(this.row.cells[column], role) };
    }
    return this.#last.amount;
  }

  #read(cell: Cell | undefined, role: Role): Amount | null {
    const text = textOf(cell);
    if (text === "") return null;
    const style = this.#decimal;
    const isText = typeof cell === "string";
    const mayBePlain = !isText || style.chosen !== "comma";
    const plain = mayBePlain ? readPlainAmount(text) : undefined;
    if (plain && isText && !style.isProved("point") && text.includes(".")) {
      style.of(text, this.number, false);
    }
    try {
      return plain ?? (isText ? this.#written(text) : readAmount(text, "point", true));
    } catch (error) {
      throw atColumn(error, role);
    }
  }
}
