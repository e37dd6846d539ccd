import { Refusal } from "../../base/refusal.ts";
import { printable, quote } from "../../base/text.ts";
import { DONOR_FIELDS, envelopeIn } from "../../book/fields/donor.ts";
import { GIFT_FIELDS } from "../../book/fields/gift.ts";
import { TREATMENTS } from "../../book/fields/treatment.ts";
import type { DonorRow, GiftRow, Payer, RefundRow, UnreadRow } from "../../book/sources/rows.ts";
import { FOREIGN, NEW, NO_GIFT, type Verdict } from "../../book/sources/verdicts.ts";
import { OWN_PREFIX } from "../../book/storage/keys.ts";
import { headerOf } from "../../export/headers.ts";
import { withCityLine } from "../../values/address.ts";
import { looksLikeAmount, roughCents } from "../cells/amounts.ts";
import { readPayer } from "../cells/payers.ts";
import { type GridRow, isBrokenFormula, writtenText } from "../grids/grid.ts";
import { NAME_ROLES, type Role } from "../recipe.ts";
import { NOTE_OF_DOUBT, RETURNED_UNPAID } from "../vocabulary/cells.ts";
import { wordsOf } from "../vocabulary/patterns.ts";
import { Cells } from "./cells.ts";
import { checkNamedIn, giftExtras, ownRole, readFields } from "./extras.ts";

