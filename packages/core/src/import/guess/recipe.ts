import { quote } from "../../base/text.ts";
import { GIFT_FIELDS } from "../../book/fields/gift.ts";
import { longDate, thisYear } from "../../values/date.ts";
import { currenciesInHeader, currenciesInTitle } from "../cells/currencies.ts";
import {
  endOfMonth,
  isPeriod,
  lacksYear,
  looksLikeDate,
  monthIn,
  monthInHeader,
  readDay,
  withYear,
} from "../cells/dates.ts";
import { methodOf } from "../cells/meanings.ts";
import { type GridRow, textOf } from "../grids/grid.ts";
import { type DateOrder, type Decimal, type ImportOptions, Question } from "../options.ts";
import { dataRows } from "../read/edits.ts";
import type { Header } from "../read/format.ts";
import type { Part, Recipe } from "../recipe.ts";
import { BALANCE, IN_CENTS, MULTIPLES, WAY_OF_PAYING } from "../vocabulary/headers.ts";
import { wordsOf } from "../vocabulary/patterns.ts";
import { chosenColumns, formatColumns, guessColumns } from "./columns.ts";
import { Roles, samplesOf } from "./roles.ts";
import { datesOf, guessDecimal, guessOrder, onItsLine } from "./styles.ts";
import { type FileColumn, holding, survey } from "./survey.ts";
import { formatWords, payerWords, sheetWords, treatmentWords } from "./words.ts";

export interface Guess {
  readonly recipe: Recipe;
  /** While one is open, the recipe is not to be followed. */
  readonly questions: readonly Question[];
  /** What was assumed, for the treasurer to check. */
  readonly notices: readonly string[];
  /** The earlier answers that it goes by, in words. */
  readonly recalled: readonly string[];
  /** By column, a few of its values. */
  readonly samples: readonly (readonly string[])[];
}

/** What the book knows: its currency, and the treasurer's answers for an earlier file. */
interface Known extends Pick<ImportOptions, "dateOrder" | "decimal"> {
  readonly currency: string;
}

const STYLES = {
  dmy: "the day comes first",
  mdy: "the month comes first",
  point: "the decimal mark is a point",
  comma: "the decimal mark is a comma",
} as const;
/** An IBAN, or a sort code and a number. A bank's download may have these and no balance. */
const BANK_ACCOUNT = /^([A-Z]{2}\d\d[A-Z\d ]{11,30}|\d\d-\d\d-\d\d \d{8})$/;

function chooseColumns(
  { format }: Header,
  all: FileColumn[],
  options: ImportOptions,
  currency: string,
): Roles {
  const chosen = chosenColumns(all, options);
  const given = formatColumns(format, all, chosen);
  if (!format.read) return guessColumns(all, given, currency);
  const roles = new Roles(all, given);
  const hasGifts = !format.mayBeOfDonors || roles.has("id");
  for (const field of hasGifts ? (["amount", "date"] as const) : []) {
    const reason = `This is ${format.label} without its ${field}. Which column has it?`;
    const candidates = roles.free().filter(holding(field === "amount" ? "numbers" : "dates"));
    if (!given[field]) roles.ask(field, reason, candidates);
  }
  return roles;
}

function askForYear(roles: Roles, days: Iterable<[string, number]>, headerRow: number): void {
  const months = roles.has("year") ? [] : roles.of("month").flatMap((it) => [...it.everyCell()]);
  const isBareMonth = (text: string): boolean =>
    !roles.has("year") && monthInHeader(text)?.year === null;
  const open =
    [...days].find(
      ([text, line]) => lacksYear(text) || (line === headerRow && isBareMonth(text)),
    ) ?? months.find(([cell]) => monthIn(textOf(cell))?.year === null);
  if (!open) return;
  const reason = `The dates have no year: ${onItsLine(open)}. Which year is it?`;
  roles.questions.push(new Question(reason, "year", { option: "year", values: ["YEAR"] }));
}

