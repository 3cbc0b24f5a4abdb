import { Draws } from "../random/draws.ts";
import { hash } from "../random/hash.ts";
import type { Board } from "./board.ts";
import { chooseMove } from "./bots.ts";
import type { ColonyBot } from "./levels.ts";
import { isJump } from "./move.ts";
import { apply, legalMoves, startGame } from "./rules.ts";
import { movesMade, positionKey } from "./state.ts";

/** Random copies by each seat. A random jump would give away more than the first move is worth. */
export const OPENING_ROUNDS = 3;

export interface ColonyFacts {
  /** Each seat's share of the win: 1, 0, or a half for a draw. */
  scores: number[];
  /** Each seat's moves, passes aside. */
  moves: number[];
  jumps: number;
  capped: boolean;
  /** Whether a position stood for the third time. */
  repeated: boolean;
}

/** One game between bots, a seat each. If none of them has any chance, it gets a random opening. */
export function playColony(
  board: Board,
  bots: ColonyBot[],
  seed: number,
  { guard = true } = {},
): ColonyFacts {
  const state = startGame(board), draws = new Draws(hash(seed, -1));
  const opening = bots.every((bot) => "nodes" in bot) ? OPENING_ROUNDS * bots.length : 0;
  let jumps = 0, repeated = false;
  while (!state.result) {
    const copies = movesMade(state) < opening
      ? legalMoves(state).filter((move) => !isJump(move))
      : [];
    const move = copies.length > 0
      ? draws.pick(copies)
      : chooseMove(state, bots[state.seat], seed, { guard });
    apply(state, move);
    if (isJump(move)) jumps++;
    repeated ||= state.clock > 0 && state.seen.get(positionKey(state))! >= 3;
  }
  const { leaders, isDraw, cause } = state.result;
  const scores = bots.map((_, seat) => !leaders.includes(seat) ? 0 : isDraw ? 0.5 : 1);
  return { scores, moves: state.moves, jumps, capped: cause === "cap", repeated };
}
