import type { Decisions, TimeDecisions } from "../decisions/schema.ts";
import type { Settings } from "../dice/settings.ts";

/** The time model of a free game, whose rounds take longer when each die is placed by hand. */
export function freeGameTime(
  { placement }: Settings,
  time: Decisions["freeGameTime"],
): TimeDecisions {
  const minutesPerRound = placement === "manual"
    ? time.minutesPerManualRound
    : time.minutesPerRound;
  return { minutesPerGame: time.minutesPerGame, minutesPerRound };
}

/** How long a game of this many rounds takes a person, menus included. */
function minutesFor(rounds: number, time: TimeDecisions): number {
  return time.minutesPerGame + time.minutesPerRound * rounds;
}

/** What an hour earns, from the mean pay and the mean length of the games played in it. */
export function perHour(meanPay: number, meanRounds: number, time: TimeDecisions): number {
  return 60 * meanPay / minutesFor(meanRounds, time);
}
