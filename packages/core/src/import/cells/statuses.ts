export type Status = "received" | "awaited" | "failed" | "refunded" | "partly refunded";

const MEANINGS: readonly [Status, RegExp][] = [
  [
    "received",
    /^(|paid|paid in full|complete|completed|succeeded|success|successful|received|cleared|settled|deposited|posted|processed|confirmed|approved|captured|recorded|done|ok|yes|y|x|true|active|thanked|acknowledged|bezahlt|paye|betaald|pagado)$/,
  ],
  ["refunded", /^(fully )?(refund(ed)?|returned|reversed|charge(d )?back|erstattet)$/],
  ["partly refunded", /^part(ial|ially|ly) refund/],
  ["failed", /fail|declin|denied|cancel|void|bounc|reject|expired|\bnsf\b/],
  [
    "awaited",
    /pending|pledge|promis|unpaid|incomplete|uncaptured|processing|await|outstanding|^(n|false)$|\b(not|no|due|hold|open|offen)\b/,
  ],
];

/** What a plain sheet's status says of the money, given in lower case without punctuation. */
export function statusOf(word: string): Status | undefined {
  return word === "" ? "received" : MEANINGS.find(([, pattern]) => pattern.test(word))?.[0];
}
