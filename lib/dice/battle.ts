import * as maps from "./map/game_map.ts";
import * as moves from "./move.ts";
import type { Move } from "./move.ts";
import { TARGETS } from "./setup.ts";
import type { GameState } from "./state.ts";
import * as survey from "./survey.ts";

// V8 checks an import at every use, and a constant only once.
const { VAULT } = maps;
const { sourceOf, targetOf } = moves;
const { updateSurvey } = survey;

export const VAULT_HAUL = 6;

export function hasAttacksLeft(state: GameState): boolean {
  return state.attacksMade < state.rules.attackLimit;
}

/** Whether a stack of two or more of the mover's dice stands beside that target, and may go. */
export function canAttack(state: GameState, from: number, to: number): boolean {
  return hasAttacksLeft(state) && state.owners[from] === state.seat && state.dice[from] > 1 &&
    state.neighbours.has(from, to) && state.land.has(TARGETS, to);
}

/** The exact chance that an attack wins. */
export function chanceOf(state: GameState, move: Move): number {
  const from = sourceOf(move), to = targetOf(move);
  return state.odds.chance(state.dice[from], state.dice[to], state.defenceBonus(from, to));
}

/** How many dice of one of the mover's stacks go into a territory that it wins. */
export function diceMovingIn(state: GameState, stack: number): number {
  return state.rules.movesHalf ? Math.floor(stack / 2) : stack - 1;
}

/** Moves the dice once the outcome of an attack stands. */
export function settleAttack(state: GameState, move: Move, won: boolean): void {
  const from = sourceOf(move), to = targetOf(move);
  const stack = state.dice[from], { powers } = state.rules;
  if (won) {
    const moving = diceMovingIn(state, stack);
    if (state.countSite(VAULT, to) === 1 && state.taken[to] === 0) state.haul += VAULT_HAUL;
    state.addDice(from, -moving);
    state.occupy(to, moving);
  } else state.addDice(from, (powers?.survivors(stack) ?? 1) - stack);
  updateSurvey(state, from, to);
  if (won) powers?.afterConquest(state, to);
}
