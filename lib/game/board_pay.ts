import { roundHalfUp } from "../stats/rounding.ts";
import type { BoardPayDecisions } from "./decisions.ts";
import type { Outcome } from "./facts.ts";

export interface BoardGameResult {
  outcome: Outcome;
  /** The moves made in the player's seat, not counting passes. */
  moves: number;
  /** The level of the opponents. */
  level: 1 | 2 | 3;
  /** A factor under 1 for a board that is too small to be worth full pay. */
  discount?: number;
}

/** The XP of a game of Colony or Lines, and as many coins, had the player made every move. */
export function boardPay(
  { outcome, moves, level, discount = 1 }: BoardGameResult,
  { perMove, levelFactors, draw }: BoardPayDecisions,
): number {
  const share = { win: 1, draw, loss: 0 }[outcome];
  return roundHalfUp(perMove * moves * levelFactors[level] * share * discount);
}
