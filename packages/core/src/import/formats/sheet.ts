import { Refusal } from "../../base/refusal.ts";
import { printable, quote } from "../../base/text.ts";
import type { GiftEntry, Reading } from "../../book/intake/entries.ts";
import type { Meaning } from "../cells/meanings.ts";
import { type Status, statusOf } from "../cells/statuses.ts";
import { yesOrNo } from "../cells/words.ts";
import type { Row, Said } from "../rows/row.ts";
import { A_TEST, OUR_PAYMENT, skip } from "../rows/skips.ts";
import type { Format } from "./format.ts";

/** How much of a gift its own row marks as given back. */
function givenBack(row: Row, status: Status, cents: number): number {
  const marked = row.text("refunded");
  if (marked === "" && status === "received") {
    const isShownByDate = !row.has("refunded") && row.text("refundDate") !== "";
    return isShownByDate ? cents : 0;
  }
  const flag = /\d/.test(marked) ? undefined : yesOrNo(marked);
  if (flag || row.word("refunded") === "refunded") return cents;
  const amount = flag === false ? 0 : Math.abs(row.cents("refunded") ?? 0);
  if (amount > 0) return amount;
  if (status === "partly refunded") {
    throw new Refusal("It does not say how much was refunded. Add a Refunded column.", "status");
  }
  return status === "refunded" ? cents : 0;
}

function readStatus(row: Row): Status {
  const status = row.has("status") ? row.interpret("status", statusOf) : "received";
  if (status) return status;
  const advice = "Write paid, pending, failed or refunded.";
  const remedy = { action: "Or take no status column", option: "column", values: ["status="] };
  const cause = `${quote(row.text("status"))} does not say if the money came.`;
  throw new Refusal(`${cause} ${advice}`, "status", remedy);
}

function cited({ header, text }: Said): string {
  return `its ${printable(header)} is ${quote(text)}`;
}

/** Goods are in no total. The sheet's value for them is kept in the note. */
function inKind(row: Row, cents: number): GiftEntry {
  const gift = row.gift(0);
  const value = cents > 0 ? `Valued at ${printable(row.text("amount"))}` : null;
  const description = printable(gift.note ?? "Goods or services").slice(0, 200);
  const note = [gift.note?.length === description.length ? null : gift.note, value];
  return {
    ...gift,
    method: null,
    check: null,
    benefitCents: null,
    inKind: description,
    note: note.filter(Boolean).join("\n") || null,
    formerly: { ...gift.formerly, cents },
  };
}

/** Money going out is a refund, or a payment of ours. Only the book can tell whose it may be. */
function readOutflow(row: Row, cents: number, isMarked: boolean, isRefund: boolean): Reading {
  if (!isMarked && !row.isAccount) return row.refund(cents, null);
  if (isMarked && row.payer() === null && !isRefund) return skip(OUR_PAYMENT);
  const soundsLikeOne = isRefund || /refund|return|bounce|nsf|charge ?back/.test(row.word("note"));
  return {
    ...row.refund(cents, null),
    payment: isMarked && !soundsLikeOne ? "likely" : "possible",
  };
}

function read(row: Row): Reading {
  const marks = row.marks();
  const said = (meaning: Meaning): Said | undefined =>
    marks.length === 0 ? undefined : marks.find((mark) => mark.meaning === meaning);
  const noGift = said("notGift") ?? said("spent");
  if (said("test")) return skip(A_TEST);
  if (noGift && !said("refund"))
    return skip(`${cited(noGift)}, which is not a gift`, row.ref("id"));

  const status = readStatus(row);
  const missing = said("awaited") ?? said("failed");
  if (status === "awaited") return row.skipForStatus();
  const cents = row.cents("amount") ?? 0;
  // Below zero, a bounced check takes its gift back, unless that gift was skipped as well.
  const failure = status === "failed" || said("failed") ? `${row.payer()} ${Math.abs(cents)}` : "";
  if (cents < 0 && said("failed") && !row.failures.has(failure)) return row.refund(-cents, null);
  if (status === "failed" || missing) {
    row.failures.add(failure);
    const skipped = missing ? skip(`${cited(missing)}, so the money has not come`) : undefined;
    const hasFailed = cents > 0 && !said("awaited");
    return { ...(skipped ?? row.skipForStatus()), failed: hasFailed ? row.gift(cents) : undefined };
  }
  if (said("inKind") && cents >= 0) return inKind(row, cents);

  const spent = Math.abs(row.cents("spent") ?? 0);
  const isOut = !!said("out") || row.isDebit() || (spent > 0 && (cents <= 0 || cents === spent));
  const size = Math.abs(cents) || spent;
  if (size > 0 && (cents < 0 || isOut || said("refund"))) {
    // In a sheet that is no account, a minus sign has always meant a refund.
    const isMarked = isOut && (cents >= 0 || row.isDebit() || row.sheet.hasBalance || spent > 0);
    return readOutflow(row, size, isMarked, !!(said("refund") ?? said("refunded")));
  }
  if (cents > 0) {
    const odd = said("odd");
    if (odd) row.notices.add(`Taken as a gift, though ${cited(odd)}`, row.line);
    const unclear = said("unclear");
    const back = givenBack(row, said("refunded") ? "refunded" : status, cents);
    if (unclear && back === 0) row.doubtWord(unclear.header, unclear.text);
    const gift = row.gift(cents, back);
    if (back === 0) row.doubtRemark(gift.payer);
    return gift;
  }
  const payer = row.payer();
  if (payer === null) return skip("no donor and no amount");
  return { kind: "donor", line: row.line, payer };
}

/** Any other sheet. Its columns are found by `guessColumns`. */
export const sheet: Format = {
  name: "sheet",
  label: "a plain sheet",
  recognizes: () => true,
  headers: {},
  read,
};
