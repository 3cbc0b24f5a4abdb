import type { Estimate } from "../../stats/estimate.ts";
import { REPLICATE_STEP, REPLICATES } from "../../stats/replicates.ts";

export interface FigureName {
  /** Names the quantity and its condition, such as `win-rate/players=4`. */
  id: string;
  label: string;
  /** The unit of the numbers as they stand: a rate of one in four is 25 with the unit `%`. */
  unit: string;
  /** The row of `experiments/published.csv` that this figure is compared with. */
  published?: string;
}

interface Estimated {
  estimate: Estimate;
  /**
   * The estimate's replicates (its offset, then its shifts), stored as whole multiples of
   * `REPLICATE_STEP` with spaces between.
   */
  replicates?: string;
}

/** A reported number: an estimate, an exact value, or the reason why there is none. */
export type Figure =
  & FigureName
  & (Estimated | { exact: number } | { missing: string });

/** A figure from an estimate or an exact number. With neither, it is missing for this reason. */
export function figure(
  name: FigureName,
  value: Estimate | number | undefined,
  whyMissing = "too few games were won",
): Figure {
  if (value === undefined) return { ...name, missing: whyMissing };
  const numbers = typeof value === "number"
    ? [value]
    : [value.value, value.standardError, ...value.interval];
  if (!numbers.every(Number.isFinite)) {
    throw new RangeError(
      `The figure ${name.id} is not a finite number. If it has none, pass undefined.`,
    );
  }
  if (typeof value === "number") return { ...name, exact: value };
  const { [REPLICATES]: kept, ...estimate } = value;
  const steps = kept && [kept.offset, ...kept.shifts].map((n) => Math.round(n / REPLICATE_STEP));
  return { ...name, estimate, ...steps && { replicates: steps.join(" ") } };
}

/** A stored figure's estimate, with its replicates again. */
export function estimateOf({ estimate, replicates }: Estimated): Estimate {
  if (!replicates) return estimate;
  const [offset, ...shifts] = replicates.split(" ").map((steps) => +steps * REPLICATE_STEP);
  return { ...estimate, [REPLICATES]: { offset, shifts } };
}

/** The number itself, without its error. */
export function valueOf(figure: { exact: number } | { estimate: Estimate }): number {
  return "exact" in figure ? figure.exact : figure.estimate.value;
}
