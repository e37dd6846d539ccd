import { capitalized, printable, quote } from "../../base/text.ts";
import type { MoneyRow } from "../../book/sources/rows.ts";
import { doubt, FAILED, NO_GIFT, skipped, type Verdict } from "../../book/sources/verdicts.ts";
import { TAKEN_BACK } from "../vocabulary/cells.ts";
import { wordsOf } from "../vocabulary/patterns.ts";
import type { Saying } from "./cells.ts";
import type { LineResult } from "./format.ts";
import type { FileLine } from "./line.ts";

// What follows from a line's status, type and marks, in every format.

export function cited({ header, text }: Saying): string {
  return `its ${printable(header)} is ${text ? quote(text) : "empty"}`;
}

/** One answer holds for every row with this word, in later files too. */
export function doubtOfWord(saying: Saying): Verdict {
  const words = wordsOf(saying.text);
  const reason = `${capitalized(cited(saying))}, ${saying.text ? "which" : "so it"} may not be a gift.`;
  const kind = `${wordsOf(saying.header)}:${words.slice(0, 40)}`;
  return { ...doubt(kind, reason), lasting: true, mayHaveFailed: TAKEN_BACK.test(words) };
}

/** Below zero, a bounced check takes its gift back, unless that gift was skipped as well. */
function asFailed(line: FileLine, failed: Saying, verdict: Verdict): LineResult {
  const cents = line.cents("amount") ?? 0;
  const failure = `${line.payer()?.name} ${Math.abs(cents)}`;
  const isStatus = failed.header === line.header("status");
  if (cents < 0 && !isStatus && !line.failures.has(failure)) return line.refund(-cents, null);
  line.failures.add(failure);
  return cents > 0 ? { ...line.gift(cents), verdict: { ...verdict, kind: FAILED } } : verdict;
}

/** What the line is, if its words alone settle that. */
export function readByWords(line: FileLine): LineResult | undefined {
  const { test, fee, notGift, spent, refund, awaited, failed } = line.said();
  if (test) return skipped("a test, not a gift");
  if (fee) line.addFee(line.ref("group") ?? line.ref("giftId"), -(line.cents("amount") ?? 0));
  const [noGift, missing] = [fee ?? notGift ?? spent, awaited ?? failed];
  if (noGift && !refund) return skipped(`${cited(noGift)}, which is not a gift`, NO_GIFT);
  if (!missing) return undefined;
  const verdict = skipped(`${cited(missing)}, so the money has not come`);
  return awaited ? verdict : asFailed(line, missing, verdict);
}

/** What its words leave open. */
export function doubtByWords(line: FileLine, row: MoneyRow): Verdict | undefined {
  const said = line.said();
  if (said.unknown) {
    const reason = `Kermis does not know if ${quote(said.unknown.text)} means that the money came.`;
    const remedy = { action: "Or take no status column", option: "column", values: ["status="] };
    return {
      ...doubtOfWord(said.unknown),
      reason,
      column: said.unknown.header,
      remedy,
      isFault: true,
    };
  }
  if (row.kind !== "gift" || row.givenBack) return undefined;
  const work = row.inKind && (said.services ?? said["mentions services"]);
  if (!work) return said.unclear && !row.inKind ? doubtOfWord(said.unclear) : undefined;
  const reason = `${capitalized(cited(work))}. Time and services belong on no statement, so take it only if it is goods.`;
  return { ...doubtOfWord(work), reason };
}
