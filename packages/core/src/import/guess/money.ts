import { roughCents } from "../cells/amounts.ts";
import { isPeriod, monthNamed } from "../cells/dates.ts";
import { usualFor } from "../cells/headers.ts";
import * as header from "../vocabulary/headers.ts";
import { among, whole } from "../vocabulary/patterns.ts";
import { type Choice, firstOf } from "./choice.ts";
import { askAboutAmount, centsIn, isFeeOf, partsOf } from "./other-money.ts";
import { areAlike, type Column, hasSeveralRows, holding, holdsMoney } from "./survey.ts";

const isNumbers = holding("numbers");
const mayBeNumbers = holding("numbers", "nothing");

/** The columns whose headers say that they change a gift in a known way. */
function chooseKnownAmounts(choice: Choice): void {
  const having = (words: RegExp): Column[] =>
    choice
      .free(words, among("date|id|no|number|fees?|gift aid|match eligible"))
      .filter(mayBeNumbers);
  const mayBeRefunds = ({ holds, values }: Column): boolean =>
    holds !== "dates" && !(holds === "flags" && values.includes("1"));
  choice.take("refunded", choice.usual("refunded", mayBeRefunds), having(header.REFUNDED));
  choice.takeFirst("benefit", having(header.BENEFIT));
  choice.takeFirst("deductible", having(among("deductible|eligible|receiptable")));
}

/** In a bookkeeper's ledger of a bank account, it is a debit that brings money in. */
function raisesBalance(choice: Choice): boolean {
  const [balance = []] = choice.free(header.BALANCE).map(centsIn);
  const [debits = []] = choice.of("money-out").map(centsIn);
  const moves = (row: number, cents: number): boolean =>
    [row - 1, row + 1].some((other) => (balance[row] ?? 0) - (balance[other] ?? NaN) === cents);
  const count = (sign: number): number =>
    debits.filter((cents, row) => cents !== 0 && moves(row, sign * Math.abs(cents))).length;
  return count(1) > count(-1);
}

/** As in a bank's download or a cash book. "Payment" is money out only beside money in. */
function chooseInAndOut(choice: Choice): void {
  const [moneyIn] = choice.free(header.IN).filter(mayBeNumbers);
  const received = moneyIn ? centsIn(moneyIn) : [];
  const isOpposite = (column: Column): boolean =>
    received.some(Boolean) && centsIn(column).every((cents, row) => !cents || !received[row]);
  const payments = choice.free(whole("payments?|(amount )?paid")).filter(isOpposite);
  choice.takeFirst("money-out", [...choice.free(header.OUT), ...payments].filter(mayBeNumbers));
  if (!moneyIn || !choice.has("money-out") || choice.isGiven("amount")) return;
  const isOfTheGift = ({ words }: Column): boolean =>
    !/total|net|sum|value/.test(words) && !header.IN.test(words);
  if (usualFor("amount", choice.free().filter(isNumbers)).flat().some(isOfTheGift)) return;
  if (raisesBalance(choice)) choice.settle("amount", [moneyIn, ...choice.of("money-out")], false);
  choice.take("amount", [moneyIn]);
}

function chooseAmount(choice: Choice): void {
  // A column of nothing but 0 is no rival.
  const isZeros = ({ holds, values }: Column): boolean =>
    holds === "nothing" && values.some((text) => /0/.test(text));
  const usual = choice.usual("amount", (it) => !holding("flags", "dates")(it) && !isZeros(it));
  const named = choice.usual("amount", isNumbers);
  const numbers = choice.free(/^/, header.NOT_MONEY).filter(isNumbers);
  const plain = numbers.filter(({ words }) => !header.ASIDE.test(words));
  const loose = plain.filter(({ words }) => header.AMOUNT.test(words) || header.IN.test(words));
  const gross = named.filter(({ words }) => !header.ASIDE.test(words));
  // A column with a usual header and bad cells is still the amount. Its rows say what is wrong.
  const isOutdone = usual.every(holding("text")) && loose.length > 0;
  const sure = usual.length === 1 && !isOutdone ? usual : [];
  const likely = firstOf(sure, gross, named, loose, usual, choice.free(whole("amount")));
  const totals = likely === loose ? loose.filter((it) => partsOf(choice, it).length > 0) : [];
  const [only, rival] = plain;

  if (totals.length === 1) choice.take("amount", totals);
  else if (likely[0])
    choice.settle("amount", likely, areAlike(likely), likely === loose ? loose : []);
  else if (only && !rival && holdsMoney(only) && hasSeveralRows(only))
    choice.takeByValues("amount", only);
  else if (numbers.length === 1 && header.RUNNING.test(numbers[0]?.words ?? ""))
    choice.take("amount", numbers);
  else if (numbers[0]) choice.settle("amount", numbers, false, plain);
}

export function chooseMoney(choice: Choice): void {
  chooseKnownAmounts(choice);
  chooseInAndOut(choice);
  const months = choice.free().filter((it) => monthNamed(it.header));
  const hasMonths = months.length > 1 && months.some(isNumbers) && !choice.isGiven("amount");
  if (hasMonths && choice.usual("amount").every(({ words }) => /total|sum/.test(words))) {
    choice.take("fundAmounts", months);
    choice.takeFirst("amount", choice.usual("amount"));
    return;
  }
  if (!choice.columns.amount) chooseAmount(choice);
  const [amount] = choice.of("amount");
  if (!amount) return;
  const parts = choice.usual("fund").length > 0 ? [] : partsOf(choice, amount);
  const isOfNoFund = (it: Column): boolean =>
    header.WAY_OF_PAYING.test(it.words) || (isPeriod(it.words) && !months.includes(it));
  if (!parts.some(isOfNoFund) && !choice.isGiven("fund")) choice.take("fundAmounts", parts);
  if (!choice.isGiven("amount") && choice.questions.length === 0)
    askAboutAmount(choice, amount, parts.length > 0);
}

/** "Fee" may also be a member's dues. A platform's is small beside the gift, which is before it. */
export function chooseFee(choice: Choice): void {
  const [amount] = choice.of("amount");
  if (!amount || /net/.test(amount.words)) return;
  const isPlatforms = ({ cells }: Column): boolean => {
    const fees = cells.map(roughCents);
    const small = fees.filter(
      (fee, row) => fee && isFeeOf(fee, roughCents(amount.cells[row] ?? "")),
    );
    return small.length * 2 > fees.filter(Boolean).length;
  };
  choice.take("fee", choice.free(header.FEE).filter(isNumbers).filter(isPlatforms));
}
