import { Refusal } from "../../base/refusal.ts";
import { quote } from "../../base/text.ts";
import { type Description, type Stored, StoredFields, type Typed } from "./stored.ts";
import { line, paragraph, readEmail } from "./texts.ts";

/** Without zeros in front, so that 007 is 7. Null for anything but a number. */
export function envelopeIn(text: string): string | null {
  return /^#?0*(\d{1,9})$/.exec(text.trim())?.[1] ?? null;
}

function readEnvelope(text: string, field: string): string | null {
  if (text.trim() === "" || envelopeIn(text)) return envelopeIn(text);
  throw new Refusal(`${quote(text)} is not an envelope's number. Write it like 102.`, field);
}

/** All that a donor has besides a name and a kind. A new one also needs a migration. */
const FIELDS = {
  email: {
    column: "email",
    label: "Email",
    about: "their email address",
    kind: "email",
    read: readEmail,
  },
  address: {
    column: "address",
    label: "Address",
    about: "their postal address, for statements",
    kind: "paragraph",
    read: paragraph("An address", 1000),
  },
  phone: {
    column: "phone",
    label: "Phone",
    about: "their phone number",
    extra: true,
    read: line("A phone number", 100),
  },
  note: {
    column: "note",
    label: "Note",
    header: "Donor note",
    about: "anything to remember about them",
    kind: "paragraph",
    extra: true,
    read: paragraph("A note", 5000),
  },
  envelope: {
    column: "envelope",
    label: "Envelope",
    about: "the number on their offering envelopes",
    hint: "Wherever a donor is typed, this number stands for their name.",
    extra: true,
    read: readEnvelope,
  },
} as const satisfies Record<string, Description>;

export const DONOR_FIELDS = new StoredFields(FIELDS);
export type Contact = Stored<typeof FIELDS>;
export type TypedContact = Typed<typeof FIELDS>;
