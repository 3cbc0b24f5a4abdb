// The enemy stacks that could attack a territory if the mover held it. Bots ask about the same
// territories after every attack, so the two worst are kept until a conquest nearby changes them.
// As with the survey, that is for one game at a time.

import * as setups from "./setup.ts";
import type { GameState } from "./state.ts";
import { MAX_TERRITORIES } from "./territory_sets.ts";

// V8 checks an import at every use, and a constant only once.
const { ENEMIES, NEUTRAL } = setups;

/** A possible attack on the mover in one integer. From the top: dice, source and defence bonus. */
export type Threat = number;

/** Two for each territory, the worse one first. */
const threats = new Int32Array(2 * MAX_TERRITORIES);
/** One bit for each territory whose threats are up to date. */
const known = new Int32Array(8);
const knownFor = { game: undefined as GameState | undefined, guess: 0 };

/**
 * Packs a threat. `enemy` has the stack's dice above the 8 bits of its territory. A single die
 * cannot attack, so it gives 0.
 */
const threatOf = (state: GameState, enemy: number, territory: number): Threat =>
  (enemy << 8 | state.ownDefenceBonus(enemy & 0xff, territory) & 0xff) & 1 - (enemy >> 8) >> 31;

const findThreats = (state: GameState, territory: number, guess: number) => {
  const { neighbours, land, width, dice, setup: { fog } } = state;
  let worst = 0, second = 0, i = 0;
  do {
    let bits = neighbours.word(territory, i) & land.word(ENEMIES, i) & ~land.word(NEUTRAL, i);
    for (; bits !== 0; bits &= bits - 1) {
      const source = land.lowest(i, bits);
      const enemy = (fog ? state.diceSeen(source) || guess : dice[source]) << 8 | source;
      second = Math.max(second, Math.min(worst, enemy));
      worst = Math.max(worst, enemy);
    }
  } while (++i < width);
  threats[territory << 1] = threatOf(state, worst, territory);
  threats[territory << 1 | 1] = threatOf(state, second, territory);
  known[territory >> 5] |= 1 << territory;
};

export function worstThreat(
  state: GameState,
  territory: number,
  except: number,
  guess: number,
): Threat {
  if (knownFor.game !== state || knownFor.guess !== guess) {
    knownFor.game = state;
    knownFor.guess = guess;
    for (let i = 0; i < state.width; i++) known[i] = 0;
  }
  if ((known[territory >> 5] >> territory & 1) === 0) findThreats(state, territory, guess);
  const isLeftOut = (threats[territory << 1] >> 8 & 0xff ^ except) - 1 >>> 31;
  return threats[territory << 1 | isLeftOut];
}

export function dangerOf(state: GameState, threat: Threat, defence: number, guard: number): number {
  return state.odds.chance(threat >> 16, defence, (threat << 24 >> 24) + guard);
}

/** To be called after a conquest. Under fog it also uncovers stacks that are two steps away. */
export function updateThreats(state: GameState, conquered: number): void {
  if (knownFor.game !== state) return;
  for (let i = 0; i < state.width; i++) {
    known[i] &= state.setup.fog ? 0 : ~state.neighbours.word(conquered, i);
  }
}

export function discardThreats(): void {
  knownFor.game = undefined;
}
