// Bots that have few choices play the very same game on many seeds. Every repeat counts toward a
// measured value, since the bots do play that game so often. But repeats add no evidence, so they
// must not narrow the interval.

import { type Estimate, normalEstimate, percentOf, proportion } from "../stats/estimate.ts";
import { Histogram } from "../stats/histogram.ts";

/** The same for two games only if one repeats the other. */
type Identity = string | number;

/**
 * How many independent games these are worth: Kish's effective sample size, with each distinct game
 * weighted by how often it came. It is never above the number of distinct games.
 */
export function independentCount(identities: Identity[]): number {
  const times = new Map<Identity, number>();
  for (const identity of identities) times.set(identity, (times.get(identity) ?? 0) + 1);
  const squares = times.values().reduce((sum, count) => sum + count * count, 0);
  return Math.floor(identities.length ** 2 / squares);
}

/** The share of games that pass a test, with the interval of the independent ones. */
export function proportionOfGames<Game>(
  games: Game[],
  identify: (game: Game) => Identity,
  passes: (game: Game) => boolean,
): Estimate {
  const independent = independentCount(games.map(identify));
  const share = proportion(games.filter(passes).length * independent / games.length, independent);
  // Replicates are in standard errors, so those of all the games widen with the interval.
  return { ...percentOf(games, passes), ...share };
}

/** A quantile of whole numbers, from as many evenly spaced ones as are independent. */
export function quantileOfGames(
  values: number[],
  independent: number,
  share: number,
): Estimate | undefined {
  const sorted = values.toSorted((a, b) => a - b), kept = new Histogram();
  for (let i = 0; i < independent; i++) {
    kept.add(sorted[Math.floor((i + 0.5) * values.length / independent)]);
  }
  return kept.quantile(share);
}

export const medianOfGames = (values: number[], independent: number) =>
  quantileOfGames(values, independent, 0.5);

/**
 * Widens a bootstrap's interval to what so many independent games allow. A single game gives no
 * interval.
 */
export function widened(estimate: Estimate | undefined, independent: number): Estimate | undefined {
  if (!estimate || independent < 2) return undefined;
  const { value, standardError, sampleSize } = estimate;
  const error = standardError * Math.sqrt(sampleSize / independent);
  return { ...estimate, ...normalEstimate(value, error, independent) };
}
