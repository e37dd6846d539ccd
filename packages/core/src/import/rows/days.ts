import { printable, quote } from "../../base/text.ts";
import { longDate } from "../../donors/date.ts";
import { isDayNumber, readDay } from "../cells/dates.ts";
import { daysIn, isNearNewYear, utcMinutesOf } from "../cells/zones.ts";
import type { DateOrder, Question } from "../options.ts";
import type { Notices } from "./notices.ts";
import { askOrder, orderOfZone, type Style } from "./styles.ts";

const NEAR_NEW_YEAR =
  "Dated in UTC at the turn of a year, so perhaps in the wrong year. Set the book's time zone first";

/** Reads a file's dates. Most repeat, so each day is read once and its rows share one text. */
export class Days {
  /** What was assumed, for the user to check. */
  readonly assumed: string[] = [];
  readonly #known = new Map<string, string>();
  readonly #style: Style<DateOrder>;
  readonly #usual: DateOrder | undefined;
  readonly #notices: Notices;
  readonly #inZone: ReturnType<typeof daysIn> | undefined;
  #assumedOrder: DateOrder | undefined;
  #question: Question | undefined;

  constructor(
    style: Style<DateOrder>,
    usual: DateOrder | undefined,
    timeZone: string,
    notices: Notices,
  ) {
    this.#style = style;
    this.#usual = usual;
    this.#notices = notices;
    this.#inZone = timeZone === "" ? undefined : daysIn(timeZone);
  }

  get movesDays(): boolean {
    return this.#inZone !== undefined;
  }

  /** The day as written. `zone` is the row's own, which hints at the order. */
  read(text: string, line: number, zone: string): string {
    const colon = text.length > 10 ? text.indexOf(":") : -1;
    const written = colon < 0 ? text : text.slice(0, colon).replace(/(?:T|,? (?:at )?)\d\d?$/, "");
    const known = this.#known.get(written);
    if (known) return known;
    const day = readDay(written, (isAmbiguous) => this.#orderOf(written, line, isAmbiguous, zone));
    if (isDayNumber(written) && this.assumed.length === 0) {
      this.assumed.push(`Dates are a spreadsheet's day numbers: ${written} is ${longDate(day)}.`);
    }
    this.#known.set(written, day);
    return day;
  }

  /** The day in the book's time zone, if `text` has a time in UTC. */
  local(day: string, text: string, isUtc: boolean, line: number): string {
    if (!this.#inZone && !day.endsWith("-01-01") && !day.endsWith("-12-31")) return day;
    const minutes = utcMinutesOf(text, isUtc);
    if (minutes === undefined) return day;
    if (this.#inZone) return this.#inZone(day, minutes);
    if (isNearNewYear(day, minutes)) this.#notices.add(NEAR_NEW_YEAR, line);
    return day;
  }

  question(): Question | undefined {
    const conflict = this.#style.conflict();
    return conflict ? askOrder(`are written two ways: ${conflict}`) : this.#question;
  }

  #orderOf(text: string, line: number, isAmbiguous: boolean, zone: string): DateOrder | undefined {
    const order = this.#style.of(text, line, isAmbiguous);
    if (order || !isAmbiguous) return order;
    // No American program writes 1.5.2025: such a file has been saved again somewhere else.
    const usual = text.includes(".") ? undefined : this.#usual;
    const hinted = usual ?? orderOfZone(zone);
    if (!hinted || (this.#assumedOrder && hinted !== this.#assumedOrder)) {
      this.#question ??= askOrder(`can be read two ways: line ${line} has ${quote(text)}`);
    } else if (!this.#assumedOrder) {
      this.#assumedOrder = hinted;
      const how = `${hinted === "mdy" ? "month" : "day"} first, as is usual in ${usual ? "such files" : printable(zone)}`;
      const example = `${quote(text)} is ${longDate(readDay(text, () => hinted))}`;
      this.assumed.push(`Dates are read ${how}: ${example}.`);
    }
    return hinted;
  }
}
