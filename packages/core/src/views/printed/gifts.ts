import { Refusal } from "../../base/refusal.ts";
import { counted } from "../../base/text.ts";
import { type Book, storeOf } from "../../book/book.ts";
import { type GiftQuery, type GiftTotals, listGifts, totalGifts } from "../../book/gifts/query.ts";
import { asText, linesHtml, type PrintedPage } from "../../book/print/page.ts";
import type { GiftRecord } from "../../book/types.ts";
import { formatMoney } from "../../donors/money.ts";
import * as giftFilter from "../filters/gifts.ts";
import { totalsTables } from "../tables.ts";

import { datedPage, type Money, section } from "./page.ts";

function giftsHtml(gifts: readonly GiftRecord[], totals: GiftTotals, currency: string): string {
  const money: Money = (cents) => formatMoney(cents, currency);
  const rows = gifts.map((gift) => {
    const how = gift.inKind
      ? `In kind: ${gift.inKind}`
      : [gift.method, gift.check].filter(Boolean).join(" ");
    const texts = [gift.donorName ?? "(anonymous)", how, gift.fund ?? ""].map(asText);
    const date = gift.date ? `<time>${gift.date}</time>` : "undated";
    return [date, ...texts, gift.inKind ? "" : money(gift.amountCents)];
  });
  const total = [`Total of ${counted(totals.gifts, "gift")}`, money(totals.paidCents)];
  const sums = totalsTables(totals, currency).map(({ columns, rows: parts }) => {
    const headers = columns.map(({ label }) => label);
    const lines = {
      headers,
      figures: 1,
      rows: parts.map((cells) => cells.map(asText)),
      total: ["Total", money(totals.paidCents)],
    };
    return section(`By ${headers[0]?.toLowerCase()}`, linesHtml(lines));
  });
  const refunded = totals.paidCents - totals.totalCents;
  return `${linesHtml({ headers: ["Date", "Donor", "Method", "Fund", "Amount"], figures: 1, rows, total })}
${refunded > 0 ? `<p>Of this, ${money(refunded)} has since been refunded, which leaves ${money(totals.totalCents)}.</p>` : ""}
<div class="side-by-side">${sums.join("\n")}</div>`;
}

/** Every gift that fits, with totals by method and by fund. For a deposit, that is its slip. */
export function printedGifts(book: Book, given: GiftQuery): PrintedPage {
  const query = { ...given, limit: undefined, offset: 0 };
  const [{ items }, totals] = storeOf(book).read(
    (sql) => [listGifts(sql, query), totalGifts(sql, query)] as const,
  );
  if (totals.gifts === 0) throw new Refusal("No gift fits, so there is nothing to print.");
  const { currency } = book.settings();
  const money: Money = (cents) => formatMoney(cents, currency);
  const subject = giftFilter.describe(book, { ...query, deposit: "" });
  const title = [query.deposit ? `Deposit slip: ${query.deposit}` : "Gifts", subject]
    .filter(Boolean)
    .join(", ");
  const signatures =
    '<div class="side-by-side signatures"><p>Counted by</p><p>Checked by</p></div>';
  const body = giftsHtml(query.sort === "amount" ? items : items.toReversed(), totals, currency);
  return {
    ...datedPage(book, title, body + (query.deposit ? signatures : "")),
    summary: `Made the ${query.deposit ? "deposit slip" : "list"} of ${counted(totals.gifts, "gift")}, ${money(totals.paidCents)} in all.`,
  };
}
