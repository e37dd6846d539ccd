import { quote } from "../../base/text.ts";
import { roughCents } from "../cells/amounts.ts";
import { isPeriod } from "../cells/dates.ts";
import * as header from "../vocabulary/headers.ts";
import { among, whole } from "../vocabulary/patterns.ts";
import { type Choice, named } from "./choice.ts";
import { usualFor } from "./headers.ts";
import { areAlike, type Column, hasSeveralRows, holdsMoney, mostly } from "./profile.ts";

const MOST_FUNDS = 40;
/** In cents. A platform takes this much at most, and up to a tenth of the gift. */
const MOST_FIXED_FEE = 50;

function isNumbers({ holds }: Column): boolean {
  return holds === "numbers";
}

function mayBeNumbers({ holds }: Column): boolean {
  return holds === "numbers" || holds === "nothing";
}

function centsIn({ cells }: Column): number[] {
  return cells.map(roughCents);
}

/** The columns whose headers say that they change a gift in a known way. */
function chooseKnownAmounts(choice: Choice): void {
  const first = (words: RegExp): Column[] =>
    choice
      .free(words, among("date|id|no|number|fees?|gift aid|match eligible"))
      .filter(mayBeNumbers)
      .slice(0, 1);
  const refunded = choice.usual(
    "refunded",
    ({ holds, values }) => holds !== "dates" && !(holds === "flags" && values.includes("1")),
  );
  choice.take(
    "refunded",
    refunded,
    first(whole("(total )?refund(ed|s)( total)?|total refund|(amount )?(returned|reversed)")),
  );
  choice.take("benefit", first(header.BENEFIT));
  choice.take("deductible", first(among("deductible|eligible|receiptable")));

  const matched = first(among("match(ed|ing)?"));
  const company = choice.free(whole("(matching )?company( name)?"));
  if (matched.length === 0 || company.length === 0) return;
  choice.take("matched", matched);
  choice.take("employer", company);
}

function isOfTheGift({ words }: Column): boolean {
  return !/total|net|sum|value/.test(words) && !header.IN.test(words);
}

/** As in a bank's download or a cash book. "Payment" is money out only beside money in. */
function chooseInAndOut(choice: Choice): void {
  const [moneyIn] = choice.free(header.IN).filter(mayBeNumbers);
  const received = moneyIn ? centsIn(moneyIn) : [];
  const isOpposite = (column: Column): boolean =>
    received.some(Boolean) && centsIn(column).every((cents, row) => !cents || !received[row]);
  const payments = choice
    .free(whole("payments?|(amount )?paid"))
    .filter(mayBeNumbers)
    .filter(isOpposite);
  choice.take(
    "spent",
    choice.free(header.OUT).filter(mayBeNumbers).slice(0, 1),
    payments.slice(0, 1),
  );
  if (!moneyIn || !choice.has("spent") || choice.isChosen("amount")) return;
  if (usualFor("amount", choice.free().filter(isNumbers)).flat().some(isOfTheGift)) return;
  if (raisesBalance(choice)) choice.askWhich("amount", [moneyIn, ...choice.of("spent")]);
  choice.take("amount", [moneyIn]);
}

/** In a bookkeeper's ledger of a bank account, it is a debit that brings money in. */
function raisesBalance(choice: Choice): boolean {
  const [balance = [], debits = []] = [choice.free(header.BALANCE), choice.of("spent")].map(
    ([column]) => (column ? centsIn(column) : []),
  );
  const count = (sign: number): number =>
    debits.filter((cents, row) => {
      const rises = [row - 1, row + 1].map(
        (other) => (balance[row] ?? 0) - (balance[other] ?? NaN),
      );
      return cents !== 0 && rises.includes(sign * Math.abs(cents));
    }).length;
  return count(1) > count(-1);
}

function chooseAmount(choice: Choice): void {
  if (choice.columns.amount) return;
  // A column of nothing but 0 is no rival.
  const isZeros = ({ holds, values }: Column): boolean =>
    holds === "nothing" && values.some((text) => /0/.test(text));
  const usual = choice.usual(
    "amount",
    (it) => !["flags", "dates"].includes(it.holds) && !isZeros(it),
  );
  const named = usualFor("amount", choice.free().filter(isNumbers))[0] ?? [];
  const numbers = choice.free(/^/, header.NOT_MONEY).filter(isNumbers);
  const plain = numbers.filter(({ words }) => !header.ASIDE.test(words));
  const loose = plain.filter(({ words }) => header.AMOUNT.test(words) || header.IN.test(words));
  const gross = named.filter(({ words }) => !header.ASIDE.test(words));
  // A column with a usual header and bad cells is still the amount. Its rows say what is wrong.
  const isOutdone = usual.every(({ holds }) => holds === "text") && loose.length > 0;
  const sure = usual.length === 1 && (usual.some(isNumbers) || !isOutdone) ? usual : [];
  const likely =
    [sure, gross, named, loose, usual, choice.free(whole("amount"))].find(
      (group) => group.length > 0,
    ) ?? [];
  const totals = likely.filter((column) => fundsAddingUpTo(choice, column).length > 0);
  const [only, rival] = plain;

  if (likely.length > 0 && areAlike(likely)) choice.take("amount", likely.slice(0, 1));
  else if (likely === loose && totals.length === 1) choice.take("amount", totals);
  else if (likely.length > 0) choice.askWhich("amount", likely, likely === loose ? likely : []);
  else if (only && !rival && holdsMoney(only) && hasSeveralRows(only)) {
    choice.takeByValues("amount", only);
  } else if (numbers.length > 0) {
    choice.askWhich("amount", numbers, plain);
  }
}

