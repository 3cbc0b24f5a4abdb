import { income } from "./reinforcement.ts";
import { forkGame } from "./rules.ts";
import type { GameState } from "./state.ts";
import { View } from "./view.ts";

/** The position as if it were this seat's turn. */
function fromSeat(state: GameState, seat: number): GameState {
  if (seat === state.seat) return state;
  const copy = forkGame(state);
  copy.beginTurn(state.round, seat);
  return copy;
}

/** The dice that any seat would get if its turn ended now. */
export function incomeOf(state: GameState, seat: number): number {
  return state.territories[seat] > 0 ? income(fromSeat(state, seat)) : 0;
}

/** Each territory's dice as a seat sees them, with 0 for what fog hides. */
export function diceSeenBy(state: GameState, seat: number): number[] {
  const view = new View(fromSeat(state, seat));
  return state.map.cells.map((_, territory) => view.dice(territory));
}
