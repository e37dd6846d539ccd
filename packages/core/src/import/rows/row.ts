import { Refusal } from "../../base/refusal.ts";
import { quote } from "../../base/text.ts";
import type { GiftEntry, Payer, PayerIndex, RefundEntry, Skip } from "../../book/intake/entries.ts";
import { isCurrency } from "../../book/settings.ts";
import { OWN_PREFIX } from "../../book/storage/keys.ts";
import { readLine, readParagraph } from "../../book/texts.ts";
import { marksCurrency } from "../../donors/money.ts";
import { folded } from "../../donors/name.ts";
import { type Amount, readAmount, readPlainAmount } from "../cells/amounts.ts";
import { readDay } from "../cells/dates.ts";
import { readPayer } from "../cells/payers.ts";
import type { Role, Sheet } from "../columns/roles.ts";
import { type Cell, type GridRow, textOf } from "../grids/grid.ts";
import { type ImportOptions, Question } from "../options.ts";
import { skip } from "./skips.ts";
import { Styles } from "./styles.ts";

const PAYER_ROLES: readonly Role[] = [
  "first-name",
  "last-name",
  "organization",
  "kind",
  "email",
  "address",
  "account",
  "aliases",
];
const NO_COLUMNS: readonly number[] = [];

/** Most cells repeat, so each distinct text is read once. It also lets equal values share memory. */
function remembered<Key, Value>(known: Map<Key, Value>, key: Key, read: () => Value): Value {
  let value = known.get(key);
  if (value === undefined) {
    value = read();
    known.set(key, value);
  }
  return value;
}

/** Names the column at fault in whatever `read` refuses. */
function inColumn<Value>(role: Role, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    const isCellFault = error instanceof Refusal && !(error instanceof Question);
    throw isCellFault ? new Refusal(error.reason, role, error.remedy) : error;
  }
}

/** The row in hand, by what its cells mean. One of these moves down the whole file. */
export class Row {
  line = 0;
  readonly payers: Payer[] = [];
  readonly badEmails: { line: number }[] = [];
  #cells: readonly Cell[] = [];
  readonly #sheet: Sheet;
  readonly #roles: ReadonlyMap<string, readonly number[]>;
  readonly #styles: Styles;
  readonly #source: string;
  readonly #isOwn: boolean;
  readonly #payerColumns: readonly number[];
  readonly #headerMarks: readonly string[];
  readonly #amounts = new Map<Cell, Amount>();
  readonly #dates = new Map<string, string>();
  readonly #words = new Map<string, string>();
  readonly #funds = new Map<string, string | null>();
  readonly #payerIndexes = new Map<string, PayerIndex | null>();

  constructor(sheet: Sheet, source: string, options: ImportOptions) {
    this.#sheet = sheet;
    this.#roles = new Map(Object.entries(sheet.columns));
    this.#styles = new Styles(sheet, options);
    this.#source = source;
    this.#isOwn = `${source}:` === OWN_PREFIX;
    this.#payerColumns = PAYER_ROLES.flatMap((role) => sheet.columns[role] ?? []);
    // As in "Amount (EUR)".
    const marks = this.header("amount")?.match(/\p{Sc}|\b[A-Z]{3}\b/gu) ?? [];
    this.#headerMarks = marks.filter((mark) => mark.length === 1 || isCurrency(mark));
  }

  moveTo({ line, cells }: GridRow): void {
    this.line = line;
    this.#cells = cells;
  }

  has(role: Role): boolean {
    return this.#columns(role).length > 0;
  }

  header(role: Role): string | undefined {
    return this.#sheet.headers[this.#columns(role)[0] ?? -1];
  }

  text(role: Role): string {
    const cell = this.#cell(role);
    if (cell === undefined) return "";
    const text = textOf(cell);
    // Our exports put an apostrophe before whatever a spreadsheet might run.
    return this.#isOwn && text.startsWith("'") ? text.slice(1) : text;
  }

