import type { TimeDecisions } from "../game/decisions.ts";
import type { Tally } from "../game/tally.ts";
import { perHour } from "../game/time.ts";

/** What an hour of these games earns, lost ones included. */
export function hourOf(
  { winRounds, rounds, games }: Tally,
  payOf: (rounds: number) => number,
  time: TimeDecisions,
): number {
  return perHour(winRounds.sum(payOf) / games, rounds.mean(), time);
}
