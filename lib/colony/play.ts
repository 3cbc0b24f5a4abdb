import { hash, toIndex } from "../stats/hash.ts";
import type { Board } from "./board.ts";
import { chooseMove, type ColonyBot } from "./bots.ts";
import { isJump, type Move } from "./move.ts";
import { apply, legalMoves, startGame } from "./rules.ts";
import { type ColonyState, movesMade, positionKey } from "./state.ts";

/** Random copies by each seat. A random jump would give away more than the first move is worth. */
const OPENING_ROUNDS = 3;

/** The seed's opening, while it lasts. Without one, bots that have no chance play one game only. */
export function openingMove(state: ColonyState, seed: number): Move | undefined {
  const made = movesMade(state);
  if (made >= OPENING_ROUNDS * state.pieces.length) return undefined;
  const copies = legalMoves(state).filter((move) => !isJump(move));
  return copies[toIndex(hash(hash(seed, -1), made), copies.length)];
}

export const needsOpening = (bots: ColonyBot[]) => bots.every((bot) => "nodes" in bot);

export interface ColonyFacts {
  /** Each seat's share of the win: 1, 0, or a half for a draw. */
  scores: number[];
  /** Each seat's moves, passes aside. */
  moves: number[];
  rounds: number;
  jumps: number;
  capped: boolean;
  /** Whether a position stood for the third time. */
  repeated: boolean;
  /** A hash of the piece counts after each move, which a mirror image or a reordered opening shares. */
  identity: number;
}

/** One game between bots, a seat each. If none of them has any chance, it gets a random opening. */
export function playColony(
  board: Board,
  bots: ColonyBot[],
  seed: number,
  { guard = true } = {},
): ColonyFacts {
  const state = startGame(board), isOpened = needsOpening(bots);
  const choose = (state: ColonyState) =>
    (isOpened ? openingMove(state, seed) : undefined) ??
      chooseMove(state, bots[state.seat], seed, { guard });
  let jumps = 0, repeated = false, identity = 0;
  while (!state.result) {
    const move = choose(state);
    apply(state, move);
    for (const pieces of state.pieces) identity = hash(identity, pieces);
    if (isJump(move)) jumps++;
    repeated ||= state.clock > 0 && state.seen.get(positionKey(state))! >= 3;
  }
  const { leaders, isDraw, cause } = state.result;
  const scores = bots.map((_, seat) => !leaders.includes(seat) ? 0 : isDraw ? 0.5 : 1);
  const { moves, round: rounds } = state;
  return { scores, moves, rounds, jumps, capped: cause === "cap", repeated, identity };
}
