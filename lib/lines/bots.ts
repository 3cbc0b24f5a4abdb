import { Draws, hash } from "../stats/hash.ts";
import { type Cell, linesToken } from "./grid.ts";
import { bestByPlayouts, HOPEFUL, PATIENT } from "./playouts.ts";
import { NO_CELL, SearchPosition } from "./search_position.ts";
import type { LinesGame } from "./rules.ts";
import { Search } from "./search.ts";

export type LinesLevel = 1 | 2 | 3;

/**
 * `nodes` is the positions searched for a move with two players, and `playoutNodes` with more.
 * `breadth` is the cells tried in each position, and `slip` the percentage of careless moves.
 */
export const LINES_LEVELS = {
  1: { nodes: 10, playoutNodes: 0, policy: HOPEFUL, breadth: 6, slip: 30 },
  2: { nodes: 150, playoutNodes: 400, policy: HOPEFUL, breadth: 6, slip: 0 },
  3: { nodes: 50_000, playoutNodes: 20_000, policy: PATIENT, breadth: 10, slip: 0 },
} as const satisfies Record<LinesLevel, unknown>;

/**
 * Random noise on a move's value, so that the seed chooses among nearly equal moves. It is a share
 * of what a first piece in the centre is worth, and so fits any board. With half as much, games of
 * four in a row repeat. With twice as much, level 2 plays worse.
 */
const NOISE = 0.6;

const CASUAL_CHOICES = 6;

/** A win if there is one, or else any of the most promising cells, with no thought of the reply. */
function casualCell(game: LinesGame, draws: Draws): Cell {
  const position = new SearchPosition(game, draws.below(2 ** 30)), cells: Cell[] = [];
  const win = position.winningCell(game.seat);
  if (win !== NO_CELL) return win;
  position.listBest(cells, 0, CASUAL_CHOICES);
  return draws.pick(cells);
}

/** A bot's move for the seat whose turn it is. The same game and seed give the same move. */
export function chooseLinesCell(level: LinesLevel, game: LinesGame, gameSeed: number): Cell {
  if (game.isOver) throw new Error("The game is over.");
  const { nodes, playoutNodes, policy, slip } = LINES_LEVELS[level],
    { width, height, gravity, players } = game.rules;
  // With gravity, the one safe move may be in any column.
  const breadth = gravity ? width : LINES_LEVELS[level].breadth;
  const seed = hash(gameSeed, game.moves.length), draws = new Draws(-1 - seed);
  if (draws.below(100) < slip) return casualCell(game, draws);
  if (players > 2) return bestByPlayouts(game, { nodes: playoutNodes, breadth, seed }, policy);
  const centre = Math.floor(height / 2) * width + Math.floor(width / 2);
  const noise = Math.round(NOISE * game.spans.through[centre].length);
  return new Search(game, { nodes, breadth, seed, noise }).bestCell();
}

/** The move that a bot of this level makes in a game of Lines, as a token such as `d1`. */
export function chooseLinesToken(level: LinesLevel, game: LinesGame, seed: number): string {
  return linesToken(game.rules, chooseLinesCell(level, game, seed));
}
