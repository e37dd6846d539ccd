import { quote } from "../../base/text.ts";
import { meansCurrency } from "../../donors/money.ts";
import { roughCents } from "../cells/amounts.ts";
import { currenciesInHeader, currencyNamedBy, LONGEST_CODE } from "../cells/currencies.ts";
import * as header from "../vocabulary/headers.ts";
import type { Choice } from "./choice.ts";
import { areAlike, type Column, holding } from "./survey.ts";

function chooseCodes(choice: Choice, amount: Column | undefined): void {
  const isNamed = !!amount && currenciesInHeader(amount.header).length > 0;
  // Beside "Amount in USD", a column of currencies is of the other amount.
  const hasOther = choice.free(header.AMOUNT).some(holding("numbers"));
  if (!isNamed || !hasOther)
    choice.take(
      "currency",
      choice.usual("currency", ({ holds }) => holds !== "dates"),
    );
  if (!amount || choice.columns.currency || isNamed) return;
  // "Fee Currency" is of the fee, and "Original Currency" of an "Original Amount".
  const isOfAnother = ({ words }: Column): boolean => {
    const [owner = ""] = words.split(" ");
    if (amount.words.includes(owner) || owner === "currency") return false;
    return choice
      .free()
      .some((other) => other.holds === "numbers" && other.words.startsWith(owner));
  };
  // Initials and a fund called ALL are codes of currencies too.
  const isSurely = ({ words, values }: Column): boolean =>
    /curr|ccy/.test(words) || values.some((text) => /\p{Sc}|^(usd|eur|gbp|cad|jpy)/iu.test(text));
  // Some of its signs may be garbled or unusual.
  const namesSome = ({ holds, values }: Column): boolean =>
    holds === "currencies" ||
    (holds === "text" &&
      values.every((text) => text.length <= LONGEST_CODE) &&
      values.some(currencyNamedBy));
  const found = choice
    .free()
    .filter((column) => namesSome(column) && isSurely(column) && !isOfAnother(column));
  choice.settle("currency", found, areAlike(found));
}

/** A second amount that says what each foreign gift came to in the book's currency. */
function chooseConverted(choice: Choice, amount: Column, currency: string): void {
  const isOurs = (code: string): boolean => meansCurrency(currencyNamedBy(code) ?? code, currency);
  const codes = choice.of("currency")[0]?.cells ?? [];
  const isForeign = (row: number): boolean =>
    [codes[row] || [], currenciesInHeader(`${amount.header} ${amount.cells[row]}`)]
      .flat()
      .some((it) => !isOurs(it));
  const isNamed = (it: Column): boolean => currenciesInHeader(it.header).some(isOurs);
  const found = choice
    .free(/^/, header.ASIDE)
    .filter((it) => it.holds === "numbers" && !header.NOT_MONEY.test(it.words))
    .filter((it) => isNamed(it) || header.CONVERTED.test(it.words))
    .filter(({ cells }) => cells.some((text, row) => text && isForeign(row)));
  const [only, rival] = found;
  if (!only) return;
  const agrees = (text: string, row: number): boolean =>
    !text || isForeign(row) || roughCents(text) === roughCents(amount.cells[row] ?? "");
  // A benefit or a fund's part beside it would still be in the other currency.
  const hasParts = choice.has("benefit", "deductible", "fundAmounts");
  if (!rival && !hasParts && isNamed(only) && only.cells.every(agrees))
    choice.take("converted", found);
  else if (!choice.isGiven("amount") && choice.questions.length === 0) {
    const reason = `${quote(amount.header)} is not all in ${currency}. Which column has the gift's amount in ${currency}?`;
    choice.ask("amount", reason, [...found, amount]);
  }
}

export function chooseCurrency(choice: Choice, currency: string): void {
  const [amount] = choice.of("amount");
  // The column of currencies is of the amount before it was converted.
  if (amount && header.CONVERTED.test(amount.words) && choice.free(header.AMOUNT).length > 0)
    choice.columns.currency ??= choice
      .free(header.CONVERTED)
      .filter(holding("currencies"))
      .map(({ at }) => at);
  chooseCodes(choice, amount);
  if (amount && currency) chooseConverted(choice, amount, currency);
}
