// What a cell shows when its value is a chart, a list of rows, an estimate or a position.

import { SEAT_MARKS } from "../../colony/board.ts";
import type { ColonyState } from "../../colony/state.ts";
import { mapChart } from "../../dice/map/chart.ts";
import { GameState } from "../../dice/state.ts";
import { seatLetter } from "../../game/facts.ts";
import { Recording } from "../../game/recording.ts";
import { describeLines, LinesGame, linesToken } from "../../lines/mod.ts";
import { boardChart } from "../../report/charts/board.ts";
import type { Chart } from "../../report/charts/chart.ts";
import { formatEstimate } from "../../report/format.ts";
import { md } from "../../report/markdown.ts";
import { Sheet } from "../../report/sheet.ts";
import { type Row, tableToMarkdown } from "../../report/table.ts";
import type { Estimate } from "../../stats/mod.ts";
import { type Display, displayOfChart } from "./chart_display.ts";

const MOST_ROWS_SHOWN = 20;

const has = (value: unknown, ...fields: string[]) =>
  typeof value === "object" && value !== null && fields.every((field) => field in value);

const isEstimate = (value: unknown): value is Estimate =>
  has(value, "value", "standardError", "interval", "sampleSize");

const isCell = (value: unknown) =>
  value === null || ["string", "number", "boolean", "undefined"].includes(typeof value) ||
  isEstimate(value);

const isRow = (value: unknown): value is Row =>
  has(value) && Object.getPrototypeOf(value) === Object.prototype && !isEstimate(value) &&
  Object.values(value as object).some(isCell);

/**
 * A value that fits no table cell, such as a list, is abbreviated. A seed is shown without commas, so
 * that it can be pasted into a command.
 */
function shownRow(row: Row): Row {
  const shown = Object.entries(row).map(([name, value]) => {
    if (name === "seed" || typeof value === "number" && !Number.isFinite(value)) {
      return [name, `${value}`];
    }
    return [name, isCell(value) ? value : Deno.inspect(value, { depth: 0, iterableLimit: 3 })];
  });
  return Object.fromEntries(shown);
}

function displayOfRows(rows: Row[]): Display {
  const more = rows.length > MOST_ROWS_SHOWN
    ? `\n\n${md`The first ${MOST_ROWS_SHOWN} of ${rows.length} rows.`}`
    : "";
  return { "text/markdown": tableToMarkdown(rows.slice(0, MOST_ROWS_SHOWN).map(shownRow)) + more };
}

function chartOfPosition(state: object): Chart | undefined {
  if (state instanceof GameState) return mapChart(state, { title: `Round ${state.round}` });
  if (state instanceof LinesGame) {
    const { rules, rules: { width, players }, owners, round } = state;
    const cells = Array.from(owners, (seat, cell) => (
      { x: cell % width, y: -Math.floor(cell / width), name: linesToken(rules, cell), seat }
    ));
    const seats = Array.from({ length: players }, (_, seat) => seatLetter(seat));
    return boardChart(`${describeLines(rules)}, round ${round}`, cells, seats);
  }
  if (!has(state, "board", "owners", "pieces", "passes")) return undefined;
  const { board, owners, pieces, round } = state as ColonyState;
  const cells = board.cells.map((cell, i) => ({ ...cell, seat: owners[i] }));
  const seats = pieces.map((count, seat) => `${SEAT_MARKS[seat]}: ${count}`);
  return boardChart(`${board.name}, round ${round}`, cells, seats);
}

/** Returns nothing for any other value, which the kernel then prints as usual. */
function displayOf(value: object): Display | undefined {
  if (value instanceof Recording) return displayOf(value.state);
  if (value instanceof Sheet) return displayOf(value.table());
  if (has(value, "title", "svg")) return displayOfChart(value as Chart);
  // `Plot.plot` returns a DOM element: an SVG, or a figure with one in it.
  if (has(value, "outerHTML", "ownerDocument")) {
    return { "text/html": (value as Element).outerHTML };
  }
  if (isEstimate(value)) return { "text/plain": formatEstimate(value) };
  if (Array.isArray(value)) {
    return value.length > 0 && value.every(isRow) ? displayOfRows(value) : undefined;
  }
  const position = chartOfPosition(value);
  return position && displayOfChart(position);
}

/**
 * Deno's kernel asks a cell's value for this method. Rows and estimates are plain data, which d3 and
 * `filter` make anew, so the method has to come from the prototype that they all share.
 */
function letValuesDrawThemselves(): void {
  const { $display } = Deno.jupyter;
  Object.defineProperty(Object.prototype, $display, {
    configurable: true,
    get() {
      const display = displayOf(this);
      return display && (() => display);
    },
    set(value) {
      Object.defineProperty(this, $display, { value, writable: true, configurable: true });
    },
  });
}

// Only a kernel has this main module, so a program that imports the library is left as it is.
// A worker has no main module at all.
if (Deno.mainModule?.includes("$deno$jupyter")) letValuesDrawThemselves();
