import { mean, sampleStandardDeviation } from "simple-statistics";
import { type Estimate, normalEstimate } from "./estimate.ts";
import { Draws, hash } from "./hash.ts";
import { REPLICATE_COUNT, replicatesFrom } from "./replicates.ts";

const RESAMPLES = 200;

/** As many random indices as there are games, sorted by counting, so that memory is read in order. */
function pickInOrder(size: number, draws: Draws): Int32Array {
  const counts = new Int32Array(size), picks = new Int32Array(size + 1);
  for (let i = 0; i < size; i++) counts[draws.below(size)]++;
  // Each index marks where the next one's run starts, and then the marks are summed up.
  for (let index = 0, end = 0; index < size; index++) picks[end += counts[index]]++;
  for (let i = 1; i < size; i++) picks[i] += picks[i - 1];
  return picks;
}

function gamesAt<Game>(picks: Int32Array, sample: Game[]): Game[] {
  const games = sample.slice();
  for (let i = 0; i < games.length; i++) games[i] = sample[picks[i]];
  return games;
}

/**
 * Resamples whole games, and returns a function that estimates any number read from their summary.
 * The samples are variants played on the same seeds, so they are resampled together, by index.
 * The estimate is `undefined` where a resample has no such number, as with a mean over no wins.
 * With fewer `resamples` than an estimate has replicates, it gets none.
 *
 * A resample has the copies of a game side by side, which is quicker to read. A summary that depends on
 * the order of the games needs it `isShuffled`.
 */
export function bootstrap<Game, Summary>(
  samples: Game[][],
  summarise: (samples: Game[][]) => Summary,
  { resamples = RESAMPLES, isShuffled = false } = {},
): (read: (summary: Summary) => number) => Estimate | undefined {
  const size = samples[0].length;
  if (samples.some((sample) => sample.length !== size)) {
    throw new RangeError("Samples that are resampled together must be of one size.");
  }
  const original = summarise(samples);
  const resampled = Array.from({ length: resamples }, (_, resample) => {
    if (size === 1) return original;
    const draws = new Draws(hash(size, resample));
    const picks = isShuffled
      ? Int32Array.from({ length: size }, () => draws.below(size))
      : pickInOrder(size, draws);
    return summarise(samples.map((sample) => gamesAt(picks, sample)));
  });
  return (read) => {
    const value = read(original);
    const values = resampled.map((summary) => read(summary));
    const standardError = sampleStandardDeviation(values);
    if (!Number.isFinite(value + standardError)) return undefined;
    const estimate = normalEstimate(value, standardError, size), centre = mean(values);
    if (resamples < REPLICATE_COUNT) return estimate;
    // The picks follow from the size alone, so another run of as many games makes the same ones.
    const deviations = values.slice(0, REPLICATE_COUNT).map((value) => value - centre);
    return { ...estimate, ...replicatesFrom(deviations, estimate) };
  };
}
