import { Refusal } from "../base/refusal.ts";
import { grouped, printable, quote } from "../base/text.ts";
import { readOrganizationName, readPersonName, tidyName } from "../donors/name.ts";

const LIMITS = {
  email: { what: "An email address", most: 254 },
  address: { what: "An address", most: 1000 },
  fund: { what: "A fund's name", most: 200 },
  note: { what: "A note", most: 5000 },
  organizationName: { what: "The organization's name", most: 200 },
  statementText: { what: "The statement's sentence", most: 2000 },
} as const;

type TextField = keyof typeof LIMITS;

function withinLimit(text: string, field: TextField): string | null {
  const { what, most } = LIMITS[field];
  if (text.length <= most) return text || null;
  throw new Refusal(`${what} can have at most ${grouped(most)} characters. Shorten it.`, field);
}

/** Text of one line, or null for none. */
export function readLine(text: string, field: TextField): string | null {
  return withinLimit(tidyName(printable(text)), field);
}

/** Text that may have several lines, kept as typed, or null for none. SQLite cannot hold a NUL. */
export function readParagraph(text: string, field: TextField): string | null {
  return withinLimit(text.replace(/\r\n?/g, "\n").replaceAll("\0", "␀").trim(), field);
}

export function isEmail(text: string): boolean {
  return text.length <= LIMITS.email.most && /^[^\s@,;<>]+@[^\s@,;<>]+\.[^\s@,;<>.]+$/.test(text);
}

export function readEmail(text: string): string | null {
  const email = readLine(text, "email");
  if (email === null || isEmail(email)) return email;
  throw new Refusal(
    `${quote(text)} is not an email address. Write it like ann@example.org.`,
    "email",
  );
}

export function readDonorName(text: string, organization: boolean): string {
  if (organization) return readOrganizationName(text);
  return readPersonName(text, " For any other name, mark the donor as an organization.");
}
