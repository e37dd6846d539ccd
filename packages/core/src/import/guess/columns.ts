import { Refusal } from "../../base/refusal.ts";
import { quote } from "../../base/text.ts";
import { columnNamed } from "../cells/headers.ts";
import { methodOf, statusOf } from "../cells/meanings.ts";
import type { Format } from "../formats/format.ts";
import type { ImportOptions } from "../options.ts";
import type { Columns } from "../recipe.ts";
import * as header from "../vocabulary/headers.ts";
import { among, whole, wordsOf } from "../vocabulary/patterns.ts";
import { Choice, named } from "./choice.ts";
import { chooseContact } from "./contact.ts";
import { chooseCurrency } from "./currency.ts";
import { chooseDate } from "./date.ts";
import { chooseName, chooseNumbers, settleName } from "./donor.ts";
import { chooseFee, chooseMoney } from "./money.ts";
import { type Column, holding, holdsMoney, mostly } from "./survey.ts";
import { firstWordsIn, isAboutOther } from "./words.ts";

/** Of any other role a format takes one column: an id that fell back on another would look new. */
const OF_SEVERAL_COLUMNS = ["name", "email", "address", "fee"];

function chooseDetails(choice: Choice): void {
  const texts = (words: RegExp): Column[] =>
    choice.free(words, among("id|code|type")).filter(holding("text"));
  const mayBeText = (column: Column): boolean => column.holds !== "flags" && !holdsMoney(column);
  if (!choice.has("fundAmounts"))
    choice.take("fund", choice.usual("fund", mayBeText), texts(header.FUND));
  choice.take("note", choice.usual("note"), texts(among("notes?|memo|comments?")));
  choice.take("id", choice.usual("id"));
  choice.take("time", choice.free(whole("time utc")));
  // A column of amounts under such a header is the deductible part.
  choice.takeFirst(
    "tax-treatment",
    choice.free(header.TAX_TREATMENT).filter(holding("text", "flags")),
  );

  // Beside "Cash", or with the gift's amount in it, a bare "Check" is no number.
  const amounts = choice.of("amount")[0]?.cells ?? [];
  const isSplit = choice.free(whole("cash")).some(holding("numbers"));
  const isNumber = (column: Column): boolean =>
    !isSplit && mayBeText(column) && !column.cells.some((it, row) => it && it === amounts[row]);
  const checks = choice.free(header.CHECK);
  const numbered = checks.filter(({ words }) => words.includes(" "));
  choice.take("check", numbered, checks.filter(isNumber));
}

function chooseMethod(choice: Choice): void {
  const texts = choice.free(header.METHOD, header.NOT_A_METHOD).filter(holding("text", "nothing"));
  // Among a bank's types, "Check" and "Debit" are money going out. "Cash" is never one of them.
  const byValues = choice.free().filter((column) => {
    const hasCash = firstWordsIn(column).some((words) => /^(cash|credit card)$/.test(words));
    const isMethods = mostly(column, (text) => !!methodOf(wordsOf(text)) && text.length < 20);
    return isMethods && (hasCash || column.words === "payment type") && !isAboutOther(column);
  });
  choice.takeFirst("method", [...texts, ...byValues]);
}

function chooseStatus(choice: Choice): void {
  const isStatus = (column: Column): boolean => {
    if (isAboutOther(column) || !column.values.every(statusOf)) return false;
    if (header.STATUS.test(column.words)) return column.holds === "text";
    return firstWordsIn(column).some((words) => /^(paid|cleared|succeeded|settled)$/.test(words));
  };
  const worded = choice.free(/^/, header.DIRECTION).filter(holding("text", "flags"));
  choice.take("status", choice.usual("status"), worded.filter(isStatus));
}

/** Finds a sheet's roles from its headers and its values together. The surest go first. */
export function guessColumns(all: readonly Column[], given: Columns, currency = ""): Choice {
  const choice = new Choice(all, given);
  chooseNumbers(choice);
  chooseMoney(choice);
  chooseFee(choice);
  chooseName(choice);
  chooseDate(choice);
  chooseCurrency(choice, currency);
  chooseContact(choice);
  chooseDetails(choice);
  chooseMethod(choice);
  chooseStatus(choice);
  settleName(choice);
  return choice;
}

/** The treasurer's own choices. "A+B" is two columns, and for the amount a gift in each. */
export function chosenColumns(all: readonly Column[], { columns = {} }: ImportOptions): Columns {
  const headers = all.map(({ header }) => header);
  const chosen = Object.entries(columns).flatMap(([field, name]) => {
    const names = columnNamed(headers, name) >= 0 ? [name] : name.split("+");
    const found = name === "" ? [] : names.map((each) => columnNamed(headers, each));
    if (found.includes(-1))
      throw new Refusal(
        `There is no column ${quote(name)}. The file has ${named(all, "and")}.`,
        field,
      );
    const isEach = field === "amount" && found.length > 1;
    return Object.entries(isEach ? { amount: [], fundAmounts: found } : { [field]: found });
  });
  return Object.fromEntries(chosen);
}

/** The roles that a format gives to its headers, but for the columns that are `chosen` otherwise. */
export function formatColumns(format: Format, all: readonly Column[], chosen: Columns): Columns {
  const [headers, taken] = [all.map(({ header }) => header), Object.values(chosen).flat()];
  const roles = Object.entries(format.headers).flatMap(([role, names = []]) => {
    const found = names.map((name) => columnNamed(headers, name));
    const free = found.filter((at) => at >= 0 && !taken.includes(at));
    return free[0] === undefined
      ? []
      : [[role, OF_SEVERAL_COLUMNS.includes(role) ? free : [free[0]]]];
  });
  const found: Columns = Object.fromEntries(roles);
  return { ...found, ...format.refine?.(found, all), ...chosen };
}
