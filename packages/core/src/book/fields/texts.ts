import { Refusal } from "../../base/refusal.ts";
import { grouped, printable, quote } from "../../base/text.ts";
import { tidyName } from "../../values/name.ts";

const LONGEST_EMAIL = 254;

type ReadText = (text: string, field: string) => string | null;

function withinLimit(text: string, what: string, most: number, field: string): string | null {
  if (text.length <= most) return text || null;
  throw new Refusal(`${what} can have at most ${grouped(most)} characters. Shorten it.`, field);
}

/** Reads text of one line, or null for none. */
export function line(what: string, most: number): ReadText {
  return (text, field) => withinLimit(tidyName(printable(text)), what, most, field);
}

/** Reads text that may have several lines, kept as typed. SQLite cannot hold a NUL. */
export function paragraph(what: string, most: number): ReadText {
  return (text, field) =>
    withinLimit(text.replace(/\r\n?/g, "\n").replaceAll("\0", "␀").trim(), what, most, field);
}

export function isEmail(text: string): boolean {
  return text.length <= LONGEST_EMAIL && /^[^\s@,;<>]+@[^\s@,;<>]+\.[^\s@,;<>.]+$/.test(text);
}

export function readEmail(text: string): string | null {
  const email = line("An email address", LONGEST_EMAIL)(text, "email");
  if (email === null || isEmail(email)) return email;
  throw new Refusal(
    `${quote(text)} is not an email address. Write it like ann@example.org.`,
    "email",
  );
}