/** The longest run of columns that adds up to the total, in most rows. */
function fundsAddingUpTo(choice: Choice, total: Column, ...taken: Column[]): Column[] {
  const parts = [...choice.free(/^/, header.NOT_MONEY), ...taken]
    .sort((a, b) => a.at - b.at)
    .filter(
      (column) => column !== total && mayBeNumbers(column) && !header.ASIDE.test(column.words),
    )
    .slice(0, MOST_FUNDS);
  const cents = parts.map(centsIn);
  const rows = [...centsIn(total).entries()].filter(([, sum]) => sum !== 0).slice(0, 100);
  for (let length = parts.length; length > 1; length--) {
    for (let start = 0; start + length <= parts.length; start++) {
      const run = cents.slice(start, start + length);
      const agreeing = rows.filter(
        ([row, sum]) => run.reduce((all, column) => all + (column[row] ?? 0), 0) === sum,
      );
      const used = run.filter((column) => agreeing.some(([row]) => column[row]));
      if (agreeing.length * 2 >= rows.length && used.length > 1) {
        return parts.slice(start, start + length);
      }
    }
  }
  return [];
}

/** Asks about a second amount that has money where the first has none, or is named like a rival. */
function checkOtherAmounts(choice: Choice, amount: Column): void {
  const cents = centsIn(amount);
  const spent = choice.of("spent").flatMap(centsIn);
  const isGiftByName = /donat|gift|contribut/.test(amount.words);
  const rivals = choice.free(/^/, header.NOT_MONEY).filter((column) => {
    if (!isNumbers(column) || header.ASIDE.test(column.words) || /total/.test(column.words))
      return false;
    const other = centsIn(column);
    const differing = cents.filter((own, row) => other[row] && other[row] !== own && !spent[row]);
    const isLessFees = (own: number, row: number): boolean =>
      !other[row] || (other[row] <= own && other[row] >= own * 0.9 - MOST_FIXED_FEE);
    if (/deposited|banked/.test(column.words) && cents.every(isLessFees)) return false;
    if (header.RIVAL.test(column.words)) return differing.length > 0 && !/total/.test(amount.words);
    const isMoney =
      holdsMoney(column) || header.AMOUNT.test(column.words) || /cash/.test(column.words);
    return isMoney && !isGiftByName && differing.includes(0);
  });
  if (rivals.length === 0) return;
  const reason = `Beside ${quote(amount.header)}, there is other money in ${named(rivals, "and")}.`;
  choice.ask("amount", `${reason} Which column has the gift's amount?`, [amount, ...rivals]);
}

/** Asks where the amount is only a part of the row's total, as a donation is beside dues. */
function asksAboutTotal(choice: Choice, amount: Column): boolean {
  const [total] = choice.free(whole("total( amount| paid)?")).filter(isNumbers);
  const parts = total ? fundsAddingUpTo(choice, total, amount) : [];
  if (!total || !parts.includes(amount)) return false;
  const reason = `${named(parts, "and")} add up to ${quote(total.header)}.`;
  choice.ask("amount", `${reason} Which column has the gift's amount?`, [...parts, total], parts);
  return true;
}

export function chooseMoney(choice: Choice): void {
  chooseKnownAmounts(choice);
  chooseInAndOut(choice);
  chooseAmount(choice);
  const [amount] = choice.of("amount");
  if (!amount) return;
  const parts = choice.usual("fund").length > 0 ? [] : fundsAddingUpTo(choice, amount);
  const areFunds = !parts.some(({ words }) => isPeriod(words) || header.WAY_OF_PAYING.test(words));
  if (areFunds && !choice.isChosen("fund")) choice.take("fundAmounts", parts);
  if (choice.isChosen("amount") || choice.questions.length > 0) return;

  if (amount.words === "total" && choice.free(whole("rating")).length > 0) {
    const reason = "This looks like a list of donors' totals, not of gifts.";
    choice.ask("amount", `${reason} Should each total become one gift?`, [amount]);
  } else if (amount.words === "value" && choice.free(among("items?|goods")).length > 0) {
    const reason = "This looks like a list of goods and their values, not of money.";
    choice.ask("amount", `${reason} Should each value become a gift of money?`, [amount]);
  } else if (parts.length === 0 && !asksAboutTotal(choice, amount)) {
    checkOtherAmounts(choice, amount);
  }
}

/** "Fee" may also be a member's dues. A platform's is small beside the gift, which is before it. */
export function chooseFee(choice: Choice): void {
  const [amount] = choice.of("amount");
  if (!amount || /net/.test(amount.words)) return;
  const cents = centsIn(amount);
  const isSmall = (fee: number, row: number): boolean =>
    Math.abs(fee) <= Math.abs(cents[row] ?? 0) / 10 + MOST_FIXED_FEE;
  const isPlatforms = (column: Column): boolean => {
    const fees = centsIn(column);
    return (
      fees.filter((fee, row) => fee && isSmall(fee, row)).length * 2 > fees.filter(Boolean).length
    );
  };
  choice.take("fee", choice.free(header.FEE).filter(isNumbers).filter(isPlatforms));
}

/** An IBAN, or a sort code and a number. A bank's download may have these and no balance. */
export function hasAccountNumbers(choice: Choice): boolean {
  const isOne = (text: string): boolean =>
    /^([A-Z]{2}\d\d[A-Z\d ]{11,30}|\d\d-\d\d-\d\d \d{8})$/.test(text);
  return choice.free().some((column) => column.values.length === 1 && mostly(column, isOne));
}

export function hasBalance(choice: Choice): boolean {
  return choice.free(header.BALANCE).some(isNumbers);
}
