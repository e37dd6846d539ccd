import { folded } from "../../values/name.ts";
import type { Role } from "../recipe.ts";
import { USUAL } from "../vocabulary/headers.ts";
import { wordsOf } from "../vocabulary/patterns.ts";

/** Equal for two spellings of one header: any case, spacing, accents or punctuation. */
export function headerKey(header: string): string {
  return folded(header).replace(/[^\p{L}\p{N}]/gu, "");
}

/** "giftDate" and "GIFT_DATE" are "gift date". */
export function headerWords(header: string): string {
  return wordsOf(header.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").replace("#", " no"));
}

/** "Amount (USD)" is an amount. */
function bareKey(header: string): string {
  return headerKey(header.replace(/\([^()]*\)|\[[^[\]]*\]/g, ""));
}

/** The columns whose headers are usual for the role, in groups from best to worst. None is empty. */
export function usualFor<Named extends { readonly header: string }>(
  role: Role,
  columns: readonly Named[],
): Named[][] {
  const keys = columns.map(({ header }) => bareKey(header));
  return (USUAL[role] ?? [])
    .map((pattern) => columns.filter((_, at) => pattern.test(keys[at] ?? "")))
    .filter((group) => group.length > 0);
}

/** The roles that these headers name, whatever is below them. */
export function usualRoles(headers: readonly string[]): Role[] {
  const keys = headers.map(bareKey);
  const isNamed = (role: Role): boolean =>
    USUAL[role]?.some((pattern) => keys.some((key) => pattern.test(key))) ?? false;
  return (Object.keys(USUAL) as Role[]).filter(isNamed);
}

/** -1 if there is none. */
export function columnNamed(headers: readonly string[], name: string): number {
  const exact = headers.indexOf(name);
  return exact >= 0 ? exact : headers.map(headerKey).indexOf(headerKey(name));
}
