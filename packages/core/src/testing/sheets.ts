// A volunteer's sheet, and the ways in which it is mended between two imports.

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
  /** What became of it since the last import, if anything. */
  state?: "new" | "mended";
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

/** Rows in the order of their dates, which lie in the 30 days of one month of the year. */
export function newRows(count: number, month: number, random: Random): SheetRow[] {
  const days = Array.from({ length: count }, () => month * 30 + random(30)).sort((a, b) => a - b);
  return days.map((day) => ({
    name: pick(NAMES, random),
    date: dateOn(day),
    dollars: pick(AMOUNTS, random),
    fund: pick(FUNDS, random),
    state: "new",
  }));
}

/** One of the donor, the date and the amount gets a value that no other row has. */
export function mended(row: SheetRow, serial: number, random: Random): SheetRow {
  const changes = [
    {
      name: `${pick(["Gus", "Ann"], random)} ${"Abcdefghijklmnopqrstuvwxyz".slice(0, 2 + serial)}`,
    },
    { date: dateOn(pick([-700, 130, 4000], random) + serial) },
    { dollars: 300 + serial },
  ];
  return { ...row, ...pick(changes, random), state: "mended" };
}

export function sheetText(rows: readonly SheetRow[]): string {
  const lines = rows.map(({ name, date, dollars, fund }) => [name, date, dollars, fund].join());
  return ["Name,Date,Amount,Fund", ...lines].join("\n");
}
