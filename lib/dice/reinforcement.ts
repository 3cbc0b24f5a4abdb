import * as hashes from "../stats/hash.ts";
import { BARRACKS } from "./map/game_map.ts";
import { ENEMIES, Purpose, type SeatRules } from "./setup.ts";
import type { GameState } from "./state.ts";
import { largestRegionOf } from "./survey.ts";
import { MAX_TERRITORIES } from "./territory_sets.ts";

// V8 checks an import at every use, and a constant only once.
const { toIndex } = hashes;

const FIXED_INCOME = 4;

const scratch = new Int32Array(MAX_TERRITORIES);

/** For a seat that holds so many territories, and so many in its largest region. */
export function baseIncome(rule: SeatRules["reinforce"], held: number, region: number): number {
  switch (rule) {
    case "region":
      return region;
    case "all":
      return held;
    case "half":
      return Math.ceil(held / 2);
    case "third":
      return Math.ceil(held / 3);
    case "fixed":
      return FIXED_INCOME;
  }
}

/** The dice that the mover would get by ending the turn now. */
export function income(state: GameState): number {
  const { sites, width, land, seat, rules } = state;
  const barracks = sites === undefined ? 0 : land.listCommon(seat, sites, BARRACKS, width, scratch);
  const extra = rules.extraDice + (rules.powers?.extraIncome(state.round) ?? 0);
  const region = rules.reinforce === "region" ? largestRegionOf(state) : 0;
  const base = baseIncome(rules.reinforce, state.territories[seat], region);
  return Math.max(0, base + extra) + barracks + state.haul;
}

/** Whether a territory touches land outside the mover's team. */
export function isFront({ map, land }: GameState, territory: number): boolean {
  return map.neighbours.intersects(territory, land, ENEMIES, map.width);
}

/** Lists the mover's territories that can take another die, and returns their number. */
export function listWithRoom(state: GameState, frontOnly: boolean, into: Int32Array): number {
  const { land, seat, dice, width, rules: { maxDice } } = state;
  const count = land.listBelow(seat, dice, maxDice, width, into);
  return frontOnly ? keepFront(state, into, count) : count;
}

function keepFront(state: GameState, territories: Int32Array, count: number): number {
  let kept = 0;
  for (let i = 0; i < count; i++) {
    if (isFront(state, territories[i])) territories[kept++] = territories[i];
  }
  return kept;
}

export function hasRoom({ rules, seat, armies, territories }: GameState): boolean {
  return armies[seat] < territories[seat] * rules.maxDice;
}

export function placeDie(state: GameState, territory: number): void {
  state.addDice(territory, 1);
  state.stocks[state.seat]--;
}

/** Places all but `kept` of the mover's stock, each die on a random territory that has room. */
export function placeAtRandom(state: GameState, frontOnly: boolean, kept = 0): void {
  const { seat, stocks, dice, rules: { maxDice } } = state;
  const { placement } = Purpose;
  let left = stocks[seat];
  for (let open = listWithRoom(state, frontOnly, scratch); open > 0 && left > kept; left--) {
    const index = toIndex(state.draw(placement, left), open);
    if (++dice[scratch[index]] === maxDice) scratch[index] = scratch[--open];
  }
  state.armies[seat] += stocks[seat] - left;
  stocks[seat] = left;
}