  /** For comparing with keywords: lower case, with single spaces and no punctuation. */
  word(role: Role): string {
    const text = this.text(role);
    if (text === "") return "";
    const read = (): string =>
      folded(text)
        .replace(/[^\p{L}\p{N}]+/gu, " ")
        .trim();
    return remembered(this.#words, text, read);
  }

  /** Null for an empty cell. */
  cents(role: Role): number | null {
    return this.#amount(role)?.cents ?? null;
  }

  requiredCents(): number {
    const cents = this.cents("amount");
    if (cents === null) throw new Refusal("The amount is missing.", "amount");
    return cents;
  }

  /** The row's currency as it is written, if that is not the given one. */
  otherCurrency(currency: string): string | undefined {
    const stated = this.word("currency") || this.text("currency");
    if (stated !== "" && !marksCurrency(stated, currency)) return stated.toUpperCase();
    const written = this.#amount("amount")?.marks ?? [];
    const marks = written.length > 0 ? written : this.#headerMarks;
    return marks.find((mark) => !marksCurrency(mark, currency));
  }

  date(role: Role): string | null {
    const text = this.text(role);
    if (text === "") return null;
    // An ISO timestamp differs in every row, and its day does not.
    const day = text.length > 10 && /^\d{4}-\d\d-\d\d[T ]/.test(text) ? text.slice(0, 10) : text;
    const order = (ambiguous: boolean) => this.#styles.orderFor(text, this.line, ambiguous);
    return remembered(this.#dates, day, () => inColumn(role, () => readDay(day, order)));
  }

  /** An id, marked with the format that it is from. */
  ref(role: Role): string | null {
    const id = this.text(role);
    if (id === "") return null;
    const cell = this.#cell(role);
    if (/^\d(?:[.,]\d+)?E\+\d+$/i.test(id) || (typeof cell === "number" && cell >= 1e15)) {
      const advice = "Import the download itself, without saving it from a spreadsheet.";
      throw new Refusal(`A spreadsheet has rounded the id to ${quote(id)}. ${advice}`, role);
    }
    return this.#isOwn ? id : `${this.#source}:${id}`;
  }

  payer(nameRole: Role = "name"): PayerIndex | null {
    const name = this.text(nameRole);
    let key = name;
    for (const column of this.#payerColumns) key += `\t${this.#cells[column] ?? ""}`;
    return remembered(this.#payerIndexes, key, () => this.#readPayer(name));
  }

  gift(cents: number, givenBack = 0, payer = this.payer()): GiftEntry {
    if (givenBack > cents) throw new Refusal("More is refunded than was given.", "refunded");
    const fund = this.text("fund");
    const note = this.text("note");
    return {
      kind: "gift",
      line: this.line,
      payer,
      cents,
      date: this.date("date"),
      fund: remembered(this.#funds, fund, () => readLine(fund, "fund")),
      note: note === "" ? null : readParagraph(note, "note"),
      ref: this.ref("id"),
      givenBack: givenBack > 0 ? { cents: givenBack, date: this.date("refundDate") } : null,
    };
  }

  refund(cents: number, giftRef: string | null, idRole: Role = "id"): RefundEntry {
    const payer = giftRef === null ? this.payer() : null;
    const date = this.date("date");
    return { kind: "refund", line: this.line, cents, date, ref: this.ref(idRole), giftRef, payer };
  }

  skipForStatus(): Skip {
    return skip(`its status is ${quote(this.text("status"))}, so the money has not come`);
  }

  skipForType(role: Role): Skip {
    return skip(`its ${role} is ${quote(this.text(role))}, which is not a gift`, this.ref("id"));
  }

  #columns(role: Role): readonly number[] {
    return this.#roles.get(role) ?? NO_COLUMNS;
  }

  #cell(role: Role): Cell | undefined {
    const columns = this.#roles.get(role);
    if (!columns) return undefined;
    for (const column of columns) {
      if (textOf(this.#cells[column]) !== "") return this.#cells[column];
    }
    return undefined;
  }

  #amount(role: Role): Amount | null {
    const cell = this.#cell(role);
    if (cell === undefined) return null;
    const plain = this.#styles.allowsPoint() ? readPlainAmount(cell) : undefined;
    if (plain) return plain;
    const read = (): Amount => {
      const text = textOf(cell);
      if (typeof cell === "number") return readAmount(text, "point", true);
      return readAmount(text, this.#styles.decimal());
    };
    return remembered(this.#amounts, cell, () => inColumn(role, read));
  }

  #readPayer(name: string): PayerIndex | null {
    const parts = this.#columns("address").map((column) => textOf(this.#cells[column]));
    const cells = {
      name,
      first: this.text("first-name"),
      last: this.text("last-name"),
      organization: this.text("organization"),
      kind: this.word("kind"),
      email: this.text("email"),
      address: parts.length > 1 ? parts.filter(Boolean).join("\n") : this.text("address"),
      account: this.ref("account"),
      aliases: this.text("aliases"),
    };
    const payer = readPayer(cells);
    if (cells.email !== "" && !payer?.email) this.badEmails.push({ line: this.line });
    return payer && this.payers.push(payer) - 1;
  }
}
