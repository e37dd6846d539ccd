import { addTo } from "../../../base/groups.ts";
import { emailAlias, nameAlias } from "../../storage/keys.ts";
import { isOwnId } from "../ids.ts";
import type { Directory } from "./directory.ts";
import { areRelated, isOneAFirm, looseKey, tellingWords } from "./names.ts";
import type { Payer } from "./payer.ts";

/** A payer whose email does not say who they are, because an unrelated name has it too. */
export interface Stranger {
  /** The name that keeps the email. Null if it only fills a cell, and is nobody's. */
  readonly owner: string | null;
}

export type Strangers = ReadonlyMap<Payer, Stranger>;

const FILLER =
  /^(no|none|n\.?a|null|unknown|noone|nobody|x+|test|no[-_.]?(e?-?mail|reply|address))@/i;
/** Two may be a couple, or one person and their firm. */
const FEWEST_ON_A_FILLER = 3;

/** Sorts names into households, stopping once there are too many for one email. */
function householdsOf(names: readonly string[]): string[] {
  const heads: string[] = [];
  for (const name of names) {
    if (!heads.some((head) => areRelated(head, name))) heads.push(name);
    if (heads.length === FEWEST_ON_A_FILLER) break;
  }
  return heads;
}

function isNamedIn(email: string, name: string): boolean {
  const [mailbox = ""] = email.toLowerCase().split("@");
  return tellingWords(name).some((word) => word.length > 2 && mailbox.includes(word));
}

/** The name that is most like the email comes first, so that the order of rows decides nothing. */
function byLikeness(names: readonly string[], email: string): string[] {
  const isInEmail = (name: string): boolean => isNamedIn(email, name);
  const sorted = names.toSorted();
  return [...sorted.filter(isInEmail), ...sorted.filter((name) => !isInEmail(name))];
}

function* strangersOn(
  email: string,
  payers: readonly Payer[],
  directory: Directory,
): Generator<[Payer, Stranger]> {
  const holder = directory.byEmail(email);
  const known = holder && !holder.details.name.includes("@") ? [holder.details.name] : [];
  const others = payers.filter(
    ({ name }) => !known.includes(name) && !(holder && directory.byKey(nameAlias(name)) === holder),
  );
  const names = others.map(({ name }) => name);
  if (names.length === 0) return;
  const all = [...known, ...byLikeness(names, email)];
  const [owner = "", ...rivals] = householdsOf(all);
  const isFiller = FILLER.test(email)
    ? new Set(all.map(looseKey)).size > 1
    : rivals.length + 1 === FEWEST_ON_A_FILLER;
  for (const payer of others) {
    const isCouple = isNamedIn(email, owner) && isNamedIn(email, payer.name);
    if (isFiller) yield [payer, { owner: null }];
    else if (isOneAFirm(owner, payer.name) || (!isCouple && !areRelated(owner, payer.name)))
      yield [payer, { owner }];
  }
}

export function findStrangers(
  payers: readonly Payer[],
  directory: Directory,
): Map<Payer, Stranger> {
  const byEmail = new Map<string, Payer[]>();
  for (const payer of payers) {
    const { name, email, account } = payer;
    const isKnown = account !== null && (isOwnId(account) || directory.byKey(account));
    if (email === null || name === "" || name.includes("@") || isKnown) continue;
    addTo(byEmail, emailAlias(email), payer);
  }
  const strangers = new Map<Payer, Stranger>();
  for (const [key, sharing] of byEmail) {
    const [{ name, email }] = sharing as [Payer];
    if (sharing.length === 1 && (directory.byKey(key)?.details.name ?? name) === name) continue;
    for (const found of strangersOn(email as string, sharing, directory)) strangers.set(...found);
  }
  return strangers;
}
