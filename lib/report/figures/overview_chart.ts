import * as Plot from "@observablehq/plot";
import { type Chart, chart } from "../charts/chart.ts";
import { COLOURS } from "../charts/palette.ts";
import type { Comparison } from "./comparison.ts";
import { standingOf } from "./published.ts";
import { gapInMargins, MARGIN_IN_WORDS } from "./verdict.ts";

/** Each verdict has a lane of its own, so that colour is not all that tells them apart. */
const LANES = [
  { label: "reproduced", colour: COLOURS.blue },
  { label: "near", colour: COLOURS.sky },
  { label: "inconclusive", colour: COLOURS.grey },
  { label: "differs", colour: COLOURS.red },
];
const PANELS = { "held out": "Held out", "fitted": "Fitted, or following from the fit" };
const MOST_MARGINS = 8;

/**
 * A dot for each measured figure, at its gap from the published one. With no such figure there is
 * no chart. `subject` names the game, if it is not the built-in one.
 */
export function overviewChart(comparisons: Comparison[], subject?: string): Chart | undefined {
  const dots = comparisons.flatMap(({ published, ours, verdict }) => {
    const gap = gapInMargins(published, ours), standing = standingOf(published);
    if (gap === undefined || (standing !== "held out" && standing !== "fitted")) return [];
    const x = Math.max(-MOST_MARGINS, Math.min(MOST_MARGINS, gap));
    return { x, y: published.notebook, fx: PANELS[standing], verdict };
  });
  if (dots.length === 0) return undefined;
  const notebooks = [...new Set(dots.map(({ y }) => y))];
  return chart({
    title: `${subject ? `The figures of ${subject}` : "Our figures"} against the published ones`,
    subtitle: `A dot for each figure. The band is the margin: ${MARGIN_IN_WORDS}. ` +
      `A gap of more than ${MOST_MARGINS} margins is drawn at ${MOST_MARGINS}.`,
    legend: LANES.map((lane) => ({ ...lane, shape: "dot" })),
    height: 90 + 36 * notebooks.length,
    fx: {
      label: null,
      domain: Object.values(PANELS).filter((panel) => dots.some(({ fx }) => fx === panel)),
    },
    x: {
      label: `${subject ? "Measured" : "Ours"} less the published, in margins`,
      domain: [-MOST_MARGINS, MOST_MARGINS],
      inset: 8,
    },
    y: { label: null, domain: notebooks, tickSize: 0, grid: true },
    marks: [
      Plot.rect([0], { x1: -1, x2: 1, fill: COLOURS.pale, fillOpacity: 0.6 }),
      Plot.ruleX([0], { stroke: COLOURS.grey }),
      LANES.map(({ label, colour }, lane) =>
        Plot.dot(dots.filter(({ verdict }) => verdict === label), {
          x: "x",
          y: "y",
          fx: "fx",
          dy: 6 * lane - 9,
          r: 3.5,
          fill: colour,
          stroke: COLOURS.paper,
          strokeWidth: 0.5,
        })
      ),
    ],
  });
}
