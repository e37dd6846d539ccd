import { type Diff, diffSheet } from "./diff.ts";
import type { Row } from "./rows.ts";
import { changedFields, dayOf, differ, isMoney, type RowField, type Said } from "./said.ts";
import type { Source, StoredRow } from "./stored.ts";

// What is this sheet? The bytes can show which source it is like, and not always what it means.

/** The whole list, a later stretch of the same account, or other gifts. */
export const SHEET_KINDS = ["copy", "download", "new"] as const;
export type SheetKind = (typeof SHEET_KINDS)[number];

export interface Sheet {
  readonly rows: readonly Row[];
  readonly name: string;
  /** Those that it has columns for. Of any other it says nothing. */
  readonly fields: readonly RowField[];
  /** False if a column called only "ID" may just number the rows. */
  readonly idsTellApart: boolean;
}

/** The source that the sheet is most like, and any others that it holds besides. */
export function nearSources(sources: readonly Source[], sheet: Sheet): Source[] {
  const counts = sheet.rows.some(isMoney) ? isMoney : (): boolean => true;
  const all = sheet.rows.filter(counts);
  const compare = (source: Source, rows: readonly Row[]) => {
    const stored = source.rows.filter(counts);
    const { pairs, equal, added } = diffSheet(rows, stored, sheet.idsTellApart);
    const isNamed = [source.name, source.fileName].includes(sheet.name);
    return { source, pairs, equal, added, isNamed, size: stored.length };
  };
  const [first, ...others] = sources
    .map((source) => compare(source, all))
    .filter(({ pairs, equal, isNamed, size }) => {
      const isHalfAlike = pairs.size > 0 && pairs.size * 2 >= Math.min(size, all.length);
      return equal > 0 || isNamed || isHalfAlike;
    })
    .reverse()
    .sort(
      (a, b) =>
        b.equal - a.equal ||
        Number(b.isNamed && b.equal === 0) - Number(a.isNamed && a.equal === 0) ||
        b.pairs.size - a.pairs.size ||
        Number(b.isNamed) - Number(a.isNamed) ||
        a.size - b.size,
    );
  if (!first) return [];
  const near = [first.source];
  let rest = first.added;
  for (const { source } of others) {
    const { pairs, equal, added, size } = compare(source, rest);
    // Another week of the same givers is alike too, and is no part of this sheet.
    const sharesDay = equal > 0 || [...pairs].some(([row, old]) => dayOf(row) === dayOf(old));
    if (!sharesDay || pairs.size * 2 < size) continue;
    near.push(source);
    rest = added;
  }
  return near;
}

/** The first and the last day. Undefined if no row has one. */
export function spanOf(rows: readonly Said[]): [string, string] | undefined {
  const days = [...new Set(rows.map(dayOf))].filter(Boolean).sort();
  return days[0] ? [days[0], days.at(-1) as string] : undefined;
}

/** The stored rows that are inside the sheet's own dates. */
export function insideDates(sheet: Sheet, stored: readonly StoredRow[]): StoredRow[] {
  const [first = "9", last = ""] = spanOf(sheet.rows) ?? [];
  return stored.filter((old) => dayOf(old) >= first && dayOf(old) <= last);
}

export function diffAs(
  kind: SheetKind,
  sheet: Sheet,
  stored: readonly StoredRow[],
): Diff<Row, StoredRow> {
  if (kind !== "download") return diffSheet(sheet.rows, stored, sheet.idsTellApart);
  const rows = [...insideDates(sheet, stored), ...stored.filter((old) => !dayOf(old))];
  const diff = diffSheet(sheet.rows, rows, sheet.idsTellApart);
  return { ...diff, gone: diff.gone.filter(dayOf) };
}

/** Whether the sheet only adds to what it is diffed with. A row that counted for nothing may go. */
export function onlyAdds({ pairs, gone }: Diff<Row, StoredRow>, sheet: Sheet): boolean {
  const counts = (old: StoredRow): boolean => old.state === "booked" || old.state === "linked";
  if (gone.some((old) => isMoney(old) && (counts(old) || old.oldImport))) return false;
  const renumbered: StoredRow[] = [];
  for (const [row, old] of pairs) {
    if (isMoney(row) && changedFields(old, row, sheet.fields).length > 0) return false;
    if (sheet.idsTellApart && differ(row.ref, old.ref)) renumbered.push(old);
  }
  // An equal row under another id is another payment, unless the ids have only moved.
  const ids = new Set(renumbered.length > 0 ? sheet.rows.map(({ ref }) => ref) : []);
  return renumbered.every(({ ref }) => ids.has(ref));
}
