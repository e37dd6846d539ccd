import type { TaxTreatment } from "../../book/fields/treatment.ts";
import { among, inAnyForm, whole } from "./patterns.ts";

// The words that Kermis knows in a row's cells. They are written in lower case, with no accents or
// punctuation, and with | between them. A platform's own words are in its file in `formats/`.

// A word that is added to one of these is known in a status, a type and a header, and in a note
// that starts with it or says it of the check.
const VOID = "void|voided";
const BOUNCED = "bounced|nsf";
const DECLINED = "declined|failed|cancelled|canceled|storniert";
const GIVEN_BACK = "refunded|reversed|returned|charged back";
const PROMISE = "pledged?|promised?";
const IN_KIND = "in ?kind";
const TEST = "(test|testing|sandbox|demo)";

/** What a word in a row says of the row's money. */
export type Meaning =
  | "gift"
  | "inKind"
  /** Time or work, which is neither money nor goods. A note only mentions it. */
  | "services"
  | "mentions services"
  | "refund"
  /** A gift that has been given back. */
  | "refunded"
  | "partly refunded"
  | "failed"
  | "awaited"
  | "test"
  /** Money going out: a payment of ours, or a refund. */
  | "out"
  | "spent"
  | "notGift"
  /** What a platform kept of another row's money. */
  | "fee"
  /** It may or may not be a gift. */
  | "unclear"
  /** A status that does not say if the money moved. */
  | "unknown"
  /** A gift that matches another. */
  | "match"
  /** It is probably said of something else, but worth a look. */
  | "odd"
  | TaxTreatment;

/** In a row's type, its way of paying or its tax treatment. */
export const KINDS_OF_MONEY: readonly [Meaning, RegExp][] = [
  ["stock", whole("((gift|donation) of )?(stocks?|securities|shares)( (gift|donation|transfer))?")],
  ["advised-fund", whole("(daf|(donor )?advised( fund)?)( (grant|gift|check|daf))?")],
  ["ira", whole("(ira|qcd|qualified charitable)( (qcd|ira|distribution|rollover|gift|check))?")],
  ["not-deductible", whole("(not|non) ?(tax )?deductible")],
  ["deductible", whole("(fully )?(tax )?deductible")],
];

export const MONEY_IN = whole(
  "[ck]redito?|cr|crdt|(money |paid )?in|incoming|inflow|bij|haben|gutschrift|avere|abono",
);
export const MONEY_OUT = whole(
  "(ach |pos )?debit|dr|db|dbit|(money |paid )?out|outgoing|outflow|af|soll|debito|debet|belastung|dare|cargo",
);
/** All that a column has, in the order of the alphabet. */
export const IN_AND_OUT_INITIALS = whole("d k|h s");
/** These may be given, or be what was paid for. */
export const WORK = among("^time$|talent|hours|services|labou?r(?! day)");
export const SERVICES = among(
  "volunteer(ed|ing)|volunteer (hours?|time|work|labou?r|services?)|pro bono",
  `(donated|contributed|professional|legal|free|${IN_KIND}) (services?|time|hours|work)|(gift|donation) of (time|services?)`,
  "(services?|time|hours|work) (donated|given|in kind)|\\d+ (hours|hrs)",
);

