import { Refusal } from "../../base/refusal.ts";
import { printable, quote } from "../../base/text.ts";
import { DONOR_FIELDS, envelopeIn } from "../../book/fields/donor.ts";
import { GIFT_FIELDS, LONGEST_FUND } from "../../book/fields/gift.ts";
import { TREATMENTS } from "../../book/fields/treatment.ts";
import { checkGift } from "../../book/gifts/rules.ts";
import type { DonorRow, GiftRow, Payer, RefundRow, UnreadRow } from "../../book/sources/rows.ts";
import {
  doubt,
  FOREIGN,
  NEW,
  NO_GIFT,
  skipped,
  type Verdict,
} from "../../book/sources/verdicts.ts";
import { OWN_PREFIX } from "../../book/storage/keys.ts";
import { withCityLine } from "../../donors/address.ts";
import { roughCents } from "../cells/amounts.ts";
import { isPhrase } from "../cells/meanings.ts";
import { readPayer } from "../cells/payers.ts";
import { NAME_ROLES, type Role, type Sheet } from "../columns/roles.ts";
import { type Cell, type GridRow, isBrokenFormula, writtenText } from "../grids/grid.ts";
import type { ImportOptions } from "../options.ts";
import {
  type Meaning,
  NOTE_OF_DOUBT,
  RETURNED_UNPAID,
  TAKEN_BACK,
  WITHHELD,
} from "../vocabulary/cells.ts";
import { wordsOf } from "../vocabulary/patterns.ts";
import { Cells } from "./cells.ts";
import {
  checkNamedIn,
  type FieldColumn,
  fieldColumns,
  giftExtras,
  readFields,
  writtenFee,
} from "./extras.ts";
import { type BookHabits, type Habits, remembering } from "./habits.ts";

/** A cell that says something of its row's money. */
export interface Saying {
  readonly header: string;
  readonly text: string;
}

/** For each meaning, the first cell of the line that has it. */
export type Said = Partial<Record<Meaning, Saying>>;

