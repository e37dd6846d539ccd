import { Refusal } from "../../base/refusal.ts";
import { printable, quote } from "../../base/text.ts";
import { DONOR_FIELDS } from "../../book/fields/donor.ts";
import { GIFT_FIELDS } from "../../book/fields/gift.ts";
import { checkGift } from "../../book/gifts/rules.ts";
import type {
  DoubtedRow,
  GiftEntry,
  Payer,
  PayerIndex,
  RefundEntry,
  Skip,
} from "../../book/intake/entries.ts";
import { OWN_PREFIX } from "../../book/storage/keys.ts";
import { type Meaning, speaksOfMoney } from "../cells/meanings.ts";
import { readPayer } from "../cells/payers.ts";
import { wordsOf } from "../cells/words.ts";
import { NAME_ROLES, type Role, type Sheet } from "../columns/roles.ts";
import { type Cell, type GridRow, textOf } from "../grids/grid.ts";
import type { ImportOptions } from "../options.ts";
import { type BookHabits, Cells, type Habits, remembering } from "./cells.ts";
import { type FieldColumn, fieldColumns, giftExtras, readFields } from "./extras.ts";
import { skip } from "./skips.ts";

/** A cell that says something of its row's money. */
export interface Said {
  readonly meaning: Meaning;
  readonly header: string;
  readonly text: string;
}

export type Doubt = Omit<DoubtedRow, "line" | "entry">;