/** What each header says of the amounts below it. Most often, it is their fund. */
function partsOf(roles: Roles, order: DateOrder | undefined, year = thisYear()): Part[] {
  let [laterYears, lastMonth] = [0, 0];
  const parts = roles.of("fundAmounts").map(({ at: column, header, words }): Part => {
    const named = monthInHeader(header);
    if (named) {
      // In a fiscal year's sheet, January is in the year after the first column's.
      if (named.month < lastMonth) laterYears++;
      lastMonth = named.month;
      if (named.year) return { column, date: endOfMonth(named.year, named.month) };
      const month = named.month + 12 * laterYears;
      return roles.has("year") ? { column, month } : { column, date: endOfMonth(year, month) };
    }
    if (looksLikeDate(header)) return { column, date: readDay(withYear(header, year), order) };
    if (WAY_OF_PAYING.test(words)) return { column, method: methodOf(words) };
    if (isPeriod(words)) return { column, note: header };
    return { column, fund: GIFT_FIELDS.readOne("fund", header) };
  });
  const { column = 0, date } = parts.at(-1) ?? {};
  const example = date ? `: ${quote(roles.all[column]?.header ?? "")} is ${longDate(date)}` : "";
  if (lastMonth || (roles.has("month") && !roles.has("monthDay")))
    roles.notices.push(`A month's gifts are dated on its last day${example}.`);
  return parts;
}

function scaleOf({ header, words }: FileColumn): number {
  if (IN_CENTS.test(words) || header.includes("¢")) return 1 / 100;
  return MULTIPLES.find(([, pattern]) => pattern.test(words))?.[0] ?? 1;
}

/** A report grouped by donor has each name on a line of its own, and none beside any gift. */
function hasNamesAbove(roles: Roles, sample: readonly GridRow[]): boolean {
  const [[name], [amount]] = [roles.of("name"), roles.of("amount")];
  const named = [...sample.keys()].filter((row) => name?.cells[row]);
  const isAlone = (row: number): boolean => sample[row]?.cells.filter(textOf).length === 1;
  const isOverGift = (row: number): boolean =>
    !isPeriod(wordsOf(name?.cells[row] ?? "")) && !name?.cells[row + 1] && !!amount?.cells[row + 1];
  const others = named.filter((row) => !isAlone(row));
  const areSums = others.every((row) => /total/i.test(name?.cells[row] ?? ""));
  return areSums && named.filter(isAlone).filter(isOverGift).length >= (others.length > 0 ? 1 : 2);
}

export function guessRecipe(header: Header, options: ImportOptions, known: Known): Guess {
  const { format, headers, line: headerRow } = header;
  const { columns: all, sample } = survey(headers, () => dataRows(header, options.cells));
  const roles = chooseColumns(header, all, options, known.currency);
  const { columns, questions, notices } = roles;

  const recalled: string[] = [];
  /** An earlier answer is used only where the file proves nothing itself. */
  function settled<Way extends DateOrder | Decimal>(
    found?: Way | Question,
    before?: Way,
  ): Way | undefined {
    if (!(found instanceof Question)) return found;
    if (before && !found.isNew) recalled.push(STYLES[before]);
    else questions.push(found);
    return before;
  }
  const days = datesOf(roles, headerRow);
  const orders = { ofFormat: format.dateOrder, before: known.dateOrder };
  const decimal = options.decimal ?? settled(guessDecimal(roles), known.decimal) ?? "point";
  const dateOrder = options.dateOrder ?? settled(guessOrder(roles, days, orders), known.dateOrder);
  if (!options.year) askForYear(roles, days, headerRow);

  const words = [
    ...formatWords(format, roles),
    ...(format.read ? [] : sheetWords(roles, format)),
    ...treatmentWords(roles),
  ];
  const hasBalance = !format.read && roles.free(BALANCE).some(holding("numbers"));
  const isAccount =
    !format.read &&
    (hasBalance ||
      roles.has("money-out") ||
      words.some(({ meanings }) =>
        Object.values(meanings).some((it) => it === "out" || it === "spent"),
      ) ||
      roles.free().some(({ values }) => values.length === 1 && BANK_ACCOUNT.test(values[0] ?? "")));
  const inHeader = currenciesInHeader(roles.of("amount")[0]?.header ?? "");
  const inTitle = header.above.flatMap(({ cells }) => currenciesInTitle(cells.join(" ")));
  const recipe: Recipe = {
    format: format.name,
    headerRow,
    headers,
    columns,
    words: isAccount ? [...words, ...payerWords(roles)] : words,
    parts: partsOf(roles, dateOrder, options.year),
    dateOrder,
    year: options.year,
    isUtc: !!format.isUtc || roles.of("date", "time").some((it) => /\b(utc|gmt)\b/.test(it.words)),
    decimal,
    scales: all.map(scaleOf),
    currencies: inHeader.length > 0 ? inHeader : inTitle,
    isAccount,
    hasBalance,
    hasNamesAbove: !format.read && hasNamesAbove(roles, sample),
  };
  return { recipe, questions, notices, recalled, samples: all.map(samplesOf) };
}
