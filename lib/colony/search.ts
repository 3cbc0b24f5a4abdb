import { isJump, type Move } from "./move.ts";
import { MOST_DEPTH, Negamax, UNBOUNDED, WIN } from "./negamax.ts";
import { legalMoves } from "./rules.ts";
import type { ColonyState } from "./state.ts";
import { Table } from "./table.ts";

export interface SearchOptions {
  /** The budget. The first depth is searched whatever it costs. */
  nodes?: number;
  depth?: number;
  useTable?: boolean;
  /** The legal moves to choose from. */
  among?: Move[];
}

export interface Found {
  move: Move;
  /** The piece difference, at the last depth that was searched whole. */
  value: number;
  depth: number;
  nodes: number;
}

/** Searches deeper and deeper, and yields what it knows after each move at the root. */
export function* deepen(
  state: ColonyState,
  { nodes = Infinity, depth = MOST_DEPTH, useTable = true, among = legalMoves(state) }:
    SearchOptions,
  isHeard = true,
): Generator<Found, Found> {
  const negamax = new Negamax(state, useTable ? new Table(nodes) : undefined);
  // Largest gain first, and a copy before a jump of the same gain, which keeps a game moving.
  const ranked = Int32Array.from(among);
  for (let i = 0; i < among.length; i++) {
    const rank = 2 * negamax.valueOf(among[i], 1) + (isJump(among[i]) ? 0 : 1);
    ranked[i] = -rank << 12 | i;
  }
  const moves: Move[] = [];
  for (const entry of ranked.sort()) moves.push(among[entry & 4095]);
  const found = { move: moves[0], value: negamax.valueOf(moves[0], 1), depth: 1, nodes: 0 };

  negamax.mostNodes = nodes;
  const deepest = Math.min(depth, MOST_DEPTH);
  while (found.depth < deepest && Math.abs(found.value) < WIN && !negamax.isSpent) {
    let best = -UNBOUNDED;
    for (let i = 0; i < moves.length; i++) {
      const value = negamax.valueOf(moves[i], found.depth + 1, best);
      if (negamax.isSpent) break;
      if (value > best) {
        best = value;
        found.move = moves[i];
        moves.copyWithin(1, 0, i)[0] = found.move;
      }
      if (isHeard) yield { ...found, nodes: negamax.nodes };
    }
    if (!negamax.isSpent) found.value = best, found.depth++;
  }
  return { ...found, nodes: negamax.nodes };
}

/** The best move of a game that is not over. An unfinished depth counts for the moves that it did. */
export function search(state: ColonyState, options: SearchOptions): Found {
  return deepen(state, options, false).next().value;
}
