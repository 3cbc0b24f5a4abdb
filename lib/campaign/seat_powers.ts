import { isFront, placeAtRandom } from "../dice/reinforcement.ts";
import { ENEMIES, NEUTRAL, type Powers } from "../dice/setup.ts";
import { TOWER_BONUS } from "../dice/map/game_map.ts";
import type { GameState } from "../dice/state.ts";
import { discardSurvey } from "../dice/survey.ts";
import { zeros } from "../dice/zeros.ts";
import * as campaignEffects from "./effects.ts";
import type { Effects } from "./effects.ts";
import type { Lures } from "./goal.ts";

// V8 checks an import at every use, and a constant only once.
const { LARGE_STACK, SMALL_STACK } = campaignEffects;

/** The territory with the highest rank above 0, the first of equals, or -1. */
function topTerritory(state: GameState, rank: (territory: number) => number): number {
  let top = -1, highest = 0;
  for (let territory = 0; territory < state.map.size; territory++) {
    const value = rank(territory);
    if (value > highest) {
      top = territory;
      highest = value;
    }
  }
  return top;
}

/** Takes a die from the largest stack of another team, if any has two. */
function steal(state: GameState): boolean {
  const { owners, dice, land } = state;
  const victim = topTerritory(
    state,
    (territory) =>
      owners[territory] === NEUTRAL ? 0 : land.count(ENEMIES, territory) * (dice[territory] - 1),
  );
  if (victim >= 0) state.removeDie(victim);
  return victim >= 0;
}

/** Moves a die from the mover's largest inland stack to its largest at the front that has room. */
function regroup(state: GameState): void {
  const { owners, dice, seat, rules } = state;
  const from = topTerritory(
    state,
    (own) => owners[own] === seat && !isFront(state, own) ? dice[own] - 1 : 0,
  );
  if (from < 0) return;
  const to = topTerritory(
    state,
    (own) => owners[own] === seat && isFront(state, own) ? dice[own] % rules.maxDice : 0,
  );
  if (to < 0) return;
  state.addDice(from, -1);
  state.addDice(to, 1);
}

/** A seat's effects, as the dice engine asks for them. */
export class SeatPowers implements Powers {
  // Fields are `declare`d so that they never hold `undefined`, which lets V8 rely on their types.
  declare readonly effects: Effects;
  declare readonly forts: number[];
  /** By territory: what is added to its defence, whatever its stack. */
  declare private readonly guards: Int32Array;
  declare private readonly lures: Lures;
  /** From 0 to 1. It decides in which rounds a fraction of a die comes due. */
  declare private readonly phase: number;

  constructor(effects: Effects, forts: number[], lures: Lures, phase: number) {
    this.effects = effects;
    this.forts = forts;
    this.lures = lures;
    this.phase = phase;
    this.guards = zeros(lures.steps.length).fill(effects.guard);
    for (const fort of forts) this.guards[fort] += TOWER_BONUS;
  }

  // Stack sizes are hard for the processor to predict, so these two use masks in place of branches:
  // `x >> 31` is all ones if x is negative, and otherwise 0.

  guard(territory: number, stack: number): number {
    return this.guards[territory] + (this.effects.armour & stack - SMALL_STACK - 1 >> 31) | 0;
  }

  edge(defence: number): number {
    return this.effects.edge + (this.effects.aim & LARGE_STACK - 1 - defence >> 31);
  }

  survivors(stack: number): number {
    const { spared, retreatsFreely } = this.effects;
    return Math.min(1 + spared, retreatsFreely ? stack : stack - 1);
  }

  extraIncome(round: number): number {
    return this.#dueIn(round, this.effects.income);
  }

  lure(from: number, to: number): number {
    const { steps, closer, arrival, departure } = this.lures;
    if (steps[to] === 0) return arrival;
    return steps[from] === 0 ? departure : steps[to] < steps[from] ? closer : 0;
  }

  /** What does not fit on the conquered territory joins the turn's reinforcements. */
  afterConquest(state: GameState, territory: number): void {
    const { loot, plunder, lootsAlways, plundersAlways } = this.effects;
    const isFirst = state.conquestsMade === 1;
    let booty = isFirst || lootsAlways ? this.#dueIn(state.round, loot) : 0;
    for (let left = isFirst || plundersAlways ? plunder : 0; left > 0 && steal(state); left--) {
      booty++;
    }
    if (booty === 0) return;
    const fitting = Math.min(booty, state.rules.maxDice - state.dice[territory]);
    state.addDice(territory, fitting);
    state.haul += booty - fitting;
    discardSurvey();
  }

  beforePlacement(state: GameState): void {
    const { regroup: moves, frontPercent } = this.effects;
    for (let move = 0; move < moves; move++) regroup(state);
    if (frontPercent === 0) return;
    const stock = state.stocks[state.seat];
    const sent = this.#dueIn(state.round, stock * frontPercent / 100);
    placeAtRandom(state, true, stock - sent);
  }

  /** The whole dice that a rate brings in this round. */
  #dueIn(round: number, rate: number): number {
    const { phase } = this;
    return Math.floor(round * rate + phase) - Math.floor((round - 1) * rate + phase);
  }
}
