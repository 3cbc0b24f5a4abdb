/**
 * Lines, the game of three, four or five in a row: its rules and bots. See `docs/lines.md`.
 *
 * @module
 */

export { chooseLinesCell, chooseLinesToken, type LinesLevel } from "./bots.ts";
export { linesCell, linesToken } from "./grid.ts";
export { LinesGame, NOBODY } from "./rules.ts";
export {
  describeLines,
  LINES_LIMITS,
  LINES_VARIANTS,
  type LinesRules,
  problemWithLines,
} from "./variant.ts";
