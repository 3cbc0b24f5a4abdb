// The expert's picture of a game: what a person in its seat would see, in arrays that it can try
// attacks on. It holds no salt, and no dice that fog hides.

import { rememberLast } from "../../game/memo.ts";
import { hash } from "../../stats/hash.ts";
import { diceMovingIn } from "../battle.ts";
import { LEVELS } from "../bots/bot.ts";
import type { GameMap } from "../map/game_map.ts";
import { type Move, sourceOf, targetOf } from "../move.ts";
import { NEUTRAL, type Setup } from "../setup.ts";
import type { GameState } from "../state.ts";
import { MAX_TERRITORIES } from "../territory_sets.ts";
import { copyOf, zeros } from "../zeros.ts";

/** For each territory, its neighbours are `to[first[t]]` up to `to[first[t + 1]]`. */
interface Links {
  first: Int32Array;
  to: Int32Array;
}

const linksOf = rememberLast(({ size, neighbours }: GameMap): Links => {
  const lists = Array.from({ length: size }, (_, territory) => neighbours.toArray(territory));
  const first = new Int32Array(size + 1);
  lists.forEach((list, territory) => first[territory + 1] = first[territory] + list.length);
  return { first, to: Int32Array.from(lists.flat()) };
});

export class Board {
  readonly setup: Setup;
  readonly size: number;
  readonly links: Links;
  /** The seat that is to move. */
  readonly seat: number;
  readonly round: number;
  readonly owners: Int32Array;
  /** A stack that fog hides counts as the mean of the enemy stacks in sight. */
  readonly dice: Int32Array;
  /** What is added to each territory's defence, rivers aside. */
  readonly guards: Int32Array;
  /** By owner. Unowned land is a team of its own. */
  readonly teams = new Int32Array(NEUTRAL + 1).fill(NEUTRAL);
  readonly stocks: number[];
  /** The least chance at which the opponents attack, as a person soon learns. */
  readonly opponentsThreshold: number;
  attacksLeft: number;
  /** The land of the other teams' seats. Without any, the game is won. */
  enemyLand = 0;
  readonly #state: GameState;

  constructor(state: GameState) {
    const { setup, seat, map: { size } } = this.#state = state;
    this.setup = setup;
    this.size = size;
    this.links = linksOf(state.map);
    this.seat = seat;
    this.round = state.round;
    this.owners = copyOf(state.owners);
    this.dice = zeros(size);
    this.guards = zeros(size);
    this.teams.set(setup.teams);
    this.stocks = state.stocks.with(seat, state.stocks[seat] + state.haul);
    const { opponentLevel } = setup.settings;
    this.opponentsThreshold = LEVELS[opponentLevel === "mixed" ? 1 : opponentLevel - 1].threshold;
    this.attacksLeft = state.rules.attackLimit - state.attacksMade;

    let seenDice = 0, seenStacks = 0;
    for (let territory = 0; territory < size; territory++) {
      const owner = this.owners[territory], dice = this.dice[territory] = state.diceSeen(territory);
      this.guards[territory] = state.ownDefenceBonus(territory, territory);
      if (this.isEnemy(owner)) this.enemyLand++;
      if (owner !== seat && dice > 0) seenDice += dice, seenStacks++;
    }
    const guess = Math.round(seenDice / seenStacks) || 1;
    for (let territory = 0; territory < size; territory++) this.dice[territory] ||= guess;
  }

  /** A hash of the position, to tell those apart that attacks from one position lead to. */
  get key(): number {
    let high = this.attacksLeft, low = 0;
    for (let at = 0; at < this.size; at++) {
      high = hash(high, this.dice[at] + MAX_TERRITORIES * this.owners[at]);
      low ^= high;
    }
    return high * 2 ** 20 + (low & 0xfffff);
  }

  isEnemy(owner: number): boolean {
    return owner !== NEUTRAL && this.teams[owner] !== this.teams[this.seat];
  }

  /** Whether the mover may attack this owner's land now. */
  isTarget(owner: number): boolean {
    return owner === NEUTRAL || this.round > this.setup.peaceRounds && this.isEnemy(owner);
  }

  chanceOf(from: number, to: number): number {
    const bonus = this.#state.defenceBonus(from, to);
    return this.setup.odds.chance(this.dice[from], this.dice[to], bonus);
  }

  /** Reads something of the position after an attack, and then takes the attack back. */
  after<Read>(move: Move, isWon: boolean, read: () => Read): Read {
    const { owners, dice, enemyLand } = this, from = sourceOf(move), to = targetOf(move);
    const owner = owners[to], stack = dice[from], defence = dice[to];
    this.attacksLeft--;
    if (isWon) {
      dice[to] = diceMovingIn(this.#state, stack);
      dice[from] = stack - dice[to];
      owners[to] = this.seat;
      if (owner !== NEUTRAL) this.enemyLand--;
    } else dice[from] = 1;
    const result = read();
    owners[to] = owner, dice[from] = stack, dice[to] = defence;
    this.enemyLand = enemyLand;
    this.attacksLeft++;
    return result;
  }
}
