import { Refusal } from "../../base/refusal.ts";
import { capitalized, printable, quote } from "../../base/text.ts";
import { isFirm } from "../../book/sources/donors/names.ts";
import type { GiftRow } from "../../book/sources/rows.ts";
import {
  FAILED,
  NO_GIFT,
  OUR_PAYMENT,
  skipped,
  type Verdict,
} from "../../book/sources/verdicts.ts";
import { statusOf, yesOrNo } from "../cells/meanings.ts";
import { doubtOfWord, type Line, type Said, type Saying } from "../rows/line.ts";
import { LIKE_A_REFUND, type Status } from "../vocabulary/cells.ts";
import { A_TEST, type Format, type Reading } from "./format.ts";

export const EMPTY = skipped("no donor and no amount");

/** What the cells of one line say. */
interface Facts {
  readonly line: Line;
  readonly said: Said;
  /** None for a word that is not known. */
  readonly status: Status | undefined;
  readonly cents: number;
}

function cited({ header, text }: Saying): string {
  return `its ${printable(header)} is ${quote(text)}`;
}

/** An unknown word is one doubt for all the rows that have it. */
function doubtOfStatus(line: Line): Verdict {
  const [column = "", text] = [line.header("status"), line.text("status")];
  const reason = `${quote(text)} does not say if the money came.`;
  const remedy = { action: "Or take no status column", option: "column", values: ["status="] };
  return { ...doubtOfWord(column, text), reason, column, remedy, isFault: true };
}

/** Money that is promised, or that has failed. */
function asMissing({ line, said, status, cents }: Facts): Reading | undefined {
  const missing = said.awaited ?? said.failed;
  if (!missing && status !== "failed") return undefined;
  // Below zero, a bounced check takes its gift back, unless that gift was skipped as well.
  const hasFailed = said.failed || status === "failed";
  const failure = hasFailed ? `${line.payer()?.name} ${Math.abs(cents)}` : "";
  if (cents < 0 && said.failed && !line.failures.has(failure)) return line.refund(-cents, null);
  line.failures.add(failure);
  const verdict = missing
    ? skipped(`${cited(missing)}, so the money has not come`)
    : line.skipForStatus();
  if (cents <= 0 || said.awaited) return verdict;
  return { ...line.gift(cents), verdict: { ...verdict, kind: FAILED } };
}

/** Goods are in no total. The sheet's value for them is kept in the note. */
function asGoods({ line, said, cents }: Facts): GiftRow | undefined {
  // Stock is money only once it is sold.
  const isUnsold = said.stock && cents === 0 && line.text("benefit") !== "";
  if (!(said.inKind || isUnsold) || cents < 0) return undefined;
  const gift = line.gift(0);
  const worth = cents > 0 ? line.text("amount") : !gift.benefitCents && line.text("benefit");
  const value = worth ? `Valued at ${printable(worth)}` : null;
  const inKind = printable(gift.note ?? (isUnsold ? "Shares" : "Goods or services")).slice(0, 200);
  const notes = [gift.note?.length === inKind.length ? null : gift.note, value];
  const note = notes.filter(Boolean).join("\n") || null;
  return { ...gift, method: null, check: null, feeCents: 0, inKind, note };
}

/** Money going out is a refund, or a payment of ours. Only the book can tell whose it may be. */
function asOutflow({ line, said, cents }: Facts): Reading | undefined {
  const spent = Math.abs(line.cents("spent") ?? 0);
  const isOut = !!said.out || line.isDebit() || (spent > 0 && (cents <= 0 || cents === spent));
  const size = Math.abs(cents) || spent;
  if (size === 0 || !(cents < 0 || isOut || said.refund)) return undefined;
  // In a sheet that is no account, a minus sign alone has always meant a refund.
  const isDebit = isOut && (cents >= 0 || line.isDebit() || line.sheet.hasBalance || spent > 0);
  if (!isDebit && !line.sheet.isAccount) return line.refund(size, null);
  const isRefund = !!(said.refund ?? said.refunded);
  if (isDebit && !isRefund && line.payer() === null) return skipped(OUR_PAYMENT);
  const isLikely = isDebit && !isRefund && !LIKE_A_REFUND.test(line.word("note"));
  return { ...line.refund(size, null), payment: isLikely ? "likely" : "possible" };
}

/** How much of a gift its own row shows as given back. */
function givenBack(line: Line, status: Status | undefined, cents: number): number {
  const written = line.text("refunded");
  if (written === "" && (status ?? "received") === "received") {
    return !line.has("refunded") && line.text("refundDate") !== "" ? cents : 0;
  }
  const flag = /\d/.test(written) ? undefined : yesOrNo(written);
  if (flag || line.word("refunded") === "refunded") return cents;
  const amount = flag === false ? 0 : Math.abs(line.cents("refunded") ?? 0);
  if (amount > 0) return amount;
  if (status === "partly refunded") {
    throw new Refusal("It does not say how much was refunded. Add a Refunded column.", "status");
  }
  return status === "refunded" ? cents : 0;
}

function asGift({ line, said, status, cents }: Facts): GiftRow | undefined {
  if (cents <= 0) return undefined;
  if (said.odd) line.notices.add(`Taken as a gift, though ${cited(said.odd)}`, line.number);
  const gift = line.gift(cents, givenBack(line, said.refunded ? "refunded" : status, cents));
  if (gift.givenBack) return gift;
  const { remark, organization } = gift.payer ?? {};
  if (said.unclear) gift.verdict = doubtOfWord(said.unclear.header, said.unclear.text);
  else if (said.match && gift.payer && !organization && !isFirm(gift.payer.name)) {
    const reason = `${capitalized(cited(said.match))}, so it may be their employer's money, and not their own.`;
    gift.verdict = { ...doubtOfWord(said.match.header, said.match.text), reason };
  } else if (remark) {
    const reason = `Its name has the remark ${quote(remark)}.`;
    gift.verdict = { ...doubtOfWord("name", remark), reason, lasting: false };
  }
  return gift;
}

function asDonor({ line }: Facts): Reading {
  const payer = line.payer();
  return payer ? line.donor(payer) : EMPTY;
}

function read(line: Line): Reading {
  const said = line.said();
  const noGift = said.notGift ?? said.spent;
  if (said.test) return skipped(A_TEST);
  if (noGift && !said.refund) return skipped(`${cited(noGift)}, which is not a gift`, NO_GIFT);
  const status = line.has("status") ? line.interpret("status", statusOf) : "received";
  if (status === "awaited") return line.skipForStatus();
  const facts = { line, said, status, cents: line.cents("amount") ?? 0 };
  const row =
    asMissing(facts) ?? asGoods(facts) ?? asOutflow(facts) ?? asGift(facts) ?? asDonor(facts);
  const isUnclear = !status && "cents" in row && row.verdict.outcome !== "skipped";
  return isUnclear ? { ...row, verdict: doubtOfStatus(line) } : row;
}

/** Any other sheet. Its columns are found by `guessColumns`. */
export const sheet: Format = {
  name: "sheet",
  label: "a plain sheet",
  recognizes: () => true,
  headers: {},
  read,
};
