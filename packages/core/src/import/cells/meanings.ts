import { among, whole } from "./words.ts";

/** What a word in a row says of the row's money. */
export type Meaning =
  | "gift"
  | "inKind"
  | "refund"
  /** A gift that has been given back. */
  | "refunded"
  | "failed"
  | "awaited"
  | "test"
  /** Money going out: a payment of ours, or a refund. */
  | "out"
  | "spent"
  | "notGift"
  /** It may or may not be a gift. */
  | "unclear"
  /** It is probably said of something else, but worth a look. */
  | "odd";

export const MONEY_IN = whole("credit|cr|crdt|(money |paid )?in|incoming|inflow|bij|haben|credito");
export const MONEY_OUT = whole(
  "(ach |pos )?debit|dr|db|dbit|(money |paid )?out|outgoing|outflow|af|soll|debito",
);

export const BALANCE_LABEL =
  "(balance )?(brought|carried) forward|balance (forward|[bc] ?f(wd)?)|(opening|closing|starting|beginning|ending) balance";

/** The first that fits counts. */
const MEANINGS: readonly [Meaning, RegExp][] = [
  [
    "inKind",
    among(
      "in ?kind|non ?monetary|gik|(donated )?goods$|donated (services|items)|volunteer (hours|time)|sachspende|en nature",
    ),
  ],
  [
    "test",
    whole("(test(ing)?|sandbox|demo)( (mode|only|data|payment|donation|gift|transaction))?"),
  ],
  ["failed", among("void(ed)?|bounced|nsf|declined|failed|deleted|cancell?ed|storniert")],
  ["refunded", whole("(fully )?(refunded|reversed|returned|charged back)")],
  ["refund", among("refund|charge ?back|reversal|returned (check|cheque|item|payment)")],
  [
    "gift",
    among("pledge (payment|pmt|installment)|(payment|paid) (on|of|to) pledge|hard credit|^hard$"),
  ],
  [
    "notGift",
    among(
      "(soft|recognition) ?credit(ed|s)?|^soft$|^pledged?$|^promised?$|(opening|closing|starting) balance|^interest",
      "^cash (in|out)$|top ?up|add(ed)? (funds|cash|money)|payout|conversion",
      "(internal|account|own) transfer|transfer (from|to) (savings|checking|bank)",
    ),
  ],
  [
    "spent",
    among(
      "expenses?|expenditures?|withdrawals?|^purchase$|^bill( payment)?$|^sent|sent$|spent|spend",
      "^(bank |service |processing )?fees?$|ausgabe|depense|gasto",
    ),
  ],
  ["out", MONEY_OUT],
  ["out", among("disbursement|reimbursement")],
  [
    "unclear",
    among(
      "invoiced?|billed|journal|credit (memo|note)|estimate|quote|statement charge|loan",
      "adjustment|write ?off|duplicate|commitment|pledged?|promised?|^payroll$|non ?cash",
    ),
  ],
  ["gift", MONEY_IN],
  [
    "gift",
    among(
      "donations?|gifts?|contributions?|payments?|deposit|credit|income|received?|receipt|spende|dons?",
      "payroll|tithes?|offerings?|grants?|sponsor(ship)?|bequest|legacy|match(ing|ed)?|collection|appeal",
      "recurring|regular|monthly|weekly|quarterly|annual|yearly|one ?(time|off)|single|subscription",
      "memorial|memory|honou?r|tribute|general|(un)?restricted|major|fund|giving|daf|anonymous",
      "individual|person(al)?|family|corporate|business|organi[sz]ation|foundation",
      "online|offline|cash|zelle|ach|wire|pay ?pal|venmo|card|p2p",
    ),
  ],
];

export function meaningOf(words: string): Meaning | undefined {
  return MEANINGS.find(([, pattern]) => pattern.test(words))?.[0];
}

const SAID_IN_A_NOTE =
  /^((check|cheque|payment|gift) )?(void(ed)?|bounced|nsf|refunded|in ?kind|soft credit|duplicate(?! (receipt|letter)))\b|^test( (payment|donation|gift|transaction))?$|\bdo not count\b/;
const NOT_YET_GIVEN =
  /^(pledged|promised|pledge only|unpaid)$|^((pledged?|promised) )?(but )?not (yet )?(paid|received)\b/;

/** Whether free text, such as a note, says that its row may be no gift. */
export function speaksOfMoney(words: string): boolean {
  return SAID_IN_A_NOTE.test(words) || NOT_YET_GIVEN.test(words);
}
