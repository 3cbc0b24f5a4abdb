// Means over the finishes of games that were handed over.

import type { Counters } from "../../lib/pay/mod.ts";
import { meanOf } from "../../lib/stats/mean.ts";
import { bootstrap, proportion, scale } from "../../lib/stats/mod.ts";
import type { Handover } from "./handover_trial.ts";

/** A mean over fewer games than this is missing, since resampling them would understate its error. */
const FEWEST_GAMES = 5;

/** From this many games on, resampling gives a share a fair interval. */
const MANY_GAMES = 100;

export const meanOver = (values: number[]) =>
  values.length < FEWEST_GAMES
    ? undefined
    : bootstrap([values], ([sample]) => meanOf(sample, Number))((mean) => mean);

/** The mean of something over handovers' finishes, with whole games resampled. NaN leaves one out. */
export function overFinishes(
  handovers: Handover[],
  of: (counters: Counters, won: boolean) => number,
) {
  const means = handovers.map(({ playerTurns, botTurns }) =>
    meanOf(
      botTurns.map((turns) =>
        of({ playerTurns, botTurns: Math.max(1, turns), isOneStretch: true }, turns > 0)
      ).filter(Number.isFinite),
      Number,
    )
  ).filter(Number.isFinite);
  return meanOver(means);
}

/**
 * The percentage of finishes that pass a test, which leaves one out by giving nothing. A few games may all
 * agree by luck, and resampling would then find no error, so their interval is Wilson's.
 */
export function percentOfFinishes(
  handovers: Handover[],
  test: (counters: Counters, won: boolean) => boolean | undefined,
) {
  const percent = overFinishes(handovers, (counters, won) => 100 * Number(test(counters, won)));
  if (!percent || percent.sampleSize >= MANY_GAMES) return percent;
  return scale(proportion(percent.sampleSize * percent.value / 100, percent.sampleSize), 100);
}
