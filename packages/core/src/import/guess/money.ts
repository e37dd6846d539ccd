import { roughCents } from "../cells/amounts.ts";
import { isPeriod, monthInHeader } from "../cells/dates.ts";
import { usualFor } from "../cells/headers.ts";
import * as header from "../vocabulary/headers.ts";
import { among, whole } from "../vocabulary/patterns.ts";
import { addendsOf, askAboutAmount, centsIn, isFeeOf } from "./other-money.ts";
import { firstOf, type Roles } from "./roles.ts";
import { areAlike, type FileColumn, hasSeveralRows, holding, holdsMoney } from "./survey.ts";

const isNumbers = holding("numbers");
const mayBeNumbers = holding("numbers", "nothing");

/** The columns whose headers say that they change a gift in a known way. */
function chooseKnownAmounts(roles: Roles): void {
  const having = (words: RegExp): FileColumn[] =>
    roles
      .free(words, among("date|id|no|number|fees?|gift aid|match eligible"))
      .filter(mayBeNumbers);
  const mayBeRefunds = ({ holds, values }: FileColumn): boolean =>
    holds !== "dates" && !(holds === "flags" && values.includes("1"));
  roles.take("refunded", roles.usual("refunded", mayBeRefunds), having(header.REFUNDED));
  roles.takeFirst("benefit", having(header.BENEFIT));
  roles.takeFirst("deductible", having(among("deductible|eligible|receiptable")));
}

/** In a bookkeeper's ledger of a bank account, it is a debit that brings money in. */
function raisesBalance(roles: Roles): boolean {
  const [balance = []] = roles.free(header.BALANCE).map(centsIn);
  const [debits = []] = roles.of("money-out").map(centsIn);
  const moves = (row: number, cents: number): boolean =>
    [row - 1, row + 1].some((other) => (balance[row] ?? 0) - (balance[other] ?? NaN) === cents);
  const count = (sign: number): number =>
    debits.filter((cents, row) => cents !== 0 && moves(row, sign * Math.abs(cents))).length;
  return count(1) > count(-1);
}

/** As in a bank's download or a cash book. "Payment" is money out only beside money in. */
function chooseInAndOut(roles: Roles): void {
  const [moneyIn] = roles.free(header.IN).filter(mayBeNumbers);
  const received = moneyIn ? centsIn(moneyIn) : [];
  const isOpposite = (column: FileColumn): boolean =>
    received.some(Boolean) && centsIn(column).every((cents, row) => !cents || !received[row]);
  const payments = roles.free(whole("payments?|(amount )?paid")).filter(isOpposite);
  roles.takeFirst("money-out", [...roles.free(header.OUT), ...payments].filter(mayBeNumbers));
  if (!moneyIn || !roles.has("money-out") || roles.isGiven("amount")) return;
  const isOfTheGift = ({ words }: FileColumn): boolean =>
    !/total|net|sum|value/.test(words) && !header.IN.test(words);
  if (usualFor("amount", roles.free().filter(isNumbers)).flat().some(isOfTheGift)) return;
  if (raisesBalance(roles)) roles.settle("amount", [moneyIn, ...roles.of("money-out")], false);
  roles.take("amount", [moneyIn]);
}

function chooseAmount(roles: Roles): void {
  // A column of nothing but 0 is no rival.
  const isZeros = ({ holds, values }: FileColumn): boolean =>
    holds === "nothing" && values.some((text) => /0/.test(text));
  const usual = roles.usual("amount", (it) => !holding("flags", "dates")(it) && !isZeros(it));
  const named = roles.usual("amount", isNumbers);
  const numbers = roles.free(/^/, header.NOT_MONEY).filter(isNumbers);
  const plain = numbers.filter(({ words }) => !header.ASIDE.test(words));
  const loose = plain.filter(({ words }) => header.AMOUNT.test(words) || header.IN.test(words));
  const gross = named.filter(({ words }) => !header.ASIDE.test(words));
  // A column with a usual header and bad cells is still the amount. Its rows say what is wrong.
  const isOutdone = usual.every(holding("text")) && loose.length > 0;
  const sure = usual.length === 1 && !isOutdone ? usual : [];
  const likely = firstOf(sure, gross, named, loose, usual, roles.free(whole("amount")));
  const totals = likely === loose ? loose.filter((it) => addendsOf(roles, it).length > 0) : [];
  const [only, rival] = plain;

  if (totals.length === 1) roles.take("amount", totals);
  else if (likely[0])
    roles.settle("amount", likely, areAlike(likely), likely === loose ? loose : []);
  else if (only && !rival && holdsMoney(only) && hasSeveralRows(only))
    roles.takeByValues("amount", only);
  else if (numbers.length === 1 && header.RUNNING.test(numbers[0]?.words ?? ""))
    roles.take("amount", numbers);
  else if (numbers[0]) roles.settle("amount", numbers, false, plain);
}

export function chooseMoney(roles: Roles): void {
  chooseKnownAmounts(roles);
  chooseInAndOut(roles);
  const months = roles.free().filter((it) => monthInHeader(it.header));
  const hasMonths = months.length > 1 && months.some(isNumbers) && !roles.isGiven("amount");
  if (hasMonths && roles.usual("amount").every(({ words }) => /total|sum/.test(words))) {
    roles.take("fundAmounts", months);
    roles.takeFirst("amount", roles.usual("amount"));
    return;
  }
  if (!roles.columns.amount) chooseAmount(roles);
  const [amount] = roles.of("amount");
  if (!amount) return;
  const parts = roles.usual("fund").length > 0 ? [] : addendsOf(roles, amount);
  const isOfNoFund = (it: FileColumn): boolean =>
    header.WAY_OF_PAYING.test(it.words) || (isPeriod(it.words) && !months.includes(it));
  if (!parts.some(isOfNoFund) && !roles.isGiven("fund")) roles.take("fundAmounts", parts);
  if (!roles.isGiven("amount") && roles.questions.length === 0)
    askAboutAmount(roles, amount, parts.length > 0);
}

/** "Fee" may also be a member's dues. A platform's is small beside the gift, which is before it. */
export function chooseFee(roles: Roles): void {
  const [amount] = roles.of("amount");
  if (!amount || /net/.test(amount.words)) return;
  const isPlatforms = ({ cells }: FileColumn): boolean => {
    const fees = cells.map(roughCents);
    const small = fees.filter(
      (fee, row) => fee && isFeeOf(fee, roughCents(amount.cells[row] ?? "")),
    );
    return small.length * 2 > fees.filter(Boolean).length;
  };
  roles.take("fee", roles.free(header.FEE).filter(isNumbers).filter(isPlatforms));
}
