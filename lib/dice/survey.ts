// The survey lists what the seat to move can do: the attacks that are worth considering and, in
// `regions.ts`, its connected regions. It is worked out from the state when first asked for, and
// then updated after each attack. Only one game has a survey at a time, because it lives in this
// module's constant arrays, which V8 reads with far less code. Asking about another game is safe,
// and only costs a new survey.

import * as moves from "./move.ts";
import type { Move } from "./move.ts";
import { CERTAIN } from "./odds.ts";
import * as regions from "./regions.ts";
import * as setups from "./setup.ts";
import type { GameState } from "./state.ts";
import { MAX_TERRITORIES } from "./territory_sets.ts";
import * as threats from "./threats.ts";

// V8 checks an import at every use, and a constant only once.
const { attack, END_TURN } = moves, { TARGETS } = setups;
const { findRegions, growRegions, largestRegion } = regions;
const { discardThreats, updateThreats } = threats;

/**
 * A possible attack in one integer: its move in the low 16 bits, then 14 for its odds in basis
 * points, then one that is set if the stack is full.
 */
export type Opening = number;

/** The attacks that are worth a look: those with this chance and, if asked, all from full stacks. */
export interface Standards {
  threshold: number;
  spendsFullStacks: boolean;
}

export const MAX_OPENINGS = 4 * MAX_TERRITORIES;

const FULL_STACK = 1 << 30;

const listed = new Int32Array(MAX_OPENINGS), stacks = new Int32Array(MAX_TERRITORIES);
const surveyed = {
  game: undefined as GameState | undefined,
  standards: { threshold: 0, spendsFullStacks: true } as Standards,
  count: 0,
  /**
   * The standards in a form that needs no branch: the highest odds that are too low, and a mask
   * that is all ones if full stacks attack anyway.
   */
  tooLow: 0,
  orFull: 0,
};

/** What `surveyAttacks` found, in no fixed order. */
export const openings: ArrayLike<Opening> = listed;

export function moveOf(opening: Opening): Move {
  return opening & 0xffff;
}

export function oddsOf(opening: Opening): number {
  return opening >> 16 & 0x3fff;
}

export function isFromFullStack(opening: Opening): boolean {
  return opening >= FULL_STACK;
}

/** Appends the attacks of a stack of two or more to the first `count` openings. */
const appendAttacks = (state: GameState, from: number, count: number) => {
  const { dice, land, neighbours, width, odds } = state;
  const stack = dice[from];
  const isFull = state.rules.maxDice - 1 - stack >> 31;
  const head = FULL_STACK & isFull | attack(from, 0);
  const tooLow = surveyed.tooLow | isFull & surveyed.orFull;
  let i = 0;
  do {
    for (
      let bits = neighbours.word(from, i) & land.word(TARGETS, i);
      bits !== 0;
      bits &= bits - 1
    ) {
      const to = neighbours.lowest(i, bits);
      const basisPoints = odds.basisPoints(stack, dice[to], state.defenceBonus(from, to));
      listed[count] = head | basisPoints << 16 | to;
      count = count + (tooLow - basisPoints >>> 31) | 0;
    }
  } while (++i < width);
  return count;
};

/** Drops the attacks from one territory and those on another, and returns how many are left. */
const dropAttacks = (source: number, target: number) => {
  const dropped = attack(source, target);
  let kept = 0;
  for (let i = 0, total = surveyed.count; i < total; i++) {
    const difference = (listed[kept] = listed[i]) ^ dropped;
    kept = kept + ((-(difference & 0xff00) & -(difference & 0xff)) >>> 31) | 0;
  }
  return kept;
};

function surveyAnew(state: GameState, standards: Standards): void {
  const { land, neighbours, seat, dice, width } = state;
  surveyed.game = state;
  surveyed.standards = standards;
  surveyed.tooLow = (standards.threshold * CERTAIN + 0.5 | 0) - 1;
  surveyed.orFull = standards.spendsFullStacks ? -1 : 0;
  findRegions(state, land, seat);
  // The stacks that can attack are listed first, since a branch for each would be a coin toss.
  let sources = 0, count = 0;
  for (let i = 0; i < width; i++) {
    for (let bits = land.word(seat, i); bits !== 0; bits &= bits - 1) {
      const from = stacks[sources] = land.lowest(i, bits);
      const isAtFront = Number(neighbours.intersects(from, land, TARGETS, width));
      sources = sources + (1 - dice[from] >>> 31 & isAtFront) | 0;
    }
  }
  for (let i = 0; i < sources; i++) count = appendAttacks(state, stacks[i], count);
  surveyed.count = count;
}

/** Fills `openings` with the attacks that meet the standards, and returns their number. */
export function surveyAttacks(state: GameState, standards: Standards): number {
  if (surveyed.game !== state || surveyed.standards !== standards) surveyAnew(state, standards);
  return surveyed.count;
}

/**
 * Moves the openings that are among these moves to the front of the list, and returns their
 * number.
 */
export function bringForward(among: Move[], count: number): number {
  let kept = 0;
  for (let i = 0; i < count; i++) {
    const opening = listed[i];
    if (!among.includes(moveOf(opening))) continue;
    listed[i] = listed[kept];
    listed[kept++] = opening;
  }
  return kept;
}

/**
 * The opening that is worth most, or the end of the turn if none is worth anything. A tie goes to
 * the attack on the strongest owner and then to the higher move, so the order of the list never
 * matters.
 */
export function bestAttack(
  worths: Int32Array,
  count: number,
  owners: ArrayLike<number>,
  strengths: ArrayLike<number>,
): Move {
  let bestWorth = 1, best = -1;
  for (let i = 0; i < count; i++) {
    const move = listed[i] & 0xffff, worth = worths[i];
    const rank = strengths[owners[move & 0xff]] << 16 | move;
    // All ones if (worth, rank) beats the best so far. A branch here would be a coin toss.
    const isBetter = bestWorth - worth - (best - rank >>> 31) >> 31;
    best ^= (best ^ rank) & isBetter;
    bestWorth ^= (bestWorth ^ worth) & isBetter;
  }
  return best < 0 ? END_TURN : best & 0xffff;
}

export function largestRegionOf(state: GameState): number {
  if (surveyed.game !== state) surveyAnew(state, surveyed.standards);
  return largestRegion();
}

/** To be called once the dice of an attack have moved. */
export function updateSurvey(state: GameState, from: number, to: number): void {
  const won = state.owners[to] === state.seat;
  if (won) updateThreats(state, to);
  if (surveyed.game !== state) return;
  // Nothing attacks `from`, but others may attack `to` again if it held.
  let count = dropAttacks(from, won ? to : from);
  if (won) {
    growRegions(state, to);
    if (state.dice[to] > 1) count = appendAttacks(state, to, count);
  }
  if (state.dice[from] > 1) count = appendAttacks(state, from, count);
  surveyed.count = count;
}

/** To be called when a game changes in any other way. */
export function discardSurvey(): void {
  surveyed.game = undefined;
  discardThreats();
}
