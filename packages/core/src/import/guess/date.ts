import { isDayNumber, monthIn, monthInHeader, withoutTime } from "../cells/dates.ts";
import * as header from "../vocabulary/headers.ts";
import { among } from "../vocabulary/patterns.ts";
import { firstOf, type Roles } from "./roles.ts";
import { areAlike, type FileColumn, hasSeveralRows, mostly } from "./survey.ts";

function holdsDays(column: FileColumn): boolean {
  return (
    column.holds === "dates" || (header.DATE.test(column.words) && mostly(column, isDayNumber))
  );
}

/** A date in two or three columns. A month alone stands for its last day. */
function chooseDateParts(roles: Roles): void {
  const find = (words: RegExp, fits: (text: string) => boolean): FileColumn[] =>
    roles.free(words, header.NOT_A_GIFT_DATE).filter((column) => mostly(column, fits));
  const months = find(header.MONTH, (text) => !!monthIn(text));
  const isAcross = roles.of("fundAmounts").some((it) => monthInHeader(it.header));
  if (!isAcross && months.length === 0) return;
  const days = find(header.DAY, (text) => /^\d\d?(st|nd|rd|th)?$/.test(text));
  roles.takeFirst("month", isAcross ? [] : months);
  roles.takeFirst("monthDay", isAcross ? [] : days);
  roles.takeFirst(
    "year",
    find(header.YEAR, (text) => /^(19|20)?\d\d$/.test(text)),
  );
}

export function chooseDate(roles: Roles): void {
  const refunds = roles.free(among("refund(ed)?")).filter(({ holds, words }) => {
    return holds === "dates" || (holds === "nothing" && header.DATE.test(words));
  });
  roles.takeFirst("refundDate", refunds);
  if (roles.columns.date) return;
  const dates = roles.free(/^/, header.NOT_A_GIFT_DATE).filter(holdsDays);
  const isWhole = ({ words, values }: FileColumn): boolean =>
    header.OF_THE_GIFT.test(words) || (words === "date" && values.length > 0);
  if (!dates.some(isWhole)) chooseDateParts(roles);
  if (roles.has("monthDay") || (roles.has("month") && dates.length === 0)) return;
  if (roles.has("month")) Object.assign(roles.columns, { month: [], year: [] });

  const usual = roles.usual("date", ({ holds }) => holds !== "flags");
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
  if (likely.length > 0) roles.settle("date", likely, areAlike(likely, withoutTime));
  else if (only && !rival && hasSeveralRows(only)) roles.takeByValues("date", only);
  else if (only) roles.settle("date", dates, false);
}
