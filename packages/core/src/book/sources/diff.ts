import { areTwoPayments, issuerOf } from "./ids.ts";
import { Pairing, type Rule } from "./pairing.ts";
import { contactOf, dayOf, differ, type Said, valueIn, whoOf } from "./said.ts";

// A file against the rows that its source had. It never looks at the gifts.

export interface Diff<New, Old> {
  /** Each row of the file that the source has, with what it was. */
  readonly pairs: ReadonlyMap<New, Old>;
  /** How many of those have the donor, date and amount that they had. */
  readonly equal: number;
  readonly added: readonly New[];
  readonly gone: readonly Old[];
}

/** The status of a row that the file itself says is no gift. */
export const VOID = "void";

const amountOf = (row: Said): string => `${row.cents || (row.inKind ?? "")}`;
const mainOf = (row: Said): string => `${row.kind}\t${whoOf(row)}\t${dayOf(row)}\t${amountOf(row)}`;

/** No key if a part is blank. */
function keyOf(row: Said, ...parts: (string | null | undefined)[]): string | null {
  return parts.every(Boolean) ? `${row.kind}\t${parts.join("\t")}` : null;
}

const TELLING = ["name", "email", "envelope", "status", "fund", "check", "note"] as const;

function areIdentical(one: Said, other: Said): boolean {
  const isSame = (field: (typeof TELLING)[number]): boolean =>
    valueIn(one, field) === valueIn(other, field);
  if (one.kind !== other.kind || one.ref !== other.ref || one.text !== other.text) return false;
  return one.cents === other.cents && dayOf(one) === dayOf(other) && TELLING.every(isSame);
}

/** Rows that have not changed. A void row is nothing else, so voiding one is as deleting it. */
function unchanged<New extends Said, Old extends Said>(
  rows: readonly New[],
  stored: readonly Old[],
): Pairing<New, Old> {
  const pairing = new Pairing(rows, stored)
    .inOrder(areIdentical)
    .by({ key: ({ text }) => text })
    .by({
      key: (row) =>
        (!row.text &&
          [mainOf(row), row.ref, ...TELLING.map((field) => valueIn(row, field))].join()) ||
        null,
    });
  pairing.left = pairing.left.filter(({ status, kind }) => status !== VOID && kind !== "unread");
  return pairing;
}

function diffOf<New extends Said, Old>(
  rows: readonly New[],
  { pairs, right }: Pairing<New, Old>,
  equal: number,
): Diff<New, Old> {
  return { pairs, equal, added: rows.filter((row) => !pairs.has(row)), gone: right };
}

/** Rows with one check number are paired first, so two that both have one differ in it. */
const EQUAL: readonly Rule<Said, Said>[] = [
  (row: Said) => keyOf(row, mainOf(row), row.check),
  (row: Said) => keyOf(row, mainOf(row), contactOf(row), row.fund),
  (row: Said) => keyOf(row, mainOf(row), contactOf(row)),
  mainOf,
].map((key) => ({
  key,
  fits: (row, old) => !differ(row.fund, old.fund) && !differ(row.check, old.check),
  trait: ({ fund, check }) => `${fund} ${!check}`,
}));

/** The closest likeness comes first. Pairing these only keeps a gift's number, and moves no total. */
const ALIKE: readonly ((row: Said) => string | null)[] = [
  mainOf,
  (row) => keyOf(row, contactOf(row), `on ${dayOf(row)}`, `of ${amountOf(row)}`),
  (row) => keyOf(row, whoOf(row), dayOf(row)),
  (row) => keyOf(row, dayOf(row), amountOf(row)),
  (row) => keyOf(row, whoOf(row), amountOf(row)),
];

export function diffSheet<New extends Said, Old extends Said>(
  rows: readonly New[],
  stored: readonly Old[],
  idsTellApart: boolean,
): Diff<New, Old> {
  const pairing = unchanged(rows, stored);
  for (const rule of EQUAL) pairing.by(rule);
  const equal = pairing.pairs.size;
  if (pairing.right.length === 0) return diffOf(rows, pairing, equal);
  const byDate = (one: Said, other: Said): number => dayOf(one).localeCompare(dayOf(other));
  pairing.left = pairing.left.toSorted(byDate);
  pairing.right = pairing.right.toSorted(byDate);
  const idOf = ({ ref }: Said): string | null => (idsTellApart ? ref : null);
  for (const key of ALIKE) pairing.by({ key: (row) => keyOf(row, idOf(row), key(row)) });
  for (const key of ALIKE) {
    pairing.by({
      key,
      fits: (row, old) => !idOf(row) || !old.ref,
      trait: (row) => `${!idOf(row)}`,
    });
  }
  return diffOf(rows, pairing, equal);
}

/** A platform's rows are known by id, or as equal where their ids are missing or of another kind. */
export function diffPlatform<New extends Said, Old extends Said>(
  rows: readonly New[],
  stored: readonly Old[],
): Diff<New, Old> {
  const pairing = unchanged(rows, stored)
    .by({ key: (row) => keyOf(row, row.ref, amountOf(row)) })
    .by({ key: (row) => keyOf(row, row.ref) });
  for (const key of ALIKE.slice(0, 2)) {
    pairing.by({
      key,
      fits: (row, old) => !areTwoPayments(row.ref, old.ref),
      trait: ({ ref }) => issuerOf(ref),
    });
  }
  // Nothing goes for being absent from a download.
  return { ...diffOf(rows, pairing, pairing.pairs.size), gone: [] };
}
