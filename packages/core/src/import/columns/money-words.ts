import { among, whole } from "../cells/words.ts";

// The words by which a header says what kind of money is below it.

const UNIT = "(amount )?(#)( amount)?( in)?( (usd|eur|gbp|cad|aud))?";
export const IN = whole(
  UNIT.replace(
    "#",
    "credits?|cr|(money |paid |cash )?in|inflow|incoming|income|deposits?( credits?)?|receipts|received|haben|eingang|einnahmen?|bij",
  ),
);
export const OUT = whole(
  UNIT.replace(
    "#",
    "debits?|dr|(money |paid |cash )?out|outflow|outgoings?|expenses?|expenditure|withdrawals?( debits?)?|spent|soll|ausgang|ausgaben?|af",
  ),
);
export const AMOUNT = among(
  "^cents$|amounts?|amt|how much|sum|total|gross|donations?|donated|gifts?|gave|given|giving",
  "contributions?|contributed|betrag|montant|importe?|bedrag|valor|belopp|belop|kwota",
);
export const NOT_MONEY = among(
  "id|no|nr|num|number|ref|reference|code|zip|postal|postcode|phone|mobile|year|month|week|day",
  "date|time|age|count|qty|quantity|rate|percent|envelope|batch|row|line|account|since|joined",
);
export const BALANCE = among("balance|bal|saldo|solde|running total");
/** Money that is beside the gift, and does not change it. */
export const ASIDE = among(
  "fees?|net|tax|vat|tips?|shipping|commission|payout|costs?|covered|gift aid|subtotal|balance|bal|saldo",
  "pledged?|goal|target|budget|due|owed|outstanding|remaining|expected|ask|suggested|soft",
  "ytd|to date|lifetime|aggregate|cumulative|running|last|previous|prior|average|largest|first",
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
/** The whole header, since "Food bank" and "Christmas cards" are funds. */
export const WAY_OF_PAYING = whole(
  "((by|via|paid|loose|total|credit|debit) )*(cash|coins?|checks?|cheques?|cards?|online|pay ?pal|venmo|zelle|bank|transfer)( (transfers?|amount|amt|total|gifts|giving|donations|payments?|received|usd|eur|gbp))*",
);
