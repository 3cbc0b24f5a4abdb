// With three or more players, alpha-beta has to assume that all rivals unite, and it then defends so
// much that it wins less than its share. So moves are judged by playing on from them.

import { Draws } from "../stats/hash.ts";
import type { Cell } from "./grid.ts";
import { NO_CELL, SearchPosition } from "./search_position.ts";
import type { LinesGame } from "./rules.ts";
import type { SearchLimits } from "./search.ts";

/** How a bot plays a game on, to judge a move. */
export interface PlayoutPolicy {
  rounds: number;
  /** Each move is drawn from this many cells of the highest priority. */
  choices: number;
  /** The percentage of threats that a rival is taken to overlook. */
  rivalsSlip: number;
}

/** Hopes for a quick win by a rival's slip. More playouts of this kind make a bot no stronger. */
export const HOPEFUL: PlayoutPolicy = { rounds: 3, choices: 3, rivalsSlip: 25 };

/** Expects every threat to be seen, and plays on until the threats that are saved for later count. */
export const PATIENT: PlayoutPolicy = { rounds: 10, choices: 5, rivalsSlip: 0 };

/** Plays on from a move. `share` is the mover's part of the result. */
function playOut(
  position: SearchPosition,
  first: Cell,
  draws: Draws,
  { rounds, choices, rivalsSlip }: PlayoutPolicy,
): { share: number; nodes: number } {
  const own = position.seat, mostNodes = rounds * position.players, cells: Cell[] = [];
  position.play(first);
  let isWon = false, nodes = 1;
  while (position.openSpans > 0) {
    isWon = position.winningCell(position.seat) !== NO_CELL;
    if (isWon || nodes >= mostNodes) break;
    let cell = position.winningCell(position.nextSeat);
    if (cell === NO_CELL || position.seat !== own && draws.below(100) < rivalsSlip) {
      const count = position.listBest(cells, 0, choices);
      cell = cells[Math.min(draws.below(count), draws.below(count))];
    }
    nodes++;
    position.play(cell, nodes === mostNodes);
  }
  return { share: isWon ? Number(position.seat === own) : position.share(own), nodes };
}

/**
 * Sequential halving: each stage has an equal part of the budget, plays every move at least once on
 * the same draws, and keeps the better half.
 */
export function bestByPlayouts(
  game: LinesGame,
  { nodes, breadth = Infinity, seed = 0 }: SearchLimits,
  policy: PlayoutPolicy,
): Cell {
  const position = new SearchPosition(game, seed), cells: Cell[] = [];
  const forced = position.forcedCell();
  if (forced !== NO_CELL) return forced;
  position.listBest(cells, 0, breadth);
  if (position.openSpans === 0) return cells[0];

  const stages = 32 - Math.clz32(cells.length - 1), restore = position.remember();
  let moves = cells.map((cell) => ({ cell, total: 0 })), used = 0, trials = 0;
  for (let stage = 1; stage <= stages; stage++) {
    do {
      const key = seed + ++trials;
      for (const move of moves) {
        const result = playOut(position, move.cell, new Draws(key), policy);
        restore();
        move.total += result.share;
        used += result.nodes;
      }
    } while (used < nodes * stage / stages);
    moves = moves.sort((a, b) => b.total - a.total).slice(0, Math.ceil(moves.length / 2));
  }
  return moves[0].cell;
}
