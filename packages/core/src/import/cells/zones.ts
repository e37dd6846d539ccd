const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const TIME = /(?:^|[T ])(\d\d?):(\d\d)(?::\d\d(?:\.\d+)?)? ?([ap]m)?/i;
const ENDS_IN_UTC = /\d(?:Z| ?(?:UTC|\+00:?00)(?: UTC)?)$/;
const ENDS_IN_ZONE = /:\d\d(?:\.\d+)? ?(?:[+-]\d\d:?\d\d|(?![AP]M)[A-Z]{2,4})$/;

/** The minutes after midnight of a time in UTC. `isUtc` is for one that names no zone. */
export function utcMinutesOf(text: string, isUtc: boolean): number | undefined {
  if (!ENDS_IN_UTC.test(text) && (!isUtc || ENDS_IN_ZONE.test(text))) return undefined;
  const [time, hours, minutes, half] = TIME.exec(text) ?? [];
  // Programs write a day that has no time as its midnight.
  if (!time || /^[T ]?00:00(:00(\.0+)?)? ?$/.test(time)) return undefined;
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  return hour * 60 + Number(minutes);
}

/** Whether it is another year somewhere at that moment. */
export function isNearNewYear(day: string, minutes: number): boolean {
  return (
    (day.endsWith("-01-01") && minutes < 12 * 60) || (day.endsWith("-12-31") && minutes >= 10 * 60)
  );
}

/** Gives the day in `timeZone` at a time in UTC. */
export function daysIn(timeZone: string): (day: string, minutes: number) => string {
  const format = new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
  // Intl takes longer than all the rest of a row, so it is asked once for each hour.
  const offsets = new Map<number, number>();
  const offsetAt = (hour: number): number => {
    const [, sign, hours = 0, minutes = 0] =
      /GMT([+−-])(\d\d):(\d\d)/.exec(format.format(hour * HOUR_MS)) ?? [];
    const offset = (sign === "+" ? 1 : -1) * (Number(hours) * 60 + Number(minutes));
    offsets.set(hour, offset);
    return offset;
  };
  return (day, minutes) => {
    const midnight = Date.parse(day);
    const hour = midnight / HOUR_MS + Math.floor(minutes / 60);
    const local = minutes + (offsets.get(hour) ?? offsetAt(hour));
    if (local >= 0 && local < 24 * 60) return day;
    return new Date(midnight + local * MINUTE_MS).toISOString().slice(0, 10);
  };
}
