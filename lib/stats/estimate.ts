import { meanDeviations, REPLICATES, type Replicates, replicatesFrom } from "./replicates.ts";

/** A number measured on a sample, with its standard error and 95% interval. */
export interface Estimate {
  value: number;
  standardError: number;
  interval: [low: number, high: number];
  /** The independent games played for it, also where only some of them, such as wins, count. */
  sampleSize: number;
  [REPLICATES]?: Replicates;
}

/** Standard errors on each side of a 95% interval. */
export const Z_95 = 1.959964;

/** Student's t at the same level as the normal `z`, by the series in Abramowitz and Stegun 26.7.5. */
export function studentT(z: number, freedom: number): number {
  return z + (z ** 3 + z) / (4 * freedom) +
    (5 * z ** 5 + 16 * z ** 3 + 3 * z) / (96 * freedom ** 2) +
    (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / (384 * freedom ** 3);
}

/** An estimate whose error is close to normal. */
export function normalEstimate(value: number, standardError: number, sampleSize: number): Estimate {
  const margin = Z_95 * standardError;
  return { value, standardError, interval: [value - margin, value + margin], sampleSize };
}

/** The same estimate in another unit. The factor is positive. */
export function scale(estimate: Estimate, factor: number): Estimate {
  const { value, standardError, interval: [low, high] } = estimate;
  return {
    ...estimate,
    value: value * factor,
    standardError: standardError * factor,
    interval: [low * factor, high * factor],
  };
}

/**
 * A share from 0 to 1, with Wilson's interval. The standard error is derived from that interval, so
 * it is above 0 even if no trial or every trial succeeded.
 */
export function proportion(successes: number, trials: number): Estimate {
  const widened = trials + Z_95 ** 2;
  const centre = (successes + Z_95 ** 2 / 2) / widened;
  const standardError = Math.sqrt(successes * (trials - successes) / trials + Z_95 ** 2 / 4) /
    widened;
  return {
    value: successes / trials,
    standardError,
    interval: [
      successes === 0 ? 0 : centre - Z_95 * standardError,
      successes === trials ? 1 : centre + Z_95 * standardError,
    ],
    sampleSize: trials,
  };
}

/** The percentage of games that pass a test. Unlike `proportion`, it lets a review pair the games. */
export function percentOf<Game>(games: Game[], test: (game: Game) => boolean): Estimate {
  const passes = games.map((game) => Number(test(game)));
  const share = proportion(passes.filter(Boolean).length, games.length);
  return scale({ ...share, ...replicatesFrom(meanDeviations(passes), share) }, 100);
}
