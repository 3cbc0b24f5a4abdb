// A time without a zone could be from any country, so the clock changes of all of them count.

import { MINUTES_A_DAY, type Moment } from "./times.ts";

/** When the clocks showed `at`, in minutes from 1970, they were put forward by `shift` minutes. */
interface ClockChange {
  at: number;
  shift: number;
}

/** A time without a date could be on any night, so it is checked against the changes of this year. */
const SAMPLE_YEAR = 2025;

const changesByYear = new Map<number, ClockChange[]>();

function findChanges(year: number): ClockChange[] {
  const changes = new Map<string, ClockChange>();
  for (const timeZone of Intl.supportedValuesOf("timeZone")) {
    let before = Temporal.ZonedDateTime.from({ timeZone, year, month: 1, day: 1 });
    while (true) {
      const after = before.getTimeZoneTransition("next");
      if (after?.year !== year) break;
      const [from, to] = [before, after].map(({ offsetNanoseconds }) => offsetNanoseconds / 60e9);
      const at = after.epochMilliseconds / 60_000 + from;
      changes.set(`${at} ${to - from}`, { at, shift: to - from });
      before = after;
    }
  }
  return [...changes.values()];
}

function changesIn(year: number): ClockChange[] {
  return changesByYear.getOrInsertComputed(year, findChanges);
}

/** The lengths that a game from one time on the clock to another had, if it spanned a change. */
function lengthsAcross(changes: ClockChange[], from: number, to: number): number[] {
  return changes.filter(({ at, shift }) => from < at && to >= at + shift)
    .map(({ shift }) => to - from - shift);
}

/** The lengths in minutes that a game would have had, if the clocks changed during it. */
export function lengthsAcrossClockChanges(start: Moment, end: Moment): number[] {
  if (start.hasZone || end.hasZone || start.hasDate !== end.hasDate) return [];
  if (!start.hasDate) {
    // The change and the game's end may each fall on the day of its start, or on the next.
    const days = [0, MINUTES_A_DAY];
    // One small island moves its clocks by half an hour. That would fit nearly every game played
    // from 1:30 to 2:00, so it counts only on its own dates.
    const changes = changesIn(SAMPLE_YEAR).filter(({ shift }) => Math.abs(shift) >= 60)
      .flatMap(({ at, shift }) => days.map((day) => ({ at: at % MINUTES_A_DAY + day, shift })));
    return days.flatMap((day) => lengthsAcross(changes, start.dayFirst, end.dayFirst + day));
  }
  return (["dayFirst", "monthFirst"] as const).flatMap((reading) => {
    const from = start[reading], year = new Date(60_000 * from).getUTCFullYear();
    return Number.isNaN(from) ? [] : lengthsAcross(changesIn(year), from, end[reading]);
  });
}