const PAYER_ROLES: readonly Role[] = [
  "first-name",
  "last-name",
  "organization",
  "kind",
  "address",
  "phone",
  "account",
  "aliases",
];
const EXTRA_ROLES: readonly Role[] = ["method", "check", "benefit", "deductible"];
const REMARK = /(?:[([]| [-–] )([^([]{3,30})$/;
const NOTHING_SAID: readonly Said[] = [];

/** A cell is a slice that keeps the text around it in memory. Copies save 130 MB on a large export. */
function copied(text: string): string {
  return [text.slice(0, 1), text.slice(1)].join("");
}

/** The row in hand, as a payer, a gift or a refund. One of these moves down the whole file. */
export class Row extends Cells {
  readonly payers: Payer[] = [];
  /** The payer and amount of each row that has failed. */
  readonly failures = new Set<string>();
  readonly isAccount: boolean;
  /** Set while the row is read, if it needs the treasurer's word. */
  doubt: Doubt | undefined;
  #written: GridRow = this.row;
  readonly #source: string;
  readonly #isOwn: boolean;
  readonly #namesSender: boolean;
  readonly #hasExtras: boolean;
  readonly #giftFields: readonly FieldColumn[];
  readonly #donorFields: readonly FieldColumn[];
  readonly #payerColumns: readonly number[];
  readonly #payerIndexes = new Map<string, PayerIndex | null>();
  readonly #remarks = new Map<PayerIndex | null, string>();
  readonly #marks: Sheet["marks"];
  readonly #fundOf = remembering((text) => GIFT_FIELDS.readOne("fund", text));

  constructor(sheet: Sheet, habits: Habits, book: BookHabits, options: ImportOptions) {
    super(sheet, habits, book, options);
    this.isAccount = sheet.isAccount;
    this.#source = habits.name;
    this.#isOwn = `${habits.name}:` === OWN_PREFIX;
    this.#namesSender = habits.namesSender === true;
    this.#hasExtras = EXTRA_ROLES.some((role) => this.has(role));
    this.#giftFields = this.#isOwn ? fieldColumns(GIFT_FIELDS.all, sheet) : [];
    this.#donorFields = this.#isOwn ? fieldColumns(DONOR_FIELDS.all, sheet) : [];
    this.#payerColumns = [
      ...PAYER_ROLES.flatMap((role) => this.columns(role)),
      ...this.#donorFields.map(({ column }) => column),
    ];
    this.#marks = sheet.marks.map((mark) => ({ ...mark, meaningOf: remembering(mark.meaningOf) }));
  }

  /** `written` is the row with any ditto marks still in it. */
  moveTo(row: GridRow, written: GridRow): void {
    this.#written = written;
    this.line = row.line;
    this.row = row;
    this.doubt = undefined;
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

  /** What the row's types, flags and notes say, unless it is only that it is a gift. */
  marks(): readonly Said[] {
    let said = NOTHING_SAID;
    for (const { column, meaningOf, ifEmpty } of this.#marks) {
      const text = this.textAt(column);
      const meaning = text === "" ? ifEmpty : meaningOf(text);
      if (meaning === undefined || meaning === "gift") continue;
      said = [...said, { meaning, text, header: this.sheet.headers[column] ?? "" }];
    }
    return said;
  }

  /** One answer holds for every row with this word, in later files too. */
  doubtWord(header: string, text: string): void {
    const said = text ? `${quote(text)}, which` : "empty, so it";
    const reason = `Its ${printable(header)} is ${said} may not be a gift.`;
    this.doubt = {
      reason,
      kind: `${wordsOf(header)}:${wordsOf(text).slice(0, 40)}`,
      lasting: true,
    };
  }

  /** As in "Ann Lee (bounced)", in a sheet that has no column for it. */
  doubtRemark(payer: PayerIndex | null): void {
    const remark = this.#remarks.size === 0 ? undefined : this.#remarks.get(payer);
    if (remark)
      this.doubt ??= {
        reason: `Its name has the remark ${quote(remark)}.`,
        kind: `name:${remark}`,
      };
  }

  /** An id, marked with the format that it is from. */
  ref(role: Role): string | null {
    const id = this.text(role);
    if (id === "") return null;
    const cell = this.row.cells[this.columns(role)[0] ?? -1];
    if (/^\d(?:[.,]\d+)?E\+\d+$/i.test(id) || (typeof cell === "number" && cell >= 1e15)) {
      const advice = "Import the download itself, without saving it from a spreadsheet.";
      throw new Refusal(`A spreadsheet has rounded the id to ${quote(id)}. ${advice}`, role);
    }
    return copied(this.#isOwn ? id : `${this.#source}:${id}`);
  }

  payer(given?: string): PayerIndex | null {
    const isFromUs = this.#namesSender && (this.cents("amount") ?? 0) < 0;
    const name = given ?? this.text(isFromUs && this.has("recipient") ? "recipient" : "name");
    const email = this.text(isFromUs ? "recipientEmail" : "email");
    // A joined key is one flat text. Adding the texts up makes all reading a quarter slower.
    const parts: Cell[] = [name, email];
    for (const column of this.#payerColumns) parts.push(this.row.cells[column] ?? "");
    const key = parts.join("\t");
    let payer = this.#payerIndexes.get(key);
    if (payer === undefined) {
      payer = this.#readPayer(name, email);
      this.#payerIndexes.set(key, payer);
    }
    return payer;
  }

  /** A payer of whom the row has only the name, such as a company that matches a gift. */
  organization(name: string): PayerIndex | null {
    const key = `\n${name}`;
    if (!this.#payerIndexes.has(key)) {
      const payer = readPayer({ organization: name });
      this.#payerIndexes.set(key, payer && this.payers.push(payer) - 1);
    }
    return this.#payerIndexes.get(key) ?? null;
  }

  gift(cents: number, givenBack = 0, payer = this.payer()): GiftEntry {
    if (givenBack > cents) throw new Refusal("More is refunded than was given.", "refunded");
    const note = this.text("note");
    const date = this.date("date");
    const gift: GiftEntry = {
      kind: "gift",
      line: this.line,
      payer,
      cents,
      date,
      fund: this.#fundOf(this.text("fund")),
      note: note === "" ? null : GIFT_FIELDS.readOne("note", note),
      ref: this.ref("id"),
      givenBack: givenBack > 0 ? { cents: givenBack, date: this.date("refundDate") } : null,
    };
    if (this.#isOwn) {
      const details = readFields(this.#giftFields, this);
      checkGift(cents, details);
      return Object.assign(gift, details);
    }
    if (this.#hasExtras) Object.assign(gift, giftExtras(this, cents));
    const name = this.#formerName(payer);
    const read = this.formerly(cents, date);
    const formerly = name || (name === "" && this.row.merged) ? { ...read, name } : read;
    return formerly ? { ...gift, formerly } : gift;
  }

  refund(
    cents: number,
    giftRef: string | null,
    idRole: Role = "id",
    payer = this.payer(),
  ): RefundEntry {
    const date = this.date("date");
    return { kind: "refund", line: this.line, cents, date, ref: this.ref(idRole), giftRef, payer };
  }

  skipForStatus(): Skip {
    return skip(`its status is ${quote(this.text("status"))}, so the money has not come`);
  }

  skipForType(role: Role): Skip {
    return skip(`its ${role} is ${quote(this.text(role))}, which is not a gift`, this.ref("id"));
  }

  /** Release 1.0 made donors of "ditto" and "Unknown", and may have gone by another column. */
  #formerName(payer: PayerIndex | null): string | undefined {
    const { formerName, columns } = this.sheet;
    const { cells: written, merged } = this.#written;
    if (!formerName && !merged && payer !== null && this.#written === this.row) return undefined;
    const textAt = (at: number): string => (merged?.includes(at) ? "" : textOf(written[at]));
    const [name, first, last, organization] = NAME_ROLES.map((role) => {
      const cells = (formerName ?? columns)[role]?.map(textAt);
      return cells?.find(Boolean) ?? "";
    });
    return name || `${first} ${last}`.trim() || organization;
  }

  #readPayer(name: string, written: string): PayerIndex | null {
    const parts = this.columns("address").map((column) => this.textAt(column));
    const email = copied(written);
    const payer = readPayer({
      name: copied(name),
      first: this.text("first-name"),
      last: this.text("last-name"),
      organization: this.text("organization"),
      kind: this.word("kind"),
      email,
      address: parts.filter(Boolean).join("\n"),
      account: this.ref("account"),
      aliases: this.text("aliases"),
    });
    if (email !== "" && !payer?.email) {
      this.notices.add("An email that is not valid is left out", this.line);
    }
    if (!payer) return null;
    const remark = wordsOf(REMARK.exec(payer.name)?.[1] ?? "");
    if (remark && speaksOfMoney(remark)) this.#remarks.set(this.payers.length, remark);
    const phone = printable(this.text("phone"));
    if (/^[^@]{7,40}$/.test(phone)) Object.assign(payer, { phone });
    return this.payers.push(Object.assign(payer, readFields(this.#donorFields, this))) - 1;
  }
}
