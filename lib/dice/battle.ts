import { Site } from "./map/game_map.ts";
import { attack, type Move, sourceOf, targetOf } from "./move.ts";
import { NEUTRAL, type Setup } from "./setup.ts";
import { type GameState, TARGET_LAND } from "./state.ts";
import { zeros } from "./zeros.ts";

const TOWER_BONUS = 3;
const RIVER_BONUS = 2;
const VAULT_HAUL = 6;

/** What is added to the defender's sum when `owner` holds `to` against an attack from `from`. */
export function defenceBonus(setup: Setup, from: number, to: number, owner: number): number {
  const bonus = owner === NEUTRAL ? setup.neutralBonus : setup.seats[owner].defenderBonus;
  return bonus + (setup.map.sites[to] === Site.tower ? TOWER_BONUS : 0) +
    RIVER_BONUS * setup.map.acrossRiver.count(from, to);
}

export function chanceOf({ setup, owners, dice }: GameState, move: Move): number {
  const from = sourceOf(move), to = targetOf(move);
  return setup.odds.chance(dice[from], dice[to], defenceBonus(setup, from, to, owners[to]));
}

const targets = zeros(256);

/** Lists the attacks that one of the mover's territories can make. */
export function openAttacksFrom(state: GameState, from: number): void {
  if (state.dice[from] < 2) return;
  const count = state.map.neighbours.listCommon(from, state.land, TARGET_LAND, targets);
  for (let i = 0; i < count; i++) {
    const move = attack(from, targets[i]);
    state.attacks.add(move, chanceOf(state, move));
  }
}

/** How many of a stack's dice move into a territory that it wins. */
export function diceMovingIn(stack: number, movesHalf: boolean): number {
  return movesHalf ? stack >> 1 : stack - 1;
}

export function winAttack(state: GameState, move: Move): void {
  const from = sourceOf(move), to = targetOf(move);
  const moving = diceMovingIn(state.dice[from], state.setup.seats[state.seat].movesHalf);
  if (state.map.sites[to] === Site.vault && !state.taken[to]) state.haul += VAULT_HAUL;
  state.setDice(from, state.dice[from] - moving);
  state.occupy(to, moving);
  state.attacks.drop(from, to);
  openAttacksFrom(state, from);
  openAttacksFrom(state, to);
}

export function loseAttack(state: GameState, move: Move): void {
  state.setDice(sourceOf(move), 1);
  state.attacks.drop(sourceOf(move), -1);
}
