import { grouped } from "../../base/text.ts";
import type { Book } from "../../book/book.ts";
import { localDate, twoDigits } from "../../values/date.ts";
import { formatMoney } from "../../values/money.ts";
import type { ListColumn, Target } from "./blocks.ts";

// Columns and cells that several lists have.

export const DATE: ListColumn<{ date: string | null }> = {
  label: "Date",
  cell: ({ date }) => date ?? "undated",
};

export const GIFT_COUNT: ListColumn<{ gifts: number }> = {
  label: "Gifts",
  figures: true,
  cell: ({ gifts }) => grouped(gifts),
};

export function idColumn(label: string): ListColumn<{ id: number }> {
  return { label, figures: true, cell: ({ id }) => `#${id}` };
}

/** A cell is empty for null. */
export function moneyColumn<Item>(
  book: Book,
  label: string,
  centsOf: (item: Item) => number | null,
): ListColumn<Item> {
  const { currency } = book.settings();
  const cell = (item: Item): string => {
    const cents = centsOf(item);
    return cents === null ? "" : formatMoney(cents, currency);
  };
  return { label, figures: true, cell };
}

export function totalColumn(book: Book): ListColumn<{ totalCents: number }> {
  return moneyColumn(book, "Total", ({ totalCents }) => totalCents);
}

export function donorPage(id: number | null): Target | undefined {
  return id ? { to: "donors", id } : undefined;
}

export function localMinute(instant: string): string {
  const moment = new Date(instant);
  return `${localDate(moment)} ${twoDigits(moment.getHours())}:${twoDigits(moment.getMinutes())}`;
}
