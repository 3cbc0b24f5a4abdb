import * as Plot from "@observablehq/plot";
import { type Chart, chart } from "../../report/charts/chart.ts";
import { COLOURS, SEAT_COLOURS } from "../../report/charts/palette.ts";
import { type Piece, STEPS_PER_BAR } from "./piece.ts";

/** More would not fit a chart's width or its size limit. */
const MOST_BARS = 12;

/** A chart of the pitched notes in the first bars of a piece from `compose`. */
export function pianoRoll({ style, key, bars, event, voices }: Piece): Chart {
  const shownBars = Math.min(bars, MOST_BARS);
  const pitched = voices.filter(({ instrument }) => instrument !== undefined).toReversed();
  const colourOf = (seat?: number) => seat === undefined ? COLOURS.pale : SEAT_COLOURS[seat];
  const inBars = (steps: number) => 1 + steps / STEPS_PER_BAR;
  const seats = voices.filter(({ seat }) => seat !== undefined);
  return chart({
    title: `The game as ${style}, in ${key.name}`,
    subtitle:
      `A round is a bar, and each ${event} is two notes. These are ${shownBars} bars of ${bars}, without the drums.`,
    legend: [
      ...seats.map(({ name, seat }) => ({ label: name, colour: colourOf(seat) })),
      { label: "Bass and chords", colour: colourOf() },
    ],
    height: 360,
    x: { label: "Bar", domain: [1, shownBars + 1], ticks: shownBars, tickFormat: "d", grid: true },
    y: { label: "MIDI note (60 is middle C)", inset: 6 },
    marks: pitched.map(({ seat, notes }) =>
      Plot.ruleY(notes.filter(({ start }) => start < shownBars * STEPS_PER_BAR), {
        y: "pitch",
        x1: ({ start }) => inBars(start),
        x2: ({ start, length }) => inBars(start + length),
        stroke: colourOf(seat),
        strokeWidth: 5,
      })
    ),
  });
}
