import { isDayNumber, monthIn, monthNamed, withoutTime } from "../cells/dates.ts";
import * as header from "../vocabulary/headers.ts";
import { among } from "../vocabulary/patterns.ts";
import { type Choice, firstOf } from "./choice.ts";
import { areAlike, type Column, hasSeveralRows, mostly } from "./survey.ts";

function holdsDays(column: Column): boolean {
  return (
    column.holds === "dates" || (header.DATE.test(column.words) && mostly(column, isDayNumber))
  );
}

/** A date in two or three columns. A month alone stands for its last day. */
function chooseDateParts(choice: Choice): void {
  const find = (words: RegExp, fits: (text: string) => boolean): Column[] =>
    choice.free(words, header.NOT_A_GIFT_DATE).filter((column) => mostly(column, fits));
  const months = find(header.MONTH, (text) => !!monthIn(text));
  const isAcross = choice.of("fundAmounts").some((it) => monthNamed(it.header));
  if (!isAcross && months.length === 0) return;
  const days = find(header.DAY, (text) => /^\d\d?(st|nd|rd|th)?$/.test(text));
  choice.takeFirst("month", isAcross ? [] : months);
  choice.takeFirst("monthDay", isAcross ? [] : days);
  choice.takeFirst(
    "year",
    find(header.YEAR, (text) => /^(19|20)?\d\d$/.test(text)),
  );
}

export function chooseDate(choice: Choice): void {
  const refunds = choice.free(among("refund(ed)?")).filter(({ holds, words }) => {
    return holds === "dates" || (holds === "nothing" && header.DATE.test(words));
  });
  choice.takeFirst("refundDate", refunds);
  if (choice.columns.date) return;
  const dates = choice.free(/^/, header.NOT_A_GIFT_DATE).filter(holdsDays);
  const isWhole = ({ words, values }: Column): boolean =>
    header.OF_THE_GIFT.test(words) || (words === "date" && values.length > 0);
  if (!dates.some(isWhole)) chooseDateParts(choice);
  if (choice.has("monthDay") || (choice.has("month") && dates.length === 0)) return;
  if (choice.has("month")) Object.assign(choice.columns, { month: [], year: [] });

  const usual = choice.usual("date", ({ holds }) => holds !== "flags");
  const named = dates.filter(({ words }) => header.DATE.test(words));
  // "Day" can hold Monday, beside a column of dates.
  const isOutdone = dates.length > 0 && usual.every(({ words }) => words !== "date");
  const likely = firstOf(
    usual.filter(holdsDays),
    isOutdone ? [] : usual,
    named.filter(({ words }) => header.OF_THE_GIFT.test(words)),
    named,
  );
  const [only, rival] = dates;
  if (likely.length > 0) choice.settle("date", likely, areAlike(likely, withoutTime));
  else if (only && !rival && hasSeveralRows(only)) choice.takeByValues("date", only);
  else if (only) choice.settle("date", dates, false);
}
