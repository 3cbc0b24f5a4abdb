import { hash, toIndex } from "../stats/hash.ts";
import type { Board } from "./board.ts";
import { chooseMove, type ColonyBot } from "./bots.ts";
import { isJump, type Move } from "./move.ts";
import { apply, legalMoves, startGame } from "./rules.ts";
import { type ColonyState, isThirdRepetition, movesMade } from "./state.ts";

/** An opening is this many random copies a seat. A random jump would give away too much. */
const OPENING_ROUNDS = 3;

/** The seed's next opening move, if any. Without it, bots that use no chance always play one game. */
export function openingMove(state: ColonyState, seed: number): Move | undefined {
  const made = movesMade(state);
  if (made >= OPENING_ROUNDS * state.pieces.length) return undefined;
  const copies = legalMoves(state).filter((move) => !isJump(move));
  return copies[toIndex(hash(hash(seed, -1), made), copies.length)];
}

export const needsOpening = (bots: ColonyBot[]) => bots.every((bot) => "nodes" in bot);

export interface ColonyFacts extends Pick<ColonyState, "moves" | "jumps" | "identity"> {
  /** Each seat's share of the win: 1, 0, or a half for a draw. */
  scores: number[];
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
  const state = startGame(board), isOpened = needsOpening(bots);
  let repeated = false;
  while (!state.result) {
    const opening = isOpened ? openingMove(state, seed) : undefined;
    apply(state, opening ?? chooseMove(state, bots[state.seat], seed, { guard }));
    repeated ||= isThirdRepetition(state);
  }
  const { leaders, isDraw, cause } = state.result;
  const scores = bots.map((_, seat) => !leaders.includes(seat) ? 0 : isDraw ? 0.5 : 1);
  const { moves, jumps, identity } = state;
  return { scores, moves, jumps, capped: cause === "cap", repeated, identity };
}
