import { currenciesInHeader, currencyNamedBy, LONGEST_CODE } from "../cells/currencies.ts";
import type { Choice } from "./choice.ts";
import { areAlike, type Column } from "./profile.ts";

export function chooseCurrency(choice: Choice): void {
  const [amount] = choice.of("amount");
  const isNamed = !!amount && currenciesInHeader(amount.header).length > 0;
  // Beside "Amount in USD", a column of currencies is of the other amount.
  const hasOther = choice.usual("amount", ({ holds }) => holds === "numbers").length > 0;
  if (!isNamed || !hasOther) choice.take("currency", choice.usual("currency"));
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
  if (areAlike(found)) choice.take("currency", found.slice(0, 1));
  else choice.askWhich("currency", found);
}
