import { type Description, type Stored, StoredFields, type Typed } from "./stored.ts";
import { line, paragraph, readEmail } from "./texts.ts";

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
} as const satisfies Record<string, Description>;

export const DONOR_FIELDS = new StoredFields(FIELDS);
export type Contact = Stored<typeof FIELDS>;
export type TypedContact = Typed<typeof FIELDS>;
