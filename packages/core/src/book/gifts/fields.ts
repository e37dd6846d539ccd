import { type Description, type Stored, StoredFields, type Typed } from "../stored-fields.ts";
import { line, paragraph } from "../texts.ts";

/** All that a gift has besides its donor, amount and date. A new one also needs a migration. */
const FIELDS = {
  fund: {
    column: "fund",
    label: "Fund",
    about: "what it is for",
    read: line("A fund's name", 200),
  },
  note: {
    column: "note",
    label: "Note",
    about: "anything to remember",
    kind: "paragraph",
    read: paragraph("A note", 5000),
  },
} as const satisfies Record<string, Description>;

export const GIFT_FIELDS = new StoredFields(FIELDS);
export type GiftDetails = Stored<typeof FIELDS>;
export type TypedGiftDetails = Typed<typeof FIELDS>;
