import { memoised } from "../game/memo.ts";
import { InputError } from "../input_error.ts";

/** One decision, packed into an integer so that playing allocates nothing. */
export type Move = number;

const PLACE = 1 << 16;
/** The move that ends a turn's attacks. */
export const END_TURN: Move = 2 << 16;
export const DECLINE_REROLL: Move = 3 << 16;
export const ACCEPT_REROLL: Move = 4 << 16;

/** The move that attacks from one territory to another, as in `apply(state, attack(12, 13))`. */
export function attack(from: number, to: number): Move {
  return from << 8 | to;
}

/** Puts one new die on a territory. */
export function place(territory: number): Move {
  return PLACE | territory;
}

export function isAttack(move: Move): boolean {
  return (move & 0xffff) === move;
}

export function isPlacement(move: Move): boolean {
  return place(move & 0xff) === move;
}

/** Where an attack comes from. */
export function sourceOf(move: Move): number {
  return move >> 8;
}

/** The territory that is attacked, or that gets the die. */
export function targetOf(move: Move): number {
  return move & 0xff;
}

const TOKENS: Record<Move, string> = {
  [END_TURN]: "e",
  [DECLINE_REROLL]: "r0",
  [ACCEPT_REROLL]: "r1",
};

/**
 * Writes a move as a short token: `a12-13`, `p7`, `e`, `r0` or `r1`. It must be fast, since a
 * designer's bot is handed millions of them.
 */
export const makeMove = memoised((move: Move): string => {
  if (isAttack(move)) return `a${sourceOf(move)}-${targetOf(move)}`;
  return isPlacement(move) ? `p${targetOf(move)}` : TOKENS[move];
});

/** Reads a move from its token, such as `a12-13`. It is the reverse of `makeMove`. */
export const parseMove = memoised((token: string): Move => {
  const [first, second] = token.slice(1).split("-").map(Number);
  const candidates = [attack(first, second), place(first), END_TURN, DECLINE_REROLL, ACCEPT_REROLL];
  const move = candidates.find((move) => makeMove(move) === token);
  if (move === undefined) throw new InputError(`"${token}" is not a move.`);
  return move;
});
