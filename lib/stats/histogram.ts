import { type Estimate, Z_95 } from "./estimate.ts";

/** Counts of small whole numbers, such as lengths in rounds. */
export class Histogram {
  /** How often each number came up. */
  readonly counts: number[] = [];
  total = 0;

  /** All the values of several histograms. */
  static pool(parts: Histogram[]): Histogram {
    const pooled = new Histogram();
    for (const { counts } of parts) counts.forEach((times, value) => pooled.add(value, times));
    return pooled;
  }

  add(value: number, times = 1): void {
    while (this.counts.length <= value) this.counts.push(0);
    this.counts[value] += times;
    this.total += times;
  }

  /** The sum of the values, or of a function of them. */
  sum(of: (value: number) => number = (value) => value): number {
    return this.counts.reduce((sum, count, value) => count > 0 ? sum + count * of(value) : sum, 0);
  }

  mean(of?: (value: number) => number): number {
    return this.sum(of) / this.total;
  }

  /** The quantile if each value were spread evenly from half below it to half above. */
  smoothQuantile(share: number): number {
    let rank = Math.min(1, Math.max(0, share)) * this.total;
    let value = 0;
    while (this.counts[value] === 0 || rank > this.counts[value]) rank -= this.counts[value++];
    return value - 0.5 + rank / this.counts[value];
  }

  /** The least value with this share at or below it. */
  valueAt(share: number): number {
    const least = this.counts.findIndex((count) => count > 0);
    return Math.max(least, Math.ceil(this.smoothQuantile(share) - 0.5));
  }

  /**
   * `valueAt` with an interval from order statistics, unless the values are too few to bound it. The
   * interval is often a single number, so the standard error is that of the smooth quantile.
   */
  quantile(share: number): Estimate | undefined {
    if (Math.max(share, 1 - share) ** this.total > 0.025) return undefined;
    const margin = Z_95 * Math.sqrt(share * (1 - share) / this.total);
    const [low, high] = [share - margin, share + margin];
    return {
      value: this.valueAt(share),
      standardError: (this.smoothQuantile(high) - this.smoothQuantile(low)) / (2 * Z_95),
      interval: [this.valueAt(low - 0.5 / this.total), this.valueAt(high + 0.5 / this.total)],
      sampleSize: this.total,
    };
  }
}
