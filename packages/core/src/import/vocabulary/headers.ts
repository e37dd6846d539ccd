import { among, whole } from "./patterns.ts";

// The words that Kermis knows in a header, written as those in `cells.ts` are.

const DONOR =
  "donors?|contributor|supporter|payer|member|customer|contact|sponsor|giver|constituent";
const WHOSE = `(${DONOR})?`;
const GIFT = "(gift|donation|payment|contribution|transaction|txn)?";

/** The usual headers of a plain sheet, without their spaces. A later pattern counts only if no earlier fits. */
export const USUAL: Readonly<Record<string, readonly RegExp[]>> = {
  name: [
    whole(`${WHOSE}(full|display)?names?`, "nom|naam|nombre|nome|姓名"),
    whole("donors?|contributor|supporter|giver|spender(in)?|donateur|donante"),
    whole("from|(given|paid|donated)by|receivedfrom|payer|member|sponsor|who|person"),
  ],
  "first-name": [whole(`${WHOSE}(first|given|fore|f)name`, "first|vorname|prenom|voornaam")],
  "last-name": [whole(`${WHOSE}(last|family|sur|l)name`, "last|nachname|achternaam|apellidos?")],
  organization: [whole("(organi[sz]ation|company|business)(name)?|firma")],
  email: [whole(`${WHOSE}e?mail(address|adresse)?`, "courriel|correo"), /email(address)?\d?$/],
  address: [
    whole(
      `${WHOSE}(mailing|postal|street|home|billing)?address(line)?\\d?`,
      "street|city|town|state(province)?|province|county|zip(code)?|post(al)?code|country",
      "adresse?|adres|anschrift|direccion|strasse|plz|ort",
    ),
  ],
  amount: [
    whole(
      `(${GIFT}|gross|paid)(amount|amt)(donated|given|paid|received)?(in)?(usd|eur|gbp|cad|aud)?`,
      "gift|donations?|donated|given|contribution|gross|paid",
      "betrag|spende|montant|bedrag|importe|importo|金额",
    ),
    whole("(total|net)amount|sum|summe|value|payment|total"),
  ],
  date: [
    whole(`${GIFT}date(time)?`, `dateof${GIFT}`, "datum|fecha|data|日期"),
    whole("date(received|given|paid|donated)|(received|paid|given|donated|close)(date|on|at)"),
    whole("day|when|timestamp|created(at|date|on)?|depositdate|buchungstag"),
  ],
  fund: [whole("fund(name)?|fonds"), whole("campaign|designation|purpose|project|appeal|zweck")],
  note: [whole("notes?|notiz"), whole("memo|comments?|remarks?|message|description|bemerkung")],
  id: [whole(`${GIFT}id`, "(gift|donation|transaction|receipt)(no|number)")],
  currency: [whole("currency(code)?|ccy|wahrung|devise|valuta|moneda")],
  status: [whole(`${GIFT}status`, "statut|estado")],
  refunded: [whole("(amount)?refund(ed)?(amount)?")],
};

// Whose gift it is.
export const GIVER = among(
  "donors?|contributors?|supporters?|givers?|benefactors?|patrons?|backers?|payers?|payors?",
  "senders?|constituents?|customers?|parishioners?|households?|who|from|counter ?party",
  "(account|card) ?holder|contact|sponsor|your name",
);
const SOMEBODY_ELSE = [
  "^to( e?mail.*)?$|(paid|sent|made out|payable) to|vendor|supplier|merchant|payee|recipient|beneficiary",
  "(collected|entered|received|created|recorded|approved|signed|counted|handled|referred|added) by",
  "solicitor|collector|staff|volunteer|fundraiser|team|seller|honou?r(ee)?|memory|tribute",
  "spouse|partner|child|student|candidate|committee|filer|employer|notify|charity",
  "soft|organi[sz]er|participant|captain|referrer|dedicat[a-z]*|tributee|emergency",
];
export const NOT_THEIRS = among(...SOMEBODY_ELSE);
export const NOT_A_NAME = among(
  ...SOMEBODY_ELSE,
  "campaign|fund|event|project|appeal|program|product|item|plan|tier|level|form|page|file|bank",
  "type|(sub)?category|status|source|method|description|details|memo|notes?|comments?|message|purpose",
  "address|street|city|town|state|country|location|title|id|no|number|account(?! holder)",
  "opportunity|occupation|phone|e?mail|reference|school|class|group|branch",
);
export const ENVELOPE = whole(
  "((offering|giving|donor|member) )?(envelope|env)( ?(no|nr|num|number|id))?",
);
export const DONOR_NUMBER = whole(
  `([a-z]{2,4} )?(${DONOR}|household|family|parishioner|person|patron) ?(id|no|nr|num|number|code)`,
);
export const INITIAL = {
  "first-name": whole(`((${DONOR}) )?((first|given)( name)? init(ial)?s?|initials?|voorletters)`),
  "last-name": whole(`((${DONOR}) )?((last|family)( name)? init(ial)?|surname initial|initial)`),
};
export const MIDDLE_NAME = whole(`((${DONOR}) )?(middle( name| init(ial)?s?)?|m ?i|initial)`);
export const SUFFIX = whole(`((${DONOR}) )?(name )?suffix`);
export const PHONE = among("(tele)?phone|tel|mobile|cell|telefon|telefono");
/** With only these words, an email, an address or a phone is the donor's own. */
export const OWN_CONTACT = whole(
  DONOR,
  "e|e?mail(adresse|address)?|courriel|correo|address(es)?|adresse|line|street|city|state|province|zip",
  "postal|code|country|(tele)?phone|tel|mobile|cell|telefono?|no|number|\\d|[a-z]+\\d",
  "primary|preferred|main|second(ary)?|other|alt(ernate)?|home|work|business|day(time)?|evening",
  "personal|billing|mailing|shipping|card|account|user|buyer|sender|from|household|family|receipt",
  "what|is|your|please|enter|best|the|of|or|for|s|optional|required",
);
export const ADDRESS_PART =
  /^(.+) (?:address(?: line)?|street|city|state|province|zip|postal code|country)/;

