import { methodOf } from "./methods.ts";
import { among, whole, wordsOf } from "./words.ts";

export type Status = "received" | "awaited" | "failed" | "refunded" | "partly refunded";

const RECEIVED = [
  "paid|paid in full|complete|completed|succeeded|success|successful|received|cleared|settled",
  "deposited|banked|reconciled|posted|processed|confirmed|approved|captured|recorded|collected",
  "(closed )?won|done|ok|yes|y|x|true|active|bezahlt|paye|betaald|pagado",
].join("|");

const MEANINGS: readonly [Status, RegExp][] = [
  ["received", whole(`((payment|gift|check|cheque|funds|fully) )?(${RECEIVED})( (by|via|on) .*)?`)],
  [
    "refunded",
    whole("((fully|payment) )?(refund(ed)?|returned|reversed|charge(d )?back|erstattet)"),
  ],
  ["partly refunded", /^part(ial|ially|ly) refund/],
  [
    "failed",
    /fail|declin|denied|cancel|void|bounc|reject|expired|abandon|lost|annul|storn|\bnsf\b/,
  ],
  [
    "awaited",
    /pending|pledge|promis|unpaid|incomplete|uncaptured|processing|await|outstanding|scheduled|overdue|in progress|ausstehend|attente|pendiente|^(n|false)$|\b(not|no|due|hold|open|offen)\b/,
  ],
];

/** What we owe the donor, as against what they gave. */
export const PAPERWORK = among(
  "thank(s|ed)?|thankyou|ty|ack|acknowledg[a-z]*|receipt(ed|s)?|letters?|e?mail(ed)?|gift aid",
);

/** As in "Paid (check)" and "Paid - 3/14". */
function isDetail(words: string): boolean {
  return (
    (/^[\d ]+$/.test(words) || methodOf(words) !== undefined) &&
    !MEANINGS.some(([, pattern]) => pattern.test(words))
  );
}

/** What a plain sheet's status says of the money. "Paid, not thanked" says that it came. */
export function statusOf(text: string): Status | undefined {
  const clauses = text.split(/[,;(]| [-–/&] | (?:but|and) /i).map(wordsOf);
  const said = clauses
    .filter((words, at) => words !== "" && (at === 0 || !isDetail(words)))
    .flatMap((words) => {
      if (!PAPERWORK.test(words)) return [MEANINGS.find(([, pattern]) => pattern.test(words))?.[0]];
      // "Unpaid no receipt" still speaks of the money.
      return /unpaid|not (paid|received)|pledge|bounc|void|refund/.test(words) ? [undefined] : [];
    });
  const news = said.find((status) => status !== undefined && status !== "received");
  // "Paid, not deposited" could go either way.
  if (news === "awaited" && said.includes("received")) return undefined;
  return news ?? (said.includes(undefined) ? undefined : "received");
}
