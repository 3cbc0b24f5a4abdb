/** A number measured on a sample, with its standard error and 95% interval. */
export interface Estimate {
  value: number;
  standardError: number;
  interval: [low: number, high: number];
  /** The independent games played for it, also where only some of them, such as wins, count. */
  sampleSize: number;
}

/** Standard errors on each side of a 95% interval. */
export const Z_95 = 1.959964;

/** An estimate whose error is close to normal. */
export function normalEstimate(value: number, standardError: number, sampleSize: number): Estimate {
  const margin = Z_95 * standardError;
  return { value, standardError, interval: [value - margin, value + margin], sampleSize };
}

/** The same estimate in another unit. The factor is positive. */
export function scale(estimate: Estimate, factor: number): Estimate {
  const { value, standardError, interval: [low, high], sampleSize } = estimate;
  return {
    value: value * factor,
    standardError: standardError * factor,
    interval: [low * factor, high * factor],
    sampleSize,
  };
}