/** In a row's type. The first that fits counts. */
export const TYPES: readonly [Meaning, RegExp][] = [
  ...KINDS_OF_MONEY,
  ["services", SERVICES],
  ["inKind", among(IN_KIND, "non ?monetary|gik|sachspende|en nature")],
  ["inKind", among("(donated )?goods$|donated items")],
  ["test", whole(`${TEST}( (mode|only|data|payment|donation|gift|transaction))?`)],
  ["failed", among(VOID, BOUNCED, DECLINED, "deleted")],
  ["refunded", whole(`(fully )?(${GIVEN_BACK})`)],
  ["refund", among("refund|charge ?back|reversal|returned (check|cheque|item|payment)")],
  ["gift", among("pledge (payment|pmt|installment)|(payment|paid) (on|of|to) pledge")],
  ["gift", among("hard credit|^hard$")],
  ["notGift", among(`(soft|recognition) ?credit(ed|s)?|^soft$|^(${PROMISE})$`)],
  ["notGift", among("(opening|closing|starting) balance|^interest|payout|conversion")],
  ["notGift", among("^cash (in|out)$|top ?up|add(ed)? (funds|cash|money)")],
  ["notGift", among("(internal|account|own) transfer|transfer (from|to) (savings|checking|bank)")],
  ["spent", among("expenses?|expenditures?|withdrawals?|spent|spend|ausgabe|depense|gasto")],
  [
    "spent",
    among(
      "^purchase$|^bill( payment)?$|^(payment |money )?sent( p2p| payment)?$|^(bank |service |processing )?fees?$",
    ),
  ],
  ["out", MONEY_OUT],
  ["out", among("disbursement|reimbursement")],
  ["unclear", among("invoiced?|billed|journal|credit (memo|note)|estimate|quote|statement charge")],
  [
    "unclear",
    among(PROMISE, "loan|adjustment|write ?off|duplicate|commitment|^payroll$|non ?cash|sent"),
  ],
  ["unclear", WORK],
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
/** Beside one of those words, these change nothing, as in "ATM withdrawal". */
export const FILLER = whole(
  "transactions?|entry|bank|atm|card|cash|ach|pos|pay ?pal|stripe|p2p|transfer|earned|income|paid|full|partial",
);
/** Nor do these, unless the word speaks of spending: "Void check" is void, and "Check to expenses" unclear. */
export const THE_MONEY = whole(
  "gifts?|donations?|contributions?|payments?|checks?|cheques?|items?|money|funds|deposit|of|a|the|in",
);
/** In a person's row, it may be their employer's money. */
export const MATCH = among("match|matched|matching");
/** Where one of these is a row's type, the other types are set against it. */
export const PLAIN_GIFT = whole(
  "donations?|gifts?|contributions?|payments?|deposit|credit|income|sales receipt|received.*|p2p",
);
export const TRIBUTE = whole("(in )?(honou?r|memory)( of)?|honou?ree|tribute");

const RECEIVED = [
  "paid|paid in full|complete|completed|succeeded|success|successful|received|cleared|settled",
  "deposited|banked|reconciled|posted|processed|confirmed|approved|captured|recorded|collected",
  "(closed )?won|done|ok|yes|y|x|true|active|bezahlt|paye|betaald|pagado",
].join("|");

/** In a status. The first that fits counts. */
export const STATUSES: readonly [Meaning, RegExp][] = [
  ["gift", whole(`((payment|gift|check|cheque|funds|fully) )?(${RECEIVED})( (by|via|on) .*)?`)],
  ["refunded", whole(`((fully|payment) )?(${GIVEN_BACK}|refund|chargeback|erstattet)`)],
  ["partly refunded", /^part(ial|ially|ly) refund/],
  ["failed", inAnyForm(VOID, BOUNCED, DECLINED)],
  ["failed", /\b(denied|reject|expired|abandon|lost|annul|(ge)?storn|unsuccess)/],
  ["awaited", /pending|pledge|promis|unpaid|incomplete|uncaptured|processing|await|outstanding/],
  ["awaited", /scheduled|overdue|in progress|ausstehend|attente|pendiente/],
  ["awaited", among("not|no|due|hold|open|offen|^n$|^false$")],
];
/** Beside a word that says the money has not come, these change nothing. */
export const IN_A_STATUS = whole(
  "yet|on|past|by|to|be|for|still|is|was|has|been|closed|only|out|donor|review|approval|clearance",
  "confirmation|settlement|verification|insufficient|progress|en",
);
/** Statuses that mean the same on every platform. */
export const NOT_COME = whole(
  DECLINED,
  "pending|processing|denied|rejected|expired|voided|incomplete|abandoned",
);
/** What we owe the donor, as against what they gave. */
export const PAPERWORK = among(
  "thank(s|ed)?|thankyou|ty|ack|acknowledg[a-z]*|receipt(ed|s)?|letters?|e?mail(ed)?|gift aid",
);
/** Beside paperwork these still speak of the money, as in "Unpaid no receipt". */
export const BAD_NEWS = inAnyForm(
  VOID,
  BOUNCED,
  "unpaid|not paid|not received|pledge|refund|in the mail|check mail|cheque mail",
);

/** In a note or after a name, where most words mean nothing to us. */
export const NOTE_OF_DOUBT = among(
  `^((check|cheque|payment|gift) )?(${VOID}|${BOUNCED}|${IN_KIND}|refunded|soft credit)`,
  "^((check|cheque|payment|gift) )?duplicate(?! (receipt|letter))",
  `(check|cheque|payment)( \\d+)?( was| has| is)? (${VOID}|${BOUNCED}|returned)`,
  "insufficient funds|returned (check|cheque)|(check|cheque|payment) stopped|stop(ped)? payment",
  "^test( (payment|donation|gift|transaction))?$|do not count|(entered|recorded) in error|^will pay",
  "^(pledged|promised|pledge only|unpaid)$|^((pledged?|promised) )?(but )?not (yet )?(paid|received)",
);
/** In a doubt about a gift, these say that it may have failed or been given back. */
export const TAKEN_BACK = inAnyForm(VOID, BOUNCED, "refund");
/** Anywhere in a row below zero, these say that the bank returned the money unpaid. */
export const RETURNED_UNPAID = among(
  BOUNCED,
  "insufficient funds|returned (check|cheque)|^(deposit(ed)? item returned|returned (deposit(ed)? )?item)|(check|cheque)( \\d+)?( was)? returned",
);
/** In the note of money going out. */
export const LIKE_A_REFUND = inAnyForm(BOUNCED, "refund|return|chargeback|charge back");
/** In a column of no known use, where they may be said of something else. */
export const WEAK_DOUBT = whole("pending|pledged|promised|cancell?ed|declined|returned");
export const STRONG_DOUBT = whole("unpaid|not paid|expenses?|duplicate|non ?cash|iou|waived");
/** In the column of methods, where some sheets put a row's type. */
export const TYPE_AS_METHOD = whole("pledged?|expenses?|withdrawal|purchase|fees?|refund");

export const METHODS = [
  ["card", among("cards?|visa|master ?card|amex|discover|cc|(apple|google) ?pay|carte|karte")],
  ["check", among("checks?|cheques?|chk|chq|ck|scheck|money order")],
  ["other", among("pay ?pal|venmo|cash ?app|stripe|square|online")],
  ["cash", among("cash|coins?|bar|especes|efectivo|contant")],
  ["transfer", among("transfer|bank|ach|eft|wire|zelle|bacs|sepa|standing order")],
  ["transfer", among("direct (debit|deposit)|uberweisung|virement|transferencia")],
  ["card", whole("credit|debit")],
] as const;

const HIDDEN = "(name )?(withheld|not (shared|provided|given|disclosed)( by donor)?)";
/** Tried on a cell as it is written. */
export const ANONYMOUS = new RegExp(
  `^([([]?(anon\\.?|anonymous( donor| giver| gift)?|anonyme?|anoniem|an[oó]nimo|unknown( donor)?|${HIDDEN}|n/a|no name|[-–?]+)[)\\]]? ?){1,2}$`,
  "i",
);
/** Money from many hands, in place of a name. */
export const LOOSE_MONEY = whole(
  "(loose|open|misc|miscellaneous|unidentified) (plate|cash|change|coins?|money|offerings?|collection|donations?)( (cash|offerings?|collection))?",
  "(cash|coins?|plate|bucket|jar|tin|box)( (collection|offerings?|donations?|cash|box|jar))?",
  "(collection|offering|offertory|donations?|tip)( (plate|box|tin|jar|bucket|basket))|various( donors)?",
);

export const YES = whole("y|yes|true|t|x|1|ja|j|oui|si|wahr|vrai|checked");
export const NO = whole("n|no|false|f|0|0 00|nein|nee|non|falsch|faux|unchecked|none|n a|na|null");

const TOTAL = "(grand |sub[- ]?)?totals?|sum|summe|gesamt|totaal|ytd|year to date";
const MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*";
const OF_WHAT = `[\\d/-]+|q\\d|${MONTH}|gifts|donations|amount|raised|received|to date|so far|income`;
const BALANCE =
  "(balance )?(brought|carried) forward|balance (forward|[bc] ?f(wd)?)|(opening|closing|starting|beginning|ending) balance";

/** In a cell as it is written: "Total for the year" and "Ann Lee Total", but not "Total Wine". */
export const TOTAL_LABEL = new RegExp(
  `^((.* )?(sub[- ]?)?totals?|(${TOTAL})(( (${OF_WHAT}))*| (for|of|as of|this|in) .*)|${BALANCE}) ?:?$`,
  "i",
);
export const BANKED = /^(deposit(ed)?|banked|paid|taken) (to|in|into|at) (the )?bank$/i;
/** Words that a row of sums may have, and a donor seldom does. */
export const SUMMARY = among(
  "(sub)?totals?|sum|summe|gesamt[a-z]*|totale|altogether|overall|raised|collected|received|income",
  "takings|proceeds|deposit(ed)?|banked|balance|bottom line|everything|combined|amount",
  "^(all )?(gifts|donations)",
);
/** These are in donors' names too, so they count only in a row that lacks the others' date. */
export const MAYBE_SUMMARY = among("all|net|gross|year|month|average|count|goal|target|money");

export const IN_A_SUMMARY = whole(
  "gifts|giving|grand|bottom|line|so|far|to|date|for|of|in|the|this|we|bank|\\d+",
);

/** In place of a payer, on a bank's statement. */
export const STATED_BALANCE = among(BALANCE);
/** The same. What a platform pays out is gifts that its own download has, less fees. */
export const OWN_MONEY = among(
  "^((credit|gross|bank) )?interest|(transfer|xfer|tfr) from (sav|savings|chk|checking|reserve)",
  "(internal|own) transfer|payout|cash ?out",
  "^(pay ?pal|stripe|venmo|square|cash app|givebutter|zeffy)( (inc|des|transfer|payments)|$)",
);

/** A heading over a part of the sheet. */
export const NOT_OF_GIFTS = whole(
  "([a-z\\d]+ )?(expenses?|expenditures?|outgoings|spending|disbursements|withdrawals|ausgaben|depenses|gastos|uitgaven)( [a-z\\d]+)?",
  "(money|paid|payments) out|costs|bills|((open|unpaid|outstanding) )?pledge[sd]( (due|outstanding|not .*))?",
  "((gifts|donations) )?in kind( (gifts|donations))?",
);
export const OF_GIFTS = among("receipts|offerings|donors|spenden|einnahmen");
export const OCCASION = among(
  "^(week|month) (of|ending)|(appeal|gala|campaign|fundraiser|donations|gifts)( \\d+)?$",
);
