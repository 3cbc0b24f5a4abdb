import { sumSimple } from "simple-statistics";
import { type Estimate, Z_95 } from "./estimate.ts";
import { groupDeviations, groupOf, REPLICATE_COUNT, replicatesFrom } from "./replicates.ts";

const NO_COUNTS = new Int32Array(0);

/** Counts of small whole numbers, such as lengths in rounds. */
export class Histogram {
  /** How often each number came up. */
  readonly counts: number[] = [];
  total = 0;
  /** For each number in turn, its counts within each group of games. */
  #byGroup = NO_COUNTS;

  /** All the values of several histograms. */
  static pool(parts: Histogram[]): Histogram {
    const pooled = new Histogram();
    for (const { counts } of parts) counts.forEach((times, value) => pooled.add(value, times));
    return pooled;
  }

  /** Where only some games have a value, `game` is this one's place among them all. */
  add(value: number, times = 1, game = this.total): void {
    while (this.counts.length <= value) this.counts.push(0);
    this.counts[value] += times;
    this.total += times;
    if (times !== 1) return;
    const place = value * REPLICATE_COUNT + groupOf(game);
    if (place >= this.#byGroup.length) {
      const grown = new Int32Array(2 * (value + 16) * REPLICATE_COUNT);
      grown.set(this.#byGroup);
      this.#byGroup = grown;
    }
    this.#byGroup[place]++;
  }

  /** `sum` within each group of games, of the values that were added one at a time. */
  groupSums(of: (value: number) => number): number[] {
    const sums = Array<number>(REPLICATE_COUNT).fill(0);
    this.#byGroup.forEach((count, place) => {
      if (count > 0) sums[groupOf(place)] += count * of(Math.floor(place / REPLICATE_COUNT));
    });
    return sums;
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
    const shareError = Math.sqrt(share * (1 - share) / this.total);
    const [low, high] = [share - Z_95 * shareError, share + Z_95 * shareError];
    const value = this.valueAt(share), smooth = this.smoothQuantile(share);
    const standardError = (this.smoothQuantile(high) - this.smoothQuantile(low)) / (2 * Z_95);
    // The quantile rises as the share of the values above it does.
    const sizes = this.groupSums(() => 1);
    const above = this.groupSums((value) => Math.min(1, Math.max(0, value + 0.5 - smooth)));
    const sample = { standardError: shareError, sampleSize: this.total };
    return {
      value,
      standardError,
      interval: [this.valueAt(low - 0.5 / this.total), this.valueAt(high + 0.5 / this.total)],
      sampleSize: this.total,
      ...sumSimple(sizes) === this.total &&
        replicatesFrom(groupDeviations(above, sizes), sample, (smooth - value) / standardError),
    };
  }
}
