import type { Estimate } from "../stats/estimate.ts";

/** A reported number: an estimate, an exact value, or the reason why there is none. */
export type Figure =
  & {
    /** Names the quantity and its condition, such as `win-rate/players=4`. */
    id: string;
    label: string;
    /** The unit of the numbers as they stand: a rate of one in four is 25 with the unit `%`. */
    unit: string;
    /** The row of `experiments/published.csv` that this figure is compared with. */
    published?: string;
  }
  & ({ estimate: Estimate } | { exact: number } | { missing: string });
