import { nameKey } from "../../values/name.ts";

// The keys of the `aliases` table and the `ref` columns. Stored books hold them: never reword one.

export const NAME_PREFIX = "name:";
export const ENVELOPE_PREFIX = "envelope:";
export const NUMBER_PREFIX = "number ";
export const OWN_PREFIX = "kermis:";
export const SHEET_PREFIX = "sheet:";

export function nameAlias(name: string): string {
  return NAME_PREFIX + nameKey(name);
}

export function emailAlias(email: string): string {
  return `email:${email.toLowerCase()}`;
}

/** Numbers are given out anew, so it takes the name too to lead to a donor for good. With no name, it is a second envelope. */
export function envelopeAlias(envelope: string, name: string): string {
  return `${ENVELOPE_PREFIX}${envelope} ${nameKey(name)}`;
}

/** Two sheets may both count their donors from 1, so it takes the surname too. */
export function numberAlias(number: string, words: readonly string[]): string {
  return `${NUMBER_PREFIX}${number} ${words.at(-1) ?? ""}`;
}

/** Keeps two of one name apart, where nothing else does. */
export function addressAlias(name: string, place: string): string {
  return `address:${nameKey(name)} ${place}`;
}

/** The name that a row made in this book goes by in exports. `kind` is d, g or r. */
export function ownId(kind: string, batch: number, id: number): string {
  return `${OWN_PREFIX}${kind}${id}-${batch.toString(36)}`;
}

/** The reverse of `ownId`. Null for any other id. */
export function readOwnId(kind: string, text: string): { id: number; batch: number } | null {
  if (!text.startsWith(OWN_PREFIX + kind)) return null;
  const [id = "", batch = ""] = text.slice(OWN_PREFIX.length + kind.length).split("-");
  return { id: Number(id), batch: Number.parseInt(batch, 36) };
}
