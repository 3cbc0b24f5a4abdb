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
  /** For a match against the clock. Once true, it must stay so. */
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
  const keys = new Int32Array(moves.length);
  for (let i = 0; i < moves.length; i++) {
    keys[i] = -(2 * negamax.valueOf(moves[i], 1) + (isJump(moves[i]) ? 0 : 1)) << 12 | i;
  }
  keys.sort();
  return moves.map((_, i) => moves[keys[i] & 4095]);
}

/** Iterative deepening, in a game that is not over. An unfinished depth may still find a better move. */
export function search(state: ColonyState, options: SearchOptions): Found {
  const { nodes = Infinity, depth = MOST_DEPTH, useTable = true, among = legalMoves(state) } =
    options;
  const negamax = new Negamax(state, useTable ? new Table(nodes) : undefined);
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
