import { currenciesInHeader } from "../cells/currencies.ts";
import type { Choice } from "./choice.ts";
import { areAlike, type Column } from "./profile.ts";

export function chooseCurrency(choice: Choice): void {
  const [amount] = choice.of("amount");
  choice.take("currency", choice.usual("currency"));
  if (!amount || choice.columns.currency || currenciesInHeader(amount.header).length > 0) return;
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
  const found = choice
    .free()
    .filter((column) => column.holds === "currencies" && isSurely(column) && !isOfAnother(column));
  if (areAlike(found)) choice.take("currency", found.slice(0, 1));
  else choice.askWhich("currency", found);
}
