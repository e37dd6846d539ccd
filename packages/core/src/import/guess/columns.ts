import { Refusal } from "../../base/refusal.ts";
import { quote } from "../../base/text.ts";
import { columnNamed } from "../cells/headers.ts";
import { methodOf, statusOf } from "../cells/meanings.ts";
import type { ImportOptions } from "../options.ts";
import type { Format } from "../read/format.ts";
import type { Columns } from "../recipe.ts";
import * as header from "../vocabulary/headers.ts";
import { among, whole, wordsOf } from "../vocabulary/patterns.ts";
import { chooseContact } from "./contact.ts";
import { chooseCurrency } from "./currency.ts";
import { chooseDate } from "./date.ts";
import { chooseName, chooseNumbers, settleName } from "./donor.ts";
import { chooseFee, chooseMoney } from "./money.ts";
import { named, Roles } from "./roles.ts";
import { type FileColumn, holding, holdsMoney, mostly } from "./survey.ts";
import { firstWordsIn, isAboutOther } from "./words.ts";

/** Of any other role a format takes one column: an id that fell back on another would look new. */
const OF_SEVERAL_COLUMNS = ["name", "email", "address", "fee"];

function chooseDetails(roles: Roles): void {
  const texts = (words: RegExp): FileColumn[] =>
    roles.free(words, among("id|code|type")).filter(holding("text"));
  const mayBeText = (column: FileColumn): boolean =>
    column.holds !== "flags" && !holdsMoney(column);
  if (!roles.has("fundAmounts"))
    roles.take("fund", roles.usual("fund", mayBeText), texts(header.FUND));
  roles.take("note", roles.usual("note"), texts(among("notes?|memo|comments?")));
  roles.take("id", roles.usual("id"));
  roles.take("time", roles.free(whole("time utc")));
  // A column of amounts under such a header is the deductible part.
  roles.takeFirst(
    "tax-treatment",
    roles.free(header.TAX_TREATMENT).filter(holding("text", "flags")),
  );

  // Beside "Cash", or with the gift's amount in it, a bare "Check" is no number.
  const amounts = roles.of("amount")[0]?.cells ?? [];
  const isSplit = roles.free(whole("cash")).some(holding("numbers"));
  const isNumber = (column: FileColumn): boolean =>
    !isSplit && mayBeText(column) && !column.cells.some((it, row) => it && it === amounts[row]);
  const checks = roles.free(header.CHECK);
  const numbered = checks.filter(({ words }) => words.includes(" "));
  roles.take("check", numbered, checks.filter(isNumber));
}

function chooseMethod(roles: Roles): void {
  const texts = roles.free(header.METHOD, header.NOT_A_METHOD).filter(holding("text", "nothing"));
  // Among a bank's types, "Check" and "Debit" are money going out. "Cash" is never one of them.
  const byValues = roles.free().filter((column) => {
    const hasCash = firstWordsIn(column).some((words) => /^(cash|credit card)$/.test(words));
    const isMethods = mostly(column, (text) => !!methodOf(wordsOf(text)) && text.length < 20);
    return isMethods && (hasCash || column.words === "payment type") && !isAboutOther(column);
  });
  roles.takeFirst("method", [...texts, ...byValues]);
}

function chooseStatus(roles: Roles): void {
  const isStatus = (column: FileColumn): boolean => {
    if (isAboutOther(column) || !column.values.every(statusOf)) return false;
    if (header.STATUS.test(column.words)) return column.holds === "text";
    return firstWordsIn(column).some((words) => /^(paid|cleared|succeeded|settled)$/.test(words));
  };
  const worded = roles.free(/^/, header.DIRECTION).filter(holding("text", "flags"));
  roles.take("status", roles.usual("status"), worded.filter(isStatus));
}

/** Finds a sheet's roles from its headers and its values together. The surest go first. */
export function guessColumns(all: readonly FileColumn[], given: Columns, currency = ""): Roles {
  const roles = new Roles(all, given);
  chooseNumbers(roles);
  chooseMoney(roles);
  chooseFee(roles);
  chooseName(roles);
  chooseDate(roles);
  chooseCurrency(roles, currency);
  chooseContact(roles);
  chooseDetails(roles);
  chooseMethod(roles);
  chooseStatus(roles);
  settleName(roles);
  return roles;
}

/** The treasurer's own choices. "A+B" is two columns, and for the amount a gift in each. */
export function chosenColumns(
  all: readonly FileColumn[],
  { columns = {} }: ImportOptions,
): Columns {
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
export function formatColumns(
  format: Format,
  all: readonly FileColumn[],
  chosen: Columns,
): Columns {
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
