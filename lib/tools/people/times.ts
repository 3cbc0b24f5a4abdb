// The lengths, dates and times in a history. A cell that cannot be read throws an error that says why.

import { parseDecimal } from "../../report/csv/cells.ts";

export function parseMinutes(text: string): number {
  const [, hours, minutes, seconds] = text.match(/^(\d+):([0-5]\d):([0-5]\d)$/) ?? [];
  if (hours) return 60 * Number(hours) + Number(minutes) + Number(seconds) / 60;
  if (/^\d+:\d\d$/.test(text)) {
    throw new Error("could be hours and minutes, or minutes and seconds. Write 12.5, or 0:12:30");
  }
  return parseDecimal(text.replace(/ ?min\.?$/, ""));
}

/**
 * A point in time, in minutes from 1970, or from midnight if it has no date. `10/3/2026` can be read
 * with the day first or the month first, so it has both readings. An impossible one is NaN.
 */
export interface Moment {
  dayFirst: number;
  monthFirst: number;
  hasDate: boolean;
  hasZone: boolean;
}

export const MINUTES_A_DAY = 24 * 60;
/** A spreadsheet stores a date as a count of days. This is its count for 1 January 1970. */
const SPREADSHEET_1970 = 25_569;
const MOMENT =
  /^(?:(\d{1,4})([./-]) ?(\d{1,2})\2 ?(\d{1,4})\.?(?:t|,? ))?(\d{1,2}):([0-5]\d)(?::([0-5]\d(?:[.,]\d+)?))? ?([ap]m)? ?(z|utc|[+-]\d\d:?\d\d)?$/;

function minutesAt(year: number, month: number, day: number): number {
  const date = new Date(Date.UTC(year < 100 ? 2000 + year : year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day
    ? date.getTime() / 60_000
    : NaN;
}

/** How each month's name begins, in English or Slovak. */
const MONTHS = "jan feb mar apr ma[yj] jun jul aug sep o[ck]t nov dec".split(" ")
  .map((start) => new RegExp(`^${start}`));
const NAMED_DATES = [
  /^(?<day>\d{1,2})(?:\. ?|[ -])(?<name>[a-z]+)\.?,?[ -](?<year>\d{4}|\d\d)\b/,
  /^(?<name>[a-z]+)\.? (?<day>\d{1,2}),? (?<year>\d{4})\b/,
];

/** `3 oct 2026` becomes `3.10.2026`. */
function withMonthNumber(text: string): string {
  const date = NAMED_DATES.map((form) => text.match(form)).find(Boolean);
  if (!date) return text;
  const { day, name, year } = date.groups!;
  const month = MONTHS.findIndex((start) => start.test(name)) + 1;
  return text.replace(date[0], `${day}.${month}.${year}`);
}

export function parseMoment(text: string): Moment {
  // A spreadsheet's own count of days, when a cell has lost its format.
  if (/^\d{5}[.,]\d+$/.test(text)) {
    const minutes = Math.round(60 * (parseDecimal(text) - SPREADSHEET_1970) * MINUTES_A_DAY) / 60;
    return { dayFirst: minutes, monthFirst: minutes, hasDate: true, hasZone: false };
  }
  const [matched, first, mark, second, third, hour, minute, seconds = "0", half, zone = ""] =
    withMonthNumber(text).match(MOMENT) ?? [];
  const unreadable = new Error("is not a time like 23. 10. 2026 18:05 or 2026-10-23 18:05");
  if (!matched || Number(hour) > (half ? 12 : 23)) throw unreadable;
  const zoneMinutes = /\d/.test(zone)
    ? Number(zone[0] + 1) * (60 * Number(zone.slice(1, 3)) + Number(zone.slice(-2)))
    : 0;
  const hours = half ? Number(hour) % 12 + (half === "pm" ? 12 : 0) : Number(hour);
  const clock = 60 * hours + Number(minute) + parseDecimal(seconds) / 60 - zoneMinutes;
  const hasZone = zone !== "";
  if (!first) return { dayFirst: clock, monthFirst: clock, hasDate: false, hasZone };

  const [a, b, c] = [first, second, third].map(Number);
  const dayFirst = first.length === 4 ? minutesAt(a, b, c) : minutesAt(c, b, a);
  // Only with slashes or dashes does anyone put the month first.
  const monthFirst = first.length === 4 || mark === "." ? dayFirst : minutesAt(c, a, b);
  if (Number.isNaN(dayFirst) && Number.isNaN(monthFirst)) throw unreadable;
  return { dayFirst: dayFirst + clock, monthFirst: monthFirst + clock, hasDate: true, hasZone };
}

/** With no date, a game this short that ends before it starts has crossed midnight. */
const MOST_MINUTES_OVER_MIDNIGHT = 180;

/** A game lasts under a day, which settles the order of day and month wherever that matters. */
export function minutesBetween(start: Moment, end: Moment): number {
  if (start.hasDate !== end.hasDate) {
    throw new Error("needs a date if the start has one, and none otherwise");
  }
  if (start.hasZone !== end.hasZone) {
    throw new Error("needs a time zone if the start has one, and none otherwise");
  }
  const readings = [end.dayFirst - start.dayFirst, end.monthFirst - start.monthFirst];
  const overMidnight = readings[0] + MINUTES_A_DAY;
  if (!start.hasDate && overMidnight <= MOST_MINUTES_OVER_MIDNIGHT) return overMidnight;
  const minutes = readings.find((minutes) => minutes > 0 && minutes < MINUTES_A_DAY);
  if (minutes === undefined) throw new Error("is not after the start, within a day");
  return minutes;
}
