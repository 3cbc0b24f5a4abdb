import { sampleStandardDeviation } from "simple-statistics";
import { Draws } from "../random/draws.ts";
import { hash } from "../random/hash.ts";
import { type Estimate, normalEstimate } from "./estimate.ts";

const RESAMPLES = 200;

/**
 * Resamples whole games, and returns a function that estimates any number read from their summary.
 * The samples are variants played on the same seeds, so they are resampled together, by index.
 * The estimate is `undefined` where a resample has no such number, as with a mean over no wins.
 */
export function bootstrap<Game, Summary>(
  samples: Game[][],
  summarise: (samples: Game[][]) => Summary,
): (read: (summary: Summary) => number) => Estimate | undefined {
  const size = samples[0].length;
  if (samples.some((sample) => sample.length !== size)) {
    throw new RangeError("Samples that are resampled together must be of one size.");
  }
  const original = summarise(samples);
  const resampled = Array.from({ length: RESAMPLES }, (_, resample) => {
    const draws = new Draws(hash(size, resample));
    // Sorted, so that the games are read in the order in which they lie in memory.
    const picks = new Uint32Array(size).map(() => draws.below(size)).sort();
    return summarise(samples.map((sample) => sample.map((_, i) => sample[picks[i]])));
  });
  return (read) => {
    const value = read(original);
    const standardError = sampleStandardDeviation(resampled.map((summary) => read(summary)));
    if (!Number.isFinite(value + standardError)) return undefined;
    return normalEstimate(value, standardError, size);
  };
}
