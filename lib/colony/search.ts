import { isJump, type Move } from "./move.ts";
import { MOST_DEPTH, Negamax, UNBOUNDED, WIN } from "./negamax.ts";
import { legalMoves } from "./rules.ts";
import type { ColonyState } from "./state.ts";
import { TranspositionTable } from "./transposition_table.ts";

export interface SearchOptions {
  /** The most positions to search. Depth 1 is searched in any case. */
  nodes?: number;
  depth?: number;
  /** The table may answer with a deeper value than was asked for, so tests can turn it off. */
  useTable?: boolean;
  /** The legal moves to choose from. */
  among?: Move[];
  /** Stops a search against the clock. Once it has returned true, it must always do so. */
  isStopped?: () => boolean;
  onDepth?: (found: Found) => void;
}

export interface Found {
  move: Move;
  /** The piece difference, at the last depth that was searched whole. */
  value: number;
  depth: number;
  nodes: number;
}

/** Largest gain first, and a copy before a jump of the same gain, which keeps a game moving. */
function byGain(moves: Move[], negamax: Negamax): Move[] {
  // A counting sort. A move gains at most 17 pieces, so there are 36 ranks at most.
  const ranks = moves.map((move) => 2 * negamax.valueOf(move, 1) + (isJump(move) ? 0 : 1));
  const top = Math.max(...ranks),
    starts = new Array<number>(36 + 1).fill(0),
    sorted = moves.slice();
  for (const rank of ranks) starts[top - rank + 1]++;
  for (let i = 1; i < starts.length; i++) starts[i] += starts[i - 1];
  for (let i = 0; i < moves.length; i++) sorted[starts[top - ranks[i]]++] = moves[i];
  return sorted;
}

/** Iterative deepening, in a game that is not over. An unfinished depth may still find a better move. */
export function search(state: ColonyState, options: SearchOptions): Found {
  const { nodes = Infinity, depth = MOST_DEPTH, useTable = true, among = legalMoves(state) } =
    options;
  const negamax = new Negamax(state, useTable ? new TranspositionTable(nodes) : undefined);
  const moves = byGain(among, negamax);
  const found = { move: moves[0], value: negamax.valueOf(moves[0], 1), depth: 1, nodes: 0 };

  negamax.limit(nodes, options.isStopped);
  while (
    !negamax.isSpent && found.depth < Math.min(depth, MOST_DEPTH) && Math.abs(found.value) < WIN
  ) {
    let best = -UNBOUNDED;
    for (let i = 0; i < moves.length; i++) {
      const value = negamax.valueOf(moves[i], found.depth + 1, best);
      if (negamax.isSpent) return { ...found, nodes: negamax.nodes };
      if (value <= best) continue;
      best = value;
      found.move = moves[i];
      for (let at = i; at > 0; at--) moves[at] = moves[at - 1];
      moves[0] = found.move;
    }
    found.value = best;
    found.depth++;
    options.onDepth?.({ ...found, nodes: negamax.nodes });
  }
  return { ...found, nodes: negamax.nodes };
}
