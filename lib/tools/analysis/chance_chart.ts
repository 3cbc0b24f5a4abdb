import * as Plot from "@observablehq/plot";
import type { Summary } from "../../game/record.ts";
import { type Chart, chart } from "../../report/charts/chart.ts";
import { COLOURS } from "../../report/charts/palette.ts";
import { formatNumber } from "../../report/format.ts";
import { worthOf } from "../../trials/probe_trial.ts";
import type { Analysis } from "./analysis.ts";

const CHANCE_WORDS = {
  title: "The player's win chance",
  chance: "Chance",
  interval: "95% interval",
  up: "Turning point, up",
  down: "Down",
  round: "Round",
  axis: "Win chance (%)",
};

/** The room of one number, and what the margins take of the width, in pixels. */
const NUMBER_WIDTH = 18, MARGINS = 72;

/** As a chance. The numbers stand in a row above the plot, where no line can cross them. */
const NUMBERS_AT = 1.07;

/** Moves rising places apart until they have this gap, with none past the end. */
function spread(places: number[], gap: number, end: number): number[] {
  let last = -Infinity;
  return places.map((place, i) =>
    last = Math.min(Math.max(place, last + gap), end - gap * (places.length - 1 - i))
  );
}

/** The player's win chance by round. Each turning point is an arrow, numbered in the order of play. */
export function chanceChart(
  { chances, turningPoints, rollouts, premise, hasDice }: Analysis,
  { outcome }: Summary,
  { words, width = 720 }: { words?: typeof CHANCE_WORDS & { subtitle: string }; width?: number } =
    {},
): Chart {
  const text = words ??
    { ...CHANCE_WORDS, subtitle: `${premise} ${formatNumber(rollouts)} rollouts in all.` };
  const curve = chances.map(({ round, chance: { value, interval: [low, high] } }) => ({
    round,
    value,
    low,
    high,
  }));
  const end = outcome ? [{ round: curve.length + 1, value: worthOf(outcome, hasDice) }] : [];
  const rounds = turningPoints.map(({ roll }, i) => {
    const sameRound = turningPoints.filter((point) => point.roll.round === roll.round);
    return roll.round + (1 + sameRound.indexOf(turningPoints[i])) / (1 + sameRound.length);
  });
  const places = spread(rounds, NUMBER_WIDTH * curve.length / (width - MARGINS), curve.length + 1);
  const arrows = turningPoints.map(({ before, after }, i) => (
    { number: i + 1, round: rounds[i], place: places[i], before, after }
  ));
  const leaders = arrows.flatMap(({ number, round, place, before, after }) =>
    [[place, NUMBERS_AT], [round, 1], [round, Math.max(before, after)]]
      .map(([x, y]) => ({ number, x, y }))
  );
  const arrowsThat = (rise: boolean, colour: string) => {
    const shown = arrows.filter(({ before, after }) => after > before === rise);
    return [
      Plot.arrow(shown, { x: "round", y1: "before", y2: "after", stroke: colour, headLength: 7 }),
      Plot.text(shown, {
        x: "place",
        y: NUMBERS_AT,
        text: "number",
        dy: -7,
        fill: colour,
        fontWeight: "bold",
      }),
    ];
  };
  return chart({
    title: text.title,
    subtitle: text.subtitle,
    width,
    legend: [
      { label: text.chance, colour: COLOURS.blue, shape: "line" },
      { label: text.interval, colour: COLOURS.pale },
      { label: text.up, colour: COLOURS.green, shape: "line" },
      { label: text.down, colour: COLOURS.red, shape: "line" },
    ],
    height: 340,
    x: {
      label: text.round,
      domain: [1, curve.length + 1],
      ticks: Math.min(curve.length, 12),
      tickFormat: "d",
    },
    y: { label: text.axis, domain: [0, 100], percent: true, grid: true, inset: 10, insetTop: 28 },
    marks: [
      Plot.line(leaders, { x: "x", y: "y", z: "number", stroke: COLOURS.grey, strokeWidth: 0.6 }),
      Plot.areaY(curve, { x: "round", y1: "low", y2: "high", fill: COLOURS.pale }),
      Plot.line([...curve, ...end], {
        x: "round",
        y: "value",
        stroke: COLOURS.blue,
        strokeWidth: 2,
      }),
      arrowsThat(true, COLOURS.green),
      arrowsThat(false, COLOURS.red),
    ],
  });
}
