import { toIndex } from "../random/hash.ts";
import { Site } from "./map/game_map.ts";
import { Purpose } from "./purpose.ts";
import { ENEMY_LAND, type GameState } from "./state.ts";
import { zeros } from "./zeros.ts";

const FIXED_INCOME = 4;

const scratch = zeros(256);

function baseIncome({ setup, seat, regions, territories }: GameState): number {
  switch (setup.seats[seat].reinforce) {
    case "region":
      return regions.largest;
    case "all":
      return territories[seat];
    case "half":
      return Math.ceil(territories[seat] / 2);
    case "third":
      return Math.ceil(territories[seat] / 3);
    case "fixed":
      return FIXED_INCOME;
  }
}

/** The dice that the mover would get by ending the turn now. */
export function income(state: GameState): number {
  let barracks = 0;
  for (let i = state.land.list(state.seat, scratch) - 1; i >= 0; i--) {
    barracks += +(state.map.sites[scratch[i]] === Site.barracks);
  }
  const { extraDice } = state.setup.seats[state.seat];
  return Math.max(0, baseIncome(state) + extraDice) + barracks + state.haul;
}

/** Whether one of the mover's territories touches an enemy or unowned land. */
export function isFront(state: GameState, territory: number): boolean {
  return state.map.neighbours.intersects(territory, state.land, ENEMY_LAND);
}

/** Lists the mover's territories that can take another die, and returns their number. */
export function listWithRoom(state: GameState, frontOnly: boolean, into: number[]): number {
  const { maxDice } = state.setup.seats[state.seat];
  const held = state.land.list(state.seat, into);
  let count = 0;
  for (let i = 0; i < held; i++) {
    const territory = into[count] = into[i];
    count += +(state.dice[territory] < maxDice) & +(!frontOnly || isFront(state, territory));
  }
  return count;
}

export function hasRoom({ setup, seat, armies, territories }: GameState): boolean {
  return armies[seat] < territories[seat] * setup.seats[seat].maxDice;
}

export function placeDie(state: GameState, territory: number): void {
  state.setDice(territory, state.dice[territory] + 1);
  state.stocks[state.seat]--;
}

/** Places the mover's stock a die at a time, each on a random territory that has room. */
export function placeAtRandom(state: GameState, frontOnly: boolean): void {
  const { seat, stocks, dice } = state;
  const { maxDice } = state.setup.seats[seat];
  let open = listWithRoom(state, frontOnly, scratch);
  while (open > 0 && stocks[seat] > 0) {
    const index = toIndex(state.draw(Purpose.placement, stocks[seat]), open);
    placeDie(state, scratch[index]);
    if (dice[scratch[index]] === maxDice) scratch[index] = scratch[--open];
  }
}
