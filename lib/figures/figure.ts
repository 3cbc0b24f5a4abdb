import type { Estimate } from "../stats/estimate.ts";

export interface FigureName {
  /** Names the quantity and its condition, such as `win-rate/players=4`. */
  id: string;
  label: string;
  /** The unit of the numbers as they stand: a rate of one in four is 25 with the unit `%`. */
  unit: string;
  /** The row of `experiments/published.csv` that this figure is compared with. */
  published?: string;
}

/** A reported number: an estimate, an exact value, or the reason why there is none. */
export type Figure =
  & FigureName
  & ({ estimate: Estimate } | { exact: number } | { missing: string });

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
  return typeof value === "number" ? { ...name, exact: value } : { ...name, estimate: value };
}

/** The number itself, without its error. */
export function valueOf(figure: { exact: number } | { estimate: Estimate }): number {
  return "exact" in figure ? figure.exact : figure.estimate.value;
}
