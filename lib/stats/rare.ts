// Intervals for a figure that a few rare cases carry, such as the pay of games with large prizes. A
// small sample usually has none of them, so resampling alone is far too sure of itself.

import { bootstrap } from "./bootstrap.ts";
import { type Estimate, normalEstimate, studentT, Z_95 } from "./estimate.ts";

/** Few, since a statistic may be a whole simulated career. Student's t makes up for that. */
const RESAMPLES = 24;

/** Of the gamma distribution with this mean and variance, at `z` normal deviations (Wilson and Hilferty). */
function gammaQuantile(mean: number, variance: number, z: number): number {
  if (mean <= 0) return 0;
  const ninth = variance / mean ** 2 / 9;
  return mean * Math.max(0, 1 - ninth + z * Math.sqrt(ninth)) ** 3;
}

/**
 * The same estimate of a number that cannot be negative, with the gamma interval of Fay and Feuer
 * (1997). `shift` is how far one more case, as extreme as any can be, would move the number. The
 * interval's end on that side is worked out as if the sample had that case.
 */
export function withRoomFor(estimate: Estimate, shift: number): Estimate {
  const { value, standardError } = estimate;
  const end = (moved: number, z: number) =>
    gammaQuantile(value + moved, standardError ** 2 + moved ** 2, z);
  const low = Math.min(value, end(Math.min(0, shift), -Z_95));
  const high = Math.max(value, end(Math.max(0, shift), Z_95));
  return { ...estimate, standardError: (high - low) / (2 * Z_95), interval: [low, high] };
}

/**
 * Like `bootstrap`, for numbers that cannot be negative, and with room for the `extreme` case.
 * `independent` is how many cases the sample is worth, if some repeat others.
 */
export function bootstrapWithRare<Case, Summary>(
  sample: Case[],
  extreme: Case | undefined,
  summarise: (sample: Case[]) => Summary,
  independent = sample.length,
): (read: (summary: Summary) => number) => Estimate | undefined {
  const options = { resamples: RESAMPLES, isShuffled: true };
  const estimate = bootstrap([sample], ([some]) => summarise(some), options);
  const withExtreme = extreme && summarise([...sample, extreme]);
  const widening = studentT(Z_95, RESAMPLES - 1) / Z_95 * Math.sqrt(sample.length / independent);
  return (read) => {
    const { value = NaN, standardError = NaN } = estimate(read) ?? {};
    const shift = withExtreme ? read(withExtreme) - value : 0;
    if (!Number.isFinite(value + shift)) return undefined;
    return withRoomFor(normalEstimate(value, widening * standardError, independent), shift);
  };
}

/** Of two estimates from different samples. It keeps the first one's lopsided interval. */
export function quotient(top?: Estimate, bottom?: Estimate): Estimate | undefined {
  if (!top || !bottom?.value) return undefined;
  const value = top.value / bottom.value, share = Z_95 * bottom.standardError / bottom.value;
  const [below, above] = top.interval.map((end) =>
    Math.hypot(end / bottom.value - value, value * share)
  );
  return {
    value,
    standardError: (below + above) / (2 * Z_95),
    interval: [value - below, value + above],
    sampleSize: top.sampleSize,
  };
}
