import { Refusal } from "../../base/refusal.ts";
import { capitalized, printable, quote } from "../../base/text.ts";
import { isFirm } from "../../book/sources/payers/names.ts";
import type { GiftRow, RefundRow, Row } from "../../book/sources/rows.ts";
import { OUR_PAYMENT, skipped, type Verdict } from "../../book/sources/verdicts.ts";
import { yesOrNo } from "../cells/meanings.ts";
import { LIKE_A_REFUND } from "../vocabulary/cells.ts";
import type { FileLine } from "./line.ts";
import { cited, doubtOfWord } from "./words.ts";

// A line of a plain sheet, once its words have not ruled it out.

/** Goods are in no total. The sheet's value for them is kept in the note. */
function asGoods(line: FileLine, cents: number): GiftRow | undefined {
  const said = line.said();
  // Stock is money only once it is sold.
  const isUnsold = said.stock && cents === 0 && line.text("benefit") !== "";
  if (!(said.inKind || said.services || isUnsold) || cents < 0) return undefined;
  const gift = line.gift(0);
  const worth = cents > 0 ? line.text("amount") : !gift.benefitCents && line.text("benefit");
  const value = worth ? `Valued at ${printable(worth)}` : null;
  const inKind = printable(gift.note ?? (isUnsold ? "Shares" : "Goods or services")).slice(0, 200);
  const notes = [gift.note?.length === inKind.length ? null : gift.note, value];
  const note = notes.filter(Boolean).join("\n") || null;
  return { ...gift, method: null, check: null, feeCents: 0, inKind, note };
}

/** Money going out is a refund, or a payment of ours. Only the book can tell whose it may be. */
function asOutflow(line: FileLine, cents: number): RefundRow | Verdict | undefined {
  const [said, { hasBalance, isAccount }] = [line.said(), line.recipe];
  const spent = Math.abs(line.cents("money-out") ?? 0);
  const isOut = !!said.out || line.isDebit() || (spent > 0 && (cents <= 0 || cents === spent));
  const size = Math.abs(cents) || spent;
  if (size === 0 || !(cents < 0 || isOut || said.refund)) return undefined;
  // In a sheet that is no account, a minus sign alone means a refund.
  const isDebit = isOut && (cents >= 0 || line.isDebit() || hasBalance || spent > 0);
  if (!isDebit && !isAccount) return line.refund(size, null);
  const isRefund = !!(said.refund ?? said.refunded);
  if (isDebit && !isRefund && line.payer() === null) return skipped(OUR_PAYMENT);
  const isLikely = isDebit && !isRefund && !LIKE_A_REFUND.test(line.word("note"));
  return { ...line.refund(size, null), payment: isLikely ? "likely" : "possible" };
}

/** How much of a gift its own row shows as given back. */
function givenBack(line: FileLine, cents: number): number {
  const [said, written] = [line.said(), line.text("refunded")];
  const flag = /\d/.test(written) || written === "" ? undefined : yesOrNo(written);
  if (flag || line.word("refunded") === "refunded") return cents;
  const amount = flag === false ? 0 : Math.abs(line.cents("refunded") ?? 0);
  if (amount > 0) return amount;
  if (said["partly refunded"])
    throw new Refusal("It does not say how much was refunded. Add a Refunded column.", "status");
  return said.refunded || (!line.has("refunded") && line.text("refundDate")) ? cents : 0;
}

function asGift(line: FileLine, cents: number): GiftRow {
  const { odd, match } = line.said();
  if (odd) line.notices.add(`Taken as a gift, though ${cited(odd)}`, line.number);
  // Beside a converted amount, a refund and a fee are still in the other currency.
  const written = (line.has("converted") && line.cents("amount")) || cents;
  const gift = line.gift(cents, Math.round(givenBack(line, written) * (cents / written)));
  if (cents !== written) gift.feeCents = 0;
  if (gift.givenBack || !gift.payer) return gift;
  const { remark, organization, name } = gift.payer;
  if (match && !organization && !isFirm(name)) {
    const reason = `${capitalized(cited(match))}, so it may be their employer's money, and not their own.`;
    gift.verdict = { ...doubtOfWord(match), reason };
  } else if (remark) {
    const reason = `Its name has the remark ${quote(remark)}.`;
    gift.verdict = { ...doubtOfWord({ header: "name", text: remark }), reason, lasting: false };
  }
  return gift;
}

export function readSheetLine(line: FileLine): Row | Verdict {
  const cents = line.convertedCents() ?? line.cents("amount") ?? 0;
  const money =
    asGoods(line, cents) ?? asOutflow(line, cents) ?? (cents > 0 && asGift(line, cents));
  if (money) return money;
  const payer = line.payer();
  return payer ? line.donor(payer) : skipped("no donor and no amount");
}