/** Someone who is mostly not the donor, but who may be where no other column names one. */
export const MAYBE_THEIRS = among(
  "student|child|pupil|spouse|partner|team|volunteer|fundraiser|seller",
);
/** Beside "first name" or "last name", these leave it the donor's. */
export const OWN_NAME = whole(
  "((donor|donors|contributor|supporter|payer|member|customer|contact|primary|billing|card|your|legal|individual|constituent|s) )*((first|given|last|family) name|surname)",
);

// When it was given.
export const DATE = among(
  "dated?|datum|fecha|day|when|time|timestamp|on|at|received|posted|created",
);
export const OF_THE_GIFT = among(
  "gift|donation|donated|payment|paid|transaction|trans|contribution|received|rec d|recd|given",
);
export const NOT_A_GIFT_DATE =
  /birth|dob|join|since|updated|modified|thank|expir|ack|letter|sent|payout|refund|cancel|void|renew|\b(next|last|first|due|end|start)\b/;

const OF_A_GIFT = "((gift|donation|payment|contribution|transaction|date) )?";
export const DAY = whole(`${OF_A_GIFT}(day( of( the)? month)?|dd?|dy|date|tag|jour|dag|dia)`);
export const MONTH = whole(`${OF_A_GIFT}(month|mon?|mth|mm?|period|monat|mois|maand|mes)`);
export const YEAR = whole(`${OF_A_GIFT}(year|yr|y+|jahr|annee|jaar|ano)`);

// What kind of money a column has.
function amountOf(words: string): RegExp {
  return whole(`(amount )?(${words})( amount)?( in)?( (usd|eur|gbp|cad|aud))?`);
}

export const IN = amountOf(
  "credits?|cr|(money |paid |cash )?in|inflow|incoming|income|deposits?( credits?)?|receipts|received|haben|kredit|gutschrift|eingang|einnahmen?|bij",
);
export const OUT = amountOf(
  "debits?|dr|(money |paid |cash )?out|outflow|outgoings?|expenses?|expenditure|withdrawals?( debits?)?|spent|soll|debet|belastung|ausgang|ausgaben?|af",
);
export const AMOUNT = among(
  "^cents$|amounts?|amt|how much|sum|total|gross|donations?|donated|gifts?|gave|given|giving",
  "contributions?|contributed|betrag|montant|importe?|bedrag|valor|belopp|belop|kwota",
);
const OF_MONEY =
  "amounts?|amt|total|sum|gross|net|value|donations?|gifts?|contributions?|paid|refunded|fees?";