const CONTACT_ROLES: readonly Role[] = [
  "kind",
  "address",
  "phone",
  "account",
  "aliases",
  "envelope",
];
const EXTRA_ROLES: readonly Role[] = ["method", "check", "benefit", "deductible"];
const REMARK = /(?:[([]| [-–] )([^([]{3,30})$/;

/** One answer holds for every row with this word, in later files too. */
export function doubtOfWord(header: string, text: string): Verdict {
  const said = text ? `${quote(text)}, which` : "empty, so it";
  const kind = `${wordsOf(header)}:${wordsOf(text).slice(0, 40)}`;
  return {
    ...doubt(kind, `Its ${printable(header)} is ${said} may not be a gift.`),
    lasting: true,
    mayHaveFailed: TAKEN_BACK.test(wordsOf(text)),
  };
}

/** Makes rows of the line that is being read. One of these moves down the whole file. */
export class Line extends Cells {
  readonly payers: Payer[] = [];
  /** The payer and amount of each row that has failed. */
  readonly failures = new Set<string>();
  /** Fees that have rows of their own, by the id or the group of the row that they are for. */
  readonly fees = new Map<string | null, number>();
  #said: Said | undefined;
  #written: GridRow = this.row;
  readonly #habits: Habits;
  readonly #isOwn: boolean;
  readonly #hasTimeZone: boolean;
  readonly #hasExtras = EXTRA_ROLES.some((role) => this.has(role));
  readonly #giftFields: readonly FieldColumn[];
  readonly #donorFields: readonly FieldColumn[];
  readonly #payerColumns: readonly number[];
  /** By the cells that name them. */
  readonly #payers = new Map<string, Payer | null>();
  readonly #meaningColumns = this.sheet.meaningColumns.map((column) => {
    return { ...column, meaningOf: remembering(column.meaningOf) };
  });
  readonly #isPhrase = remembering((text) => isPhrase(wordsOf(text)));
  readonly #fundOf = remembering((text) => GIFT_FIELDS.readOne("fund", text));
  readonly #usualFund: string | null;

  constructor(sheet: Sheet, habits: Habits, book: BookHabits, options: ImportOptions) {
    super(sheet, habits, book, options);
    this.#habits = habits;
    this.#hasTimeZone = book.timeZone !== "";
    this.#usualFund = this.#fundOf(options.fund ?? "");
    this.#isOwn = `${habits.name}:` === OWN_PREFIX;
    this.#giftFields = this.#isOwn ? fieldColumns(GIFT_FIELDS.all, sheet) : [];
    this.#donorFields = this.#isOwn ? fieldColumns(DONOR_FIELDS.all, sheet) : [];
    this.#payerColumns = [
      ...[...NAME_ROLES.slice(1), ...CONTACT_ROLES].flatMap((role) => this.columns(role)),
      ...this.#donorFields.map(({ column }) => column),
    ];
  }

  /** `written` is the row with any ditto marks still in it. */
  moveTo(row: GridRow, written: GridRow): void {
    this.#written = written;
    this.number = row.line;
    this.row = row;
    this.#said = undefined;
  }

  /** Our exports put an apostrophe before whatever a spreadsheet might run. */
  override textAt(column: number): string {
    const text = super.textAt(column);
    return this.#isOwn && text.startsWith("'") ? text.slice(1) : text;
  }

  requiredCents(): number {
    const cents = this.cents("amount");
    if (cents === null) throw new Refusal("The amount is missing.", "amount");
    return cents;
  }

  /** What the line's types, flags and notes say. */
  said(): Said {
    if (this.#said) return this.#said;
    const said: Said = {};
    for (const { column, meaningOf, ifEmpty, isLoose } of this.#meaningColumns) {
      const text = this.textAt(column);
      const meaning = text === "" ? ifEmpty : meaningOf(text);
      if (!meaning) continue;
      // A known word inside a longer text drops no gift, unless the money goes out anyway.
      const isSuspect = isLoose && this.#isPhrase(text) && (this.cents("amount") ?? 0) > 0;
      said[isSuspect ? "unclear" : meaning] ??= { text, header: this.sheet.headers[column] ?? "" };
    }
    this.#said = said;
    return said;
  }

  /** An id, after the name of the format that it is from. */
  ref(role: Role): string | null {
    const id = this.text(role);
    if (id === "") return null;
    const cell = this.row.cells[this.columns(role)[0] ?? -1];
    if (/^\d(?:[.,]\d+)?E\+\d+$/i.test(id) || (typeof cell === "number" && cell >= 1e15)) {
      const advice = "Import the download itself, without saving it from a spreadsheet.";
      throw new Refusal(`A spreadsheet has rounded the id to ${quote(id)}. ${advice}`, role);
    }
    // Joining makes a copy. A piece of the file's text would keep all of that text in memory.
    return this.#isOwn ? [id.charAt(0), id.slice(1)].join("") : [this.#habits.name, id].join(":");
  }

  payer(given?: string): Payer | null {
    const isFromUs = this.#habits.namesSender && (this.cents("amount") ?? 0) < 0;
    const name = given ?? this.text(isFromUs && this.has("recipient") ? "recipient" : "name");
    const email = this.text(isFromUs ? "recipientEmail" : "email");
    const cells: Cell[] = [name, email];
    for (const column of this.#payerColumns) cells.push(this.row.cells[column] ?? "");
    return this.#payerAt(cells.join("\t"), () => this.#readPayer(name, email));
  }

  /** A payer of whom the line has only the name, such as a company that matches a gift. */
  organization(name: string): Payer | null {
    return this.#payerAt(`\n${name}`, () => readPayer({ organization: name }));
  }

  gift(cents: number, givenBack = 0, payer = this.payer()): GiftRow {
    if (givenBack > cents) throw new Refusal("More is refunded than was given.", "refunded");
    const note = isBrokenFormula(this.text("note")) ? "" : this.text("note");
    const gift: GiftRow = {
      kind: "gift",
      line: this.number,
      payer,
      cents,
      date: this.date("date"),
      fund: this.#fund() ?? this.#usualFund,
      note: note === "" ? null : GIFT_FIELDS.readOne("note", note),
      ref: this.ref("id"),
      givenBack: givenBack > 0 ? { cents: givenBack, date: this.date("refundDate") } : undefined,
      donor: null,
      verdict: NEW,
      state: null,
      giftId: null,
    };
    this.#keepWrittenDate(gift);
    if (this.has("fee")) gift.feeCents = this.#fee() ?? Math.abs(writtenFee(this));
    const said = this.said();
    const own = TREATMENTS.findLast((treatment) => said[treatment]);
    if (own) Object.assign(gift, { ownTaxTreatment: own });
    if (this.#isOwn) {
      const details = readFields(this.#giftFields, this);
      checkGift(cents, details);
      return Object.assign(gift, details);
    }
    return this.#hasExtras ? Object.assign(gift, giftExtras(this, cents, own)) : gift;
  }

  refund(cents: number, giftRef: string | null, id: Role = "id", payer = this.payer()): RefundRow {
    const refund: RefundRow = {
      kind: "refund",
      line: this.number,
      payer,
      cents,
      date: this.date("date"),
      ref: this.ref(id),
      giftRef,
      fund: this.#fund(),
      check: checkNamedIn(this),
      returned: (this.#isOwn ? [this.text("type")] : this.texts()).some((text) =>
        RETURNED_UNPAID.test(wordsOf(text)),
      ),
      feeCents: this.#fee() ?? undefined,
      donor: null,
      verdict: NEW,
      state: null,
      giftId: null,
    };
    this.#keepWrittenDate(refund);
    return refund;
  }

  #keepWrittenDate(row: GiftRow | RefundRow): void {
    const writtenDate = this.#hasTimeZone ? this.writtenDate("date") : row.date;
    if (writtenDate !== row.date) Object.assign(row, { writtenDate });
  }

  /** For a row that is a fee of another. */
  addFee(of: string | null, cents: number): void {
    if (of !== null && !this.otherCurrency()) this.fees.set(of, (this.fees.get(of) ?? 0) + cents);
  }

  donor(payer: Payer): DonorRow {
    return { ...this.bare(payer), kind: "donor" };
  }

  unread(verdict: Verdict): UnreadRow {
    const ref = verdict.kind === NO_GIFT ? this.ref("id") : null;
    const text = writtenText(this.#written);
    const writtenCents = verdict.kind === FOREIGN ? 0 : roughCents(this.text("amount"));
    return { ...this.bare(null), kind: "unread", text, writtenCents, ref, verdict };
  }

  skipForStatus(): Verdict {
    return skipped(`its status is ${quote(this.text("status"))}, so the money has not come`);
  }

  skipForType(role: Role): Verdict {
    return skipped(`its ${role} is ${quote(this.text(role))}, which is not a gift`, NO_GIFT);
  }

  /** What every kind of row has. */
  bare(payer: Payer | null): Omit<DonorRow, "kind"> {
    return {
      line: this.number,
      payer,
      ref: null,
      donor: null,
      verdict: NEW,
      state: null,
      giftId: null,
    };
  }

  /** A cart's title lists all its items, and may be longer than a fund's name can be. */
  #fund(): string | null {
    const text = this.#unbroken("fund");
    return this.#fundOf(this.header("fund") === "Item Title" ? text.slice(0, LONGEST_FUND) : text);
  }

  /** Null where its sign does not tell a fee that was charged from one that was given back. */
  #fee(): number | null {
    if (this.#isOwn) return writtenFee(this);
    return this.#habits.hasNegativeFees ? 0 - writtenFee(this) : null;
  }

  #unbroken(role: Role): string {
    const text = this.text(role);
    if (!isBrokenFormula(text)) return text;
    throw new Refusal(`${quote(text)} is a formula's error. Mend it in the spreadsheet.`, role);
  }

  #payerAt(key: string, read: () => Payer | null): Payer | null {
    const known = this.#payers.get(key);
    if (known !== undefined) return known;
    const payer = read();
    this.#payers.set(key, payer);
    if (payer) this.payers.push(payer);
    return payer;
  }

  #readPayer(name: string, email: string): Payer | null {
    for (const role of NAME_ROLES) this.#unbroken(role);
    const parts = this.columns("address").map((column) => this.textAt(column));
    const lines = parts.filter((part) => part && !WITHHELD.test(part) && !isBrokenFormula(part));
    const payer = readPayer({
      name,
      first: this.text("first-name"),
      last: this.text("last-name"),
      organization: this.text("organization"),
      kind: this.word("kind"),
      email,
      address: lines.length > 1 ? withCityLine(lines.join("\n")) : (lines[0] ?? ""),
      account: this.ref("account"),
      aliases: this.text("aliases"),
      envelope: envelopeIn(this.text("envelope")),
    });
    if (email !== "" && !payer?.email) {
      this.notices.add("An email that is not valid is left out", this.number);
    }
    if (!payer) return null;
    const remark = wordsOf(REMARK.exec(payer.name)?.[1] ?? "");
    if (NOTE_OF_DOUBT.test(remark)) payer.remark = remark;
    const phone = printable(this.text("phone"));
    if (/^[^@]{7,40}$/.test(phone)) Object.assign(payer, { phone });
    return Object.assign(payer, readFields(this.#donorFields, this));
  }
}
