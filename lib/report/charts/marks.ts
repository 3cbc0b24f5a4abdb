import * as Plot from "@observablehq/plot";
import type { Estimate } from "../../stats/estimate.ts";
import { COLOURS } from "./palette.ts";

export interface EstimateMarkOptions<Datum>
  extends Pick<Plot.MarkOptions, "fx" | "fy" | "dx" | "dy"> {
  /** The position on the other axis. */
  at: (datum: Datum) => string | number;
  estimate: (datum: Datum) => Estimate | undefined;
  colour?: string;
}

function estimateMarks<Datum>(
  axis: "x" | "y",
  data: Datum[],
  { at, estimate, colour = COLOURS.blue, ...options }: EstimateMarkOptions<Datum>,
): Plot.Markish {
  const known = data.filter(estimate);
  const placed = { ...options, [axis === "y" ? "x" : "y"]: at };
  const rule = axis === "y" ? Plot.ruleX : Plot.ruleY;
  return [
    rule(known, {
      ...placed,
      [`${axis}1`]: (datum: Datum) => estimate(datum)!.interval[0],
      [`${axis}2`]: (datum: Datum) => estimate(datum)!.interval[1],
      stroke: colour,
      strokeWidth: 1.5,
    }),
    Plot.dot(known, {
      ...placed,
      [axis]: (datum: Datum) => estimate(datum)!.value,
      fill: colour,
      r: 3.5,
    }),
  ];
}

/** A dot for each estimate, on the y axis, with a line over its 95% interval. */
export function estimatesY<Datum>(
  data: Datum[],
  options: EstimateMarkOptions<Datum>,
): Plot.Markish {
  return estimateMarks("y", data, options);
}

/** A dot for each estimate, on the x axis, with a line over its 95% interval. */
export function estimatesX<Datum>(
  data: Datum[],
  options: EstimateMarkOptions<Datum>,
): Plot.Markish {
  return estimateMarks("x", data, options);
}