/** A unit counts only where nothing else could be meant: "Pennies for Peace" is a fund. */
function inUnit(units: string): RegExp {
  return new RegExp(
    `(?:^| )(?:in|${OF_MONEY})(?: (?:usd|eur|gbp|us))? (?:${units})(?: (?:usd|eur|gbp))?$`,
  );
}
export const IN_CENTS = new RegExp(
  `^(cents|pence)$|${inUnit("cents?|pence|pennies|minor units?").source}`,
);
export const MULTIPLES = [
  [1000, inUnit("thousands|000s?")],
  [100_000, inUnit("lakhs?|lacs")],
  [1_000_000, inUnit("millions")],
] as const;
export const NOT_MONEY = among(
  "id|no|nr|num|number|ref|reference|code|zip|postal|postcode|phone|mobile|year|month|week|day",
  "(?<!to )date|time|age|count|qty|quantity|rate|percent|envelope|batch|row|line|account|since|joined",
);
export const BALANCE = among("balance|bal|saldo|solde|running total");
/** Money that is beside the gift, and does not change it. */
export const ASIDE = among(
  "fees?|net|tax|vat|tips?|shipping|commission|payout|costs?|covered|gift aid|subtotal|balance|bal|saldo",
  "pledged?|goal|target|budget|due|owed|outstanding|remaining|expected|ask|suggested|soft",
  "ytd|to date|lifetime|aggregate|cumulative|running|last|previous|prior|average|largest|first",
);
/** What a donor has given so far. */
export const RUNNING = among("ytd|to date|so far|lifetime|aggregate|cumulative|running|all time");
/** Beside a total, these show that a row is a donor, and not a gift. */
export const OF_A_DONOR = whole(
  "rating|(no|number|count) of (gifts|donations)|(gift|donation) count|(first|last) (gift|donation)( date)?",
);
export const PROMISED = among(
  "pledged?|promised?|commit(ment|ted)|goal|target|expected|invoiced|billed",
);
export const LEFT = among(
  "balance|bal|due|owed|owing|outstanding|remain(ing|der)|left|unpaid|open|to go",
);
/** Beside a value, these show that no money was given. */
export const NO_MONEY_GIVEN = among("items?|goods|hours|hrs|services");
export const CONVERTED = among(
  "converted|settle(d|ment)|(home|base|account|default) (currency|amount)|equivalent",
);
export const REFUNDED = whole(
  "(total )?refund(ed|s)( total)?|total refund|(amount )?(returned|reversed)",
);
/** A second amount that may be the true one, or a part of it. */
export const RIVAL = among(
  "actual(ly)?|received|paid|collected|banked|deposited|cleared|adjusted|adjustment|corrected|revised",
  "final|returned|reversed|refund(ed|s)?|charge ?back|discount|extra|additional|second|other amount|match(ed|ing)?",
  "(amount|gift|donation) \\d",
);
export const BENEFIT = among(
  "benefits?|fmv|fair market value|non ?deductible|advantage|quid pro quo|value received",
  "(goods|services|dinner|meal|ticket|premium) (received )?value|value of (goods|services|dinner|meal)",
);
/** Beside goods or stock, any other header of a benefit says what the gift itself was worth. */
export const GOT_BACK = among(
  "benefits?|received|advantage|quid pro quo|dinner|meal|ticket|premium",
);
export const FEE = whole(
  "((processing|processor|transaction|platform|payment|card|bank|pay ?pal|stripe|venmo) )*fees?( (amount|usd|eur|gbp))?",
);
export const TAX_TREATMENT = whole(
  "tax (treatment|status)|(is )?(not |non ?)?(tax )?deductible( y n| gift)?",
);
/** The whole header, since "Food bank" and "Christmas cards" are funds. */
export const WAY_OF_PAYING = whole(
  "((by|via|paid|loose|total|credit|debit) )*(cash|coins?|checks?|cheques?|cards?|online|pay ?pal|venmo|zelle|bank|transfer)( (transfers?|amount|amt|total|gifts|giving|donations|payments?|received|usd|eur|gbp))*",
);

export const FUND = among("fund|designation|designated|^(what )?for$|campaign (title|name)");
export const CHECK = whole(
  "(check|cheque|chk|chq|ck)(( or)? (slip|ref|reference))?( ?(no|nr|num|number))?",
);
export const METHOD = among(
  "method|tender|payment (mode|form)|(form|mode) of payment|how paid|paid (by|via|with)",
);
export const NOT_A_METHOD = among("contact|delivery|shipping|receipt|id|details|acknowledge?ment");

// What kind of row it is.
/** A yes under one of these puts its row in doubt. */
export const EXCLUDE =
  /^(exclude|ignore|do not (count|import))|^(expense|charge ?back|pending|disputed)$/;
const ROW = "transaction|txn|trans|entry|record|row|line|activity";
export const TYPE = whole(
  `((${ROW}|gift|donation|contribution|payment|revenue|credit) ?)?(type|kind|category)`,
);
export const ROW_TYPE = whole(`(${ROW}) ?type`);
export const DIRECTION = among(
  "direction|sign|^side$|indicator|d ?[ck]|[ck] ?d|dr ?cr|cr ?dr|in (or )?out|soll haben|s h",
  "deb[ie]t (or )?[ck]redit|[ck]redit (or )?deb[ie]t",
);
/** A header whose "pending", "cancelled" or "debit" is not said of the gift's money. */
export const ABOUT_OTHER = among(
  "card|funding|member(ship)?|subscription|recurring|recurrence|plan|newsletter|rsvp|follow ?up",
  "sync|export|payout|dispute|match(ing)?|donor|contact|address|delivery|shipping|invite|call",
  "fund|campaign|page|event|volunteer|employer|occupation|interests?|reason|cvc|avs|zip",
);
export const STATUS = among(
  "status|state|stage|step|progress|result|outcome|^(payment|money|funds|bank|check|cheque)$",
);
/** A header that names no subject, so that its words are said of the gift. */
export const VAGUE = whole("column [a-z]+|flags?|info|details?|other|misc|extra|tags?|labels?");
export const ASKS_IF_PAID = whole(
  "(is |payment |money |check |cheque )?(paid|cleared|received|collected|banked|successful)",
);

// The name of a workbook's sheet.
export const GIFTS_SHEET = among(
  "gifts?|donations?|contributions?|giving|income|offerings?|spenden|dons",
);
export const OTHER_SHEET = among(
  "expenses?|expenditures?|spending|costs?|bills?|purchases?|payables?|outgoings?|payroll|ausgaben",
  "budget|pledges?|summary|totals|pivot|example|sample|template|vendors?|reimbursements?",
);
