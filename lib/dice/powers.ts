import type { GameState } from "./state.ts";

/**
 * Where a seat's rules may go beyond the settings. The campaign's bonuses and bosses plug in here,
 * and a game without powers pays one test for each.
 */
export interface Powers {
  /** Added to the sum of this seat's stack when it defends that territory. */
  guard(territory: number, stack: number): number;
  /** Added to this seat's sum when it attacks a stack of that size. */
  edge(defence: number): number;
  /** The dice that a stack keeps after a failed attack. */
  survivors(stack: number): number;
  /** Added to this round's reinforcements. */
  extraIncome(round: number): number;
  /** What an attack is worth to the seat's bot beyond the land, in territories. */
  lure(from: number, to: number): number;
  /** These two may change stacks. After a conquest, that takes a `discardSurvey`. */
  afterConquest(state: GameState, territory: number): void;
  beforePlacement(state: GameState): void;
}
