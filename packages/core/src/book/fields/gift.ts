import { readOneOf } from "../../base/fields.ts";
import { capitalized } from "../../base/text.ts";
import { readCents } from "../../values/money.ts";
import { type Description, type Stored, StoredFields, type Typed } from "./stored.ts";
import { line, paragraph } from "./texts.ts";
import { readTreatment, TREATMENT_OPTIONS, TREATMENTS } from "./treatment.ts";

export const LONGEST_FUND = 200;
export const METHODS = ["cash", "check", "card", "transfer", "other"] as const;

function readMethod(text: string, name: string): string | null {
  return text.trim() === "" ? null : readOneOf(text.replace(/cheque/i, "check"), METHODS, name);
}

function readValue(text: string, name: string, currency: string): number | null {
  return text.trim() === "" ? null : readCents(text, currency, name) || null;
}

/** All that a gift has besides its donor, amount and date. A new one also needs a migration. */
const FIELDS = {
  fund: {
    column: "fund",
    label: "Fund",
    about: "what it is for",
    kind: "fund",
    read: line("A fund's name", LONGEST_FUND),
  },
  note: {
    column: "note",
    label: "Note",
    about: "anything to remember",
    kind: "paragraph",
    read: paragraph("A note", 5000),
  },
  method: {
    column: "method",
    label: "Method",
    about: METHODS.join(", "),
    options: [
      { value: "", label: "Not noted" },
      ...METHODS.map((value) => ({ value, label: capitalized(value) })),
    ],
    extra: true,
    read: readMethod,
  },
  check: {
    column: "check_number",
    label: "Check number",
    header: "Check",
    about: "the number on the check",
    extra: true,
    read: line("A check number", 50),
  },
  deposit: {
    column: "deposit",
    label: "Deposit",
    about: "a name that gifts banked together share",
    hint: "A name that gifts banked together share.",
    extra: true,
    read: line("A deposit's name", 200),
  },
  benefit: {
    column: "benefit",
    label: "Value received",
    header: "Benefit",
    about: "the value of what the donor got back",
    hint: "What a dinner, a ticket or the like was worth. That part is not deductible.",
    kind: "amount",
    extra: true,
    read: readValue,
  },
  benefitNote: {
    column: "benefit_note",
    label: "Benefit received",
    header: "Benefit note",
    about: "what the donor got back, such as dinner",
    hint: "As the statement should say it, such as: dinner for two.",
    extra: true,
    read: line("What was received", 200),
  },
  inKind: {
    column: "in_kind",
    label: "In kind",
    about: "goods in place of money: describe them, and give no amount",
    hint: "For goods in place of money: describe them, and leave the amount empty.",
    extra: true,
    read: line("The description", 500),
  },
  taxTreatment: {
    key: "ownTaxTreatment",
    column: "tax_treatment",
    label: "Tax treatment",
    about: `if not its fund's: ${TREATMENTS.join(", ")}`,
    hint: "For stock, the amount is what it sold for, and the note says what it was.",
    options: [{ value: "", label: "As its fund" }, ...TREATMENT_OPTIONS],
    extra: true,
    read: readTreatment,
  },
  fee: {
    column: "fee",
    label: "Fee",
    about: "what a platform kept of the amount",
    hint: "What a platform kept of the amount.",
    kind: "amount",
    extra: true,
    read: readValue,
  },
  tribute: {
    column: "tribute",
    label: "Tribute",
    about: 'for the thank-you letter, such as "in memory of Jo Day"',
    hint: "For the thank-you letter, such as: in memory of Jo Day.",
    extra: true,
    read: line("A tribute", 200),
  },
} as const satisfies Record<string, Description>;

export const GIFT_FIELDS = new StoredFields(FIELDS);
export type GiftDetails = Stored<typeof FIELDS>;
export type TypedGiftDetails = Typed<typeof FIELDS>;
