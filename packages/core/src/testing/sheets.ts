// A volunteer's sheet, and every way in which it is edited between two imports.

import { dateOn } from "./ledgers.ts";

const NAMES = ["Ann Lee", "Bo Ray", "Cy Dunn", "Di Moe", "Zoë Roy", "Ed Fox", "Flo Kim", ""];
const AMOUNTS = [10, 20, 20, 25, 50, 50, 100, 250];
const FUNDS = ["Roof", "Youth", ""];

export type Random = (count: number) => number;

export interface SheetRow {
  name: string;
  date: string;
  dollars: number;
  fund: string;
  note: string;
  status: string;
}

export function randomOf(seed: number): Random {
  let state = seed * 7919;
  return (count) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % count;
  };
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[random(items.length)] as Item;
}

export function newRows(count: number, random: Random): SheetRow[] {
  return Array.from({ length: count }, () => ({
    name: pick(NAMES, random),
    date: random(15) === 0 ? "" : dateOn(random(pick([3, 90], random))),
    dollars: pick(AMOUNTS, random),
    fund: pick(FUNDS, random),
    note: pick(["", "", "for Jo"], random),
    status: random(12) === 0 ? "failed" : "paid",
  }));
}

/** Any of its cells get another value, a blank or 0 included. */
function mended(row: SheetRow, random: Random): SheetRow {
  const other = { ...newRows(1, random)[0], ...(random(10) === 0 && { dollars: 0 }) };
  return { ...row, ...Object.fromEntries(Object.entries(other).filter(() => random(3) === 0)) };
}

/** No row is spared: not the first, the last, or all of them. */
export function edited(rows: readonly SheetRow[], random: Random): SheetRow[] {
  const later = (date: string) =>
    date && dateOn((Date.parse(date) - Date.parse(dateOn(0))) / 86_400_000 + 7);
  const edits = [
    () => rows.map((row) => (random(3) === 0 ? mended(row, random) : row)),
    () => rows.map((row) => mended(row, random)),
    () => rows.map((row) => ({ ...row, date: later(row.date) })),
    () => rows.filter(() => random(3) > 0),
    () => rows.slice(random(rows.length + 1)),
    () => rows.slice(0, random(rows.length + 1)),
    () => [...rows, ...rows.filter(() => random(4) === 0)],
    () => [...rows, ...newRows(1 + random(5), random)],
  ];
  const result = pick(edits, random)();
  if (result.length === 0) return newRows(1, random);
  return random(2) === 0 ? edited(result, random) : result;
}

export function sheetText(rows: readonly SheetRow[]): string {
  const lines = rows.map((it) =>
    [it.name, it.date, it.dollars, it.fund, it.note, it.status].join(),
  );
  return ["Name,Date,Amount,Fund,Note,Status", ...lines].join("\n");
}
