import { groupedBy } from "../../base/groups.ts";
import { Refusal } from "../../base/refusal.ts";
import { counted } from "../../base/text.ts";
import { type Book, storeOf } from "../../book/book.ts";
import { NO_FUND } from "../../book/funds/find.ts";
import { type GiftQuery, type GiftTotals, listGifts, totalGifts } from "../../book/gifts/query.ts";
import { describeLosses, returnedCents } from "../../book/gifts/refunds.ts";
import { asText, linesHtml, type PrintedPage } from "../../book/print/page.ts";
import type { GiftRecord } from "../../book/types.ts";
import { longDate } from "../../values/date.ts";
import { formatMoney } from "../../values/money.ts";
import { describeGifts } from "../filters/gifts.ts";
import { storedDeposit } from "../forms/deposit.ts";
import { totalsTables } from "../tables.ts";

import { datedPage, type Money, section, tableHtml } from "./page.ts";

/** The bank sees one check, also where it was split between funds. */
function byCheck(gifts: readonly GiftRecord[]): GiftRecord[][] {
  const checks = groupedBy(gifts, ({ id, donorId, check }) => (check ? `${donorId} ${check}` : id));
  return [...checks.values()].flatMap((parts) => {
    const isSplit = new Set(parts.map(({ fund }) => fund)).size === parts.length;
    return isSplit ? [parts] : parts.map((part) => [part]);
  });
}

function cellsOf(parts: readonly GiftRecord[], money: Money): string[] {
  const [{ donorName, inKind, method, check, fund }] = parts as [GiftRecord];
  const how = inKind ? `In kind: ${inKind}` : [method, check].filter(Boolean).join(" ");
  const split = parts
    .map((part) => `${part.fund ?? NO_FUND} ${money(part.amountCents)}`)
    .join(", ");
  const texts = [donorName ?? "(anonymous)", how, parts.length > 1 ? split : (fund ?? "")];
  const cents = parts.reduce((sum, { amountCents }) => sum + amountCents, 0);
  const dates = new Set(parts.map(({ date }) => (date ? `<time>${date}</time>` : "undated")));
  return [[...dates].join(", "), ...texts.map(asText), inKind ? "" : money(cents)];
}

function giftsHtml(lines: readonly GiftRecord[][], totals: GiftTotals, currency: string): string {
  const money: Money = (cents) => formatMoney(cents, currency);
  const rows = lines.map((parts) => cellsOf(parts, money));
  const inLines = lines.length < totals.gifts ? `, in ${counted(lines.length, "line")}` : "";
  const total = [`Total of ${counted(totals.gifts, "gift")}${inLines}`, money(totals.paidCents)];
  const sums = totalsTables(totals, currency).map((table) =>
    section(
      `By ${table.columns[0]?.label.toLowerCase()}`,
      tableHtml(table, ["Total", money(totals.paidCents)]),
    ),
  );
  const returned = lines.flat().reduce((sum, gift) => sum + returnedCents(gift), 0);
  const losses = describeLosses(totals.paidCents - totals.totalCents, returned, money);
  const banked = `<p>After ${money(totals.feeCents)} in fees, ${money(totals.paidCents - totals.feeCents)} went to the bank.</p>`;
  return `${linesHtml({ headers: ["Date", "Donor", "Method", "Fund", "Amount"], figures: 1, rows, total })}
${totals.feeCents > 0 ? banked : ""}
${losses && `<p>Since then: ${losses}, which leaves ${money(totals.totalCents)}.</p>`}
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
  const subject = describeGifts(book, { ...query, deposit: "" });
  const title = [query.deposit ? `Deposit slip: ${query.deposit}` : "Gifts", subject]
    .filter(Boolean)
    .join(", ");
  const signatures =
    '<div class="side-by-side signatures"><p>Counted by</p><p>Checked by</p></div>';
  const gifts = query.sort === "amount" ? items : items.toReversed();
  const date = query.deposit && storedDeposit(book, { name: query.deposit })?.date;
  const lines = query.deposit ? byCheck(gifts) : gifts.map((gift) => [gift]);
  const body =
    (date ? `<p>The deposit of ${longDate(date)}.</p>` : "") + giftsHtml(lines, totals, currency);
  return {
    ...datedPage(book, title, body + (query.deposit ? signatures : "")),
    summary: `Made the ${query.deposit ? "deposit slip" : "list"} of ${counted(totals.gifts, "gift")}, ${money(totals.paidCents)} in all.`,
  };
}
