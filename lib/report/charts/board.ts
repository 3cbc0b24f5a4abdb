import * as Plot from "@observablehq/plot";
// @ts-types="@types/d3"
import { extent } from "d3";
import { type Chart, chart } from "./chart.ts";
import { COLOURS, SEAT_COLOURS } from "./palette.ts";

/**
 * A cell's centre. `y` runs downward, and neighbours are 1 apart. An empty cell's seat is below 0.
 */
export interface BoardCell {
  x: number;
  y: number;
  name: string;
  seat: number;
}

const CELL = 40;
const LEAST_WIDTH = 320;

/** A board of cells that each hold at most one piece. `seats` has their names. */
export function boardChart(title: string, cells: BoardCell[], seats: string[]): Chart {
  const [left, right] = extent(cells, ({ x }) => x) as number[];
  const [top, bottom] = extent(cells, ({ y }) => y) as number[];
  const width = Math.max(LEAST_WIDTH, CELL * (right - left + 1));
  return chart({
    title,
    legend: seats.map((label, seat) => ({ label, colour: SEAT_COLOURS[seat], shape: "dot" })),
    width,
    height: Math.round(CELL * (bottom - top + 1)),
    ...{ marginLeft: 0, marginRight: 0, marginTop: 0, marginBottom: 0 },
    x: { axis: null, domain: [left - 0.5, left - 0.5 + width / CELL] },
    y: { axis: null, domain: [bottom + 0.5, top - 0.5] },
    color: { type: "identity" },
    marks: [
      Plot.dot(cells, {
        x: "x",
        y: "y",
        r: 0.45 * CELL,
        fill: ({ seat }) => SEAT_COLOURS[seat] ?? COLOURS.pale,
      }),
      Plot.text(cells, {
        x: "x",
        y: "y",
        text: "name",
        fill: ({ seat }) => seat < 0 ? COLOURS.muted : COLOURS.paper,
      }),
    ],
  });
}
