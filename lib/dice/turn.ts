// What a function bot is shown of a dice game. It sees what a person in its seat would.

import { BaseTurn, Decision, Lazy } from "../game/turn.ts";
import { hash } from "../stats/hash.ts";
import { chanceOf } from "./battle.ts";
import type { BOTS } from "./bots/bot.ts";
import { type GameMap, SITES } from "./map/game_map.ts";
import * as packed from "./move.ts";
import { NEUTRAL } from "./setup.ts";
import type { GameState } from "./state.ts";
import { incomeOf } from "./view.ts";

/**
 * A move that a bot may make in dice. `from` and `to` are indexes into the turn's `territories`,
 * and `chance` is the exact chance that the attack wins, from 0 to 1.
 */
export type DiceMove =
  | { kind: "attack"; token: string; from: number; to: number; chance: number }
  | { kind: "end"; token: string }
  /** Puts one new die. */
  | { kind: "place"; token: string; to: number }
  /** The attack that was just lost is rolled `again`, or stays lost. */
  | { kind: "reroll"; token: string; again: boolean; from: number; to: number; chance: number };

export interface Territory {
  /** A seat, or `null` for unowned land. */
  owner: number | null;
  /** `null` where fog hides them. */
  dice: number | null;
  neighbours: readonly number[];
  sites: readonly (typeof SITES)[number][];
}

type Place = Pick<Territory, "neighbours" | "sites">;

/** Every turn of a game is handed the same lists, so they are frozen. */
const places = new WeakMap<GameMap, Place[]>();

function placesOn(map: GameMap): Place[] {
  if (!places.has(map)) {
    const describe = (_: unknown, at: number) => ({
      neighbours: Object.freeze(map.neighbours.toArray(at)),
      sites: Object.freeze(SITES.filter((_, site) => map.sites.has(site, at))),
    });
    places.set(map, map.cells.map(describe));
  }
  return places.get(map)!;
}

class Seat extends Lazy {
  readonly seat: number;
  /** Whether it is on another team than the seat to move. */
  readonly isEnemy: boolean;
  /** Whether it is the person's, or the measured bot's. */
  readonly isPlayer: boolean;
  /** Its territories. With none it is out. */
  readonly land: number;
  /** Its dice that are not on the map yet. */
  readonly stock: number;
  readonly rerolls: number;
  readonly #state: GameState;

  constructor(state: GameState, seat: number) {
    super();
    const { teams, player } = state.setup;
    this.seat = seat;
    this.isEnemy = teams[seat] !== teams[state.seat];
    this.isPlayer = seat === player;
    this.land = state.territories[seat];
    this.stock = state.stocks[seat];
    this.rerolls = state.rerollsLeft[seat];
    this.#state = state;
  }

  /** The dice that it would get if its turn ended now. */
  get income(): number {
    return incomeOf(this.#state, this.seat);
  }
}

/** What a bot is handed for each decision of a dice game. */
export class Turn extends BaseTurn<DiceMove, keyof typeof BOTS> {
  readonly #state: GameState;
  #territories: Territory[] | undefined;
  #seats: Seat[] | undefined;

  constructor(decision: Decision<GameState>) {
    super(decision);
    this.#state = decision.state;
  }

  get territories(): Territory[] {
    const state = this.#state;
    return this.#territories ??= placesOn(state.map).map(({ neighbours, sites }, at) => ({
      owner: state.owners[at] === NEUTRAL ? null : state.owners[at],
      dice: state.diceSeen(at) || null,
      neighbours,
      sites,
    }));
  }

  get seats(): Seat[] {
    return this.#seats ??= this.#state.stocks.map((_, seat) => new Seat(this.#state, seat));
  }

  /** By this seat, in this turn. */
  get attacksMade(): number {
    return this.#state.attacksMade;
  }

  /** The largest stack. */
  get maxDice(): number {
    return this.#state.rules.maxDice;
  }
}

export function showMove(state: GameState, token: string): DiceMove {
  const move = packed.parseMove(token);
  if (move === packed.END_TURN) return { kind: "end", token };
  if (packed.isPlacement(move)) return { kind: "place", token, to: packed.targetOf(move) };
  const fought = packed.isAttack(move) ? move : state.lostAttack;
  const from = packed.sourceOf(fought), to = packed.targetOf(fought);
  const chance = chanceOf(state, fought);
  return fought === move
    ? { kind: "attack", token, from, to, chance }
    : { kind: "reroll", token, again: move === packed.ACCEPT_REROLL, from, to, chance };
}

export function momentOf({ seat, phase, rollsMade, attacksMade, stocks }: GameState): number {
  const step = phase === "place" ? -stocks[seat] : 2 * rollsMade + Number(phase === "reroll");
  return hash(hash(seat, attacksMade), step);
}