const PAYER_ROLES: readonly Role[] = [
  ...NAME_ROLES.slice(1),
  ...(["middleName", "suffix", "kind", "address", "phone", "envelope"] as const),
  ...(["account", "donor-number", "aliases"] as const),
  ...DONOR_FIELDS.all.map(headerOf).map(ownRole),
];
const EXTRA_ROLES: readonly Role[] = ["method", "check", "benefit", "deductible"];
const REMARK = /(?:[([]| [-–] )([^([]{3,30})$/;

function readFund(text: string): string | null {
  return GIFT_FIELDS.readOne("fund", text);
}

/** Makes rows of the line that is being read. One of these moves down the whole file. */
export class FileLine extends Cells {
  readonly payers: Payer[] = [];
  /** The payer and amount of each row that has failed. */
  readonly failures = new Set<string>();
  /** Fees that have rows of their own, by the id or the group of the row that they are for. */
  readonly fees = new Map<string | null, number>();
  /** The row with any ditto marks still in it. */
  written: GridRow = this.row;
  readonly #prefix = `${this.context.format.name}:`;
  readonly #usualFund = readFund(this.context.fund ?? "");
  readonly #hasExtras = EXTRA_ROLES.some((role) => this.has(role));
  readonly #payerColumns = PAYER_ROLES.flatMap((role) => this.columns(role));
  /** By the cells that name them. */
  readonly #payers = new Map<string, Payer | null>();

  /** The donor's name as it is written, in one column or in two. */
  name(): string {
    return this.text("name") || `${this.text("first-name")} ${this.text("last-name")}`.trim();
  }

  requiredCents(): number {
    const cents = this.cents("amount");
    if (cents === null) throw new Refusal("The amount is missing.", "amount");
    return cents;
  }

  /** What was charged, by all the columns of fees. Below zero for what was given back. */
  fee(): number {
    const columns = this.columns("fee").filter((at) =>
      this.interpret(this.textAt(at), looksLikeAmount),
    );
    const cents = columns.reduce((sum, at) => sum + (this.centsAt(at, "fee") ?? 0), 0);
    return cents && cents * (this.context.format.feeSign ?? Math.sign(cents));
  }

  /** An id, after the name of the format that it is from. Our own have that already. */
  ref(role: Role): string | null {
    const id = this.text(role);
    if (id === "") return null;
    const cell = this.row.cells[this.columns(role)[0] ?? -1];
    if (/^\d(?:[.,]\d+)?E\+\d+$/i.test(id) || (typeof cell === "number" && cell >= 1e15)) {
      const advice = "Import the download itself, without saving it from a spreadsheet.";
      throw new Refusal(`A spreadsheet has rounded the id to ${quote(id)}. ${advice}`, role);
    }
    // Joining makes a copy. A piece of the file's text would keep all of that text in memory.
    return (this.#prefix === OWN_PREFIX ? [id.charAt(0), id.slice(1)] : [this.#prefix, id]).join(
      "",
    );
  }

  payer(): Payer | null {
    const [name, email] = this.context.format.payer?.(this) ?? [
      this.text("name"),
      this.text("email"),
    ];
    let key = `${name}\t${email}`;
    for (const column of this.#payerColumns) key += `\t${this.row.cells[column] ?? ""}`;
    return this.#payerAt(key, () => this.#readPayer(name, email));
  }

  /** A payer of whom the line has only the name, such as a company that matches a gift. */
  organization(name: string): Payer | null {
    return this.#payerAt(`\n${name}`, () => readPayer({ organization: name }));
  }

  gift(cents: number, givenBack = 0): GiftRow {
    if (givenBack > cents) throw new Refusal("More is refunded than was given.", "refunded");
    const note = isBrokenFormula(this.text("note")) ? "" : this.text("note");
    const gift: GiftRow = {
      kind: "gift",
      line: this.number,
      payer: this.payer(),
      cents,
      date: this.date("date"),
      fund: this.interpret(this.#unbroken("fund"), readFund) ?? this.#usualFund,
      note: note === "" ? null : GIFT_FIELDS.readOne("note", note),
      ref: this.ref("id"),
      givenBack: givenBack > 0 ? { cents: givenBack, date: this.date("refundDate") } : undefined,
      donor: null,
      verdict: NEW,
      state: null,
      giftId: null,
    };
    if (this.has("fee")) gift.feeCents = this.fee();
    const said = this.said();
    const own = TREATMENTS.findLast((treatment) => said[treatment]);
    if (own) Object.assign(gift, { ownTaxTreatment: own });
    if (this.#hasExtras) Object.assign(gift, giftExtras(this, cents, own));
    return this.#withWrittenDate(gift);
  }

  refund(cents: number, giftRef: string | null, id: Role = "id"): RefundRow {
    return this.#withWrittenDate({
      ...this.#bare(this.payer()),
      kind: "refund",
      cents,
      date: this.date("date"),
      ref: this.ref(id),
      giftRef,
      fund: this.interpret(this.#unbroken("fund"), readFund),
      check: checkNamedIn(this),
      returned: this.texts().some((text) => RETURNED_UNPAID.test(wordsOf(text))),
      feeCents: this.context.format.feeSign && this.fee(),
    });
  }

  /** For a row that is a fee of another. */
  addFee(of: string | null, cents: number): void {
    if (of !== null && !this.otherCurrency()) this.fees.set(of, (this.fees.get(of) ?? 0) + cents);
  }

  donor(payer: Payer): DonorRow {
    return { ...this.#bare(payer), kind: "donor" };
  }

  unread(verdict: Verdict): UnreadRow {
    const ref = verdict.kind === NO_GIFT ? this.ref("id") : null;
    const text = writtenText(this.written);
    const writtenCents = verdict.kind === FOREIGN ? 0 : roughCents(this.text("amount"));
    return { ...this.#bare(null), kind: "unread", text, writtenCents, ref, verdict };
  }

  /** What every kind of row has. */
  #bare(payer: Payer | null): Omit<DonorRow, "kind"> {
    const unplanned = { donor: null, verdict: NEW, state: null, giftId: null };
    return { line: this.number, payer, ref: null, ...unplanned };
  }

  #withWrittenDate<Money extends GiftRow | RefundRow>(row: Money): Money {
    const writtenDate = this.context.timeZone ? this.writtenDate("date") : row.date;
    return writtenDate === row.date ? row : Object.assign(row, { writtenDate });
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
    const lines = parts.filter((part) => part && !isBrokenFormula(part));
    const payer = readPayer({
      name,
      first: `${this.text("first-name")} ${this.text("middleName")}`.trim(),
      last: `${this.text("last-name")} ${this.text("suffix")}`.trim(),
      organization: this.text("organization"),
      kind: this.word("kind"),
      email,
      address: lines.length > 1 ? withCityLine(lines.join("\n")) : (lines[0] ?? ""),
      account: this.ref("account"),
      number:
        this.word("donor-number") &&
        `${wordsOf(this.header("donor-number") ?? "")}:${this.word("donor-number")}`,
      aliases: this.text("aliases"),
      envelope: envelopeIn(this.text("envelope")),
    });
    if (email !== "" && !payer?.email)
      this.notices.add("An email that is not valid is left out", this.number);
    if (!payer) return null;
    const remark = wordsOf(REMARK.exec(payer.name)?.[1] ?? "");
    if (NOTE_OF_DOUBT.test(remark)) payer.remark = remark;
    const phone = printable(this.text("phone"));
    if (/^[^@]{7,40}$/.test(phone)) Object.assign(payer, { phone });
    return Object.assign(payer, readFields(DONOR_FIELDS.all, this));
  }
}
