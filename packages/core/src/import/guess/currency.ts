import { quote } from "../../base/text.ts";
import { meansCurrency } from "../../values/money.ts";
import { roughCents } from "../cells/amounts.ts";
import { currenciesInHeader, currencyNamedBy, LONGEST_CODE } from "../cells/currencies.ts";
import * as header from "../vocabulary/headers.ts";
import type { Roles } from "./roles.ts";
import { areAlike, type FileColumn, holding } from "./survey.ts";

function chooseCodes(roles: Roles, amount: FileColumn | undefined): void {
  const isNamed = !!amount && currenciesInHeader(amount.header).length > 0;
  // Beside "Amount in USD", a column of currencies is of the other amount.
  const hasOther = roles.free(header.AMOUNT).some(holding("numbers"));
  if (!isNamed || !hasOther)
    roles.take(
      "currency",
      roles.usual("currency", ({ holds }) => holds !== "dates"),
    );
  if (!amount || roles.columns.currency || isNamed) return;
  // "Fee Currency" is of the fee, and "Original Currency" of an "Original Amount".
  const isOfAnother = ({ words }: FileColumn): boolean => {
    const [owner = ""] = words.split(" ");
    if (amount.words.includes(owner) || owner === "currency") return false;
    return roles.free().some((other) => other.holds === "numbers" && other.words.startsWith(owner));
  };
  // Initials and a fund called ALL are codes of currencies too.
  const isSurely = ({ words, values }: FileColumn): boolean =>
    /curr|ccy/.test(words) || values.some((text) => /\p{Sc}|^(usd|eur|gbp|cad|jpy)/iu.test(text));
  // Some of its signs may be garbled or unusual.
  const namesSome = ({ holds, values }: FileColumn): boolean =>
    holds === "currencies" ||
    (holds === "text" &&
      values.every((text) => text.length <= LONGEST_CODE) &&
      values.some(currencyNamedBy));
  const found = roles
    .free()
    .filter((column) => namesSome(column) && isSurely(column) && !isOfAnother(column));
  roles.settle("currency", found, areAlike(found));
}

/** A second amount that says what each foreign gift came to in the book's currency. */
function chooseConverted(roles: Roles, amount: FileColumn, currency: string): void {
  const isOurs = (code: string): boolean => meansCurrency(currencyNamedBy(code) ?? code, currency);
  const codes = roles.of("currency")[0]?.cells ?? [];
  const isForeign = (row: number): boolean =>
    [codes[row] || [], currenciesInHeader(`${amount.header} ${amount.cells[row]}`)]
      .flat()
      .some((it) => !isOurs(it));
  const isNamed = (it: FileColumn): boolean => currenciesInHeader(it.header).some(isOurs);
  const found = roles
    .free(/^/, header.ASIDE)
    .filter((it) => it.holds === "numbers" && !header.NOT_MONEY.test(it.words))
    .filter((it) => isNamed(it) || header.CONVERTED.test(it.words))
    .filter(({ cells }) => cells.some((text, row) => text && isForeign(row)));
  const [only, rival] = found;
  if (!only) return;
  const agrees = (text: string, row: number): boolean =>
    !text || isForeign(row) || roughCents(text) === roughCents(amount.cells[row] ?? "");
  // A benefit or a fund's part beside it would still be in the other currency.
  const hasParts = roles.has("benefit", "deductible", "fundAmounts");
  if (!rival && !hasParts && isNamed(only) && only.cells.every(agrees))
    roles.take("converted", found);
  else if (!roles.isGiven("amount") && roles.questions.length === 0) {
    const reason = `${quote(amount.header)} is not all in ${currency}. Which column has the gift's amount in ${currency}?`;
    roles.ask("amount", reason, [...found, amount]);
  }
}

export function chooseCurrency(roles: Roles, currency: string): void {
  const [amount] = roles.of("amount");
  // The column of currencies is of the amount before it was converted.
  if (amount && header.CONVERTED.test(amount.words) && roles.free(header.AMOUNT).length > 0)
    roles.columns.currency ??= roles
      .free(header.CONVERTED)
      .filter(holding("currencies"))
      .map(({ at }) => at);
  chooseCodes(roles, amount);
  if (amount && currency) chooseConverted(roles, amount, currency);
}
