import { hash, toIndex } from "../stats/hash.ts";
import { forkGame } from "./rules.ts";
import type { GameState } from "./state.ts";

/** A fork in which each stack that fog hides from the mover is drawn from the other stacks in sight. */
export function forkAsSeen(state: GameState, salt: number): GameState {
  const { setup, owners, seat } = state, guess = forkGame(state, salt);
  if (!setup.fog) return guess;
  const seen = Array.from(owners, (_, territory) => state.diceSeen(territory));
  const stacks = seen.filter((dice, territory) => dice > 0 && owners[territory] !== seat);
  seen.forEach((dice, territory) => {
    const most = setup.seats[owners[territory]]?.maxDice ?? Infinity;
    const drawn = stacks[toIndex(hash(~salt, territory), stacks.length)] ?? 1;
    guess.dice[territory] = dice || Math.min(drawn, most);
  });
  // A fork counts the armies and defences anew.
  return forkGame(guess);
}
