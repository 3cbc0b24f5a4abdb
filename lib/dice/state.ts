import { hash } from "../random/hash.ts";
import type { GameMap } from "./map/game_map.ts";
import type { Move } from "./move.ts";
import { OpenAttacks } from "./open_attacks.ts";
import { Regions } from "./regions.ts";
import { NEUTRAL, type Result, type Setup } from "./setup.ts";
import { TerritorySets } from "./territory_sets.ts";
import { zeros } from "./zeros.ts";

export type Phase = "attack" | "reroll" | "place" | "over";

/** Sets in `GameState.land` after those of the owners. */
export const ENEMY_LAND = NEUTRAL + 1;
export const TARGET_LAND = NEUTRAL + 2;

/** A game in progress. Only `rules.ts` and the modules it calls change one. */
export class GameState {
  readonly setup: Setup;
  readonly map: GameMap;
  /** The root of every roll. */
  readonly salt: number;

  round = 1;
  seat = 0;
  phase: Phase = "attack";
  result: Result | undefined = undefined;

  /** By territory. */
  readonly owners: number[];
  readonly dice: number[];
  /** By seat. */
  stocks: number[];
  rerollsLeft: number[];
  /** 1 for each territory that has changed hands. */
  taken: number[];

  /** Attacks, rolls and dice from vaults in this turn. */
  attacksMade = 0;
  rollsMade = 0;
  haul = 0;
  /** The lost attack that may be rolled again, in the reroll phase. */
  lostAttack: Move = 0;

  // The rest follows from the above, and is kept up to date for speed.

  /** By owner: territories and dice on the map. */
  readonly territories = zeros(NEUTRAL + 1);
  readonly armies = zeros(NEUTRAL + 1);
  /** The land of each owner; then of the mover's enemies, and what the mover may attack. */
  readonly land: TerritorySets;
  teamsLeft = 0;
  /** Of the seat to move. */
  readonly regions: Regions;
  readonly attacks = new OpenAttacks();
  #turnKey = 0;

  constructor(setup: Setup, salt: number, owners: number[], dice: number[]) {
    this.setup = setup;
    this.map = setup.map;
    this.salt = salt | 0;
    this.owners = owners.slice();
    this.dice = dice.slice();
    this.stocks = zeros(setup.seats.length);
    this.rerollsLeft = setup.seats.map((rules) => rules.rerolls);
    this.taken = zeros(setup.map.size);
    this.land = new TerritorySets(TARGET_LAND + 1, setup.map.size);
    this.regions = new Regions(setup.map);
    for (let territory = 0; territory < owners.length; territory++) {
      this.land.add(owners[territory], territory);
      this.territories[owners[territory]]++;
      this.armies[owners[territory]] += dice[territory];
    }
    this.#countTeams();
  }

  /** Takes over from another state all that the owners and dice do not tell. */
  copyProgress(other: GameState): void {
    this.setTurn(other.round, other.seat);
    this.phase = other.phase;
    this.result = other.result;
    this.stocks = other.stocks.slice();
    this.rerollsLeft = other.rerollsLeft.slice();
    this.taken = other.taken.slice();
    this.attacksMade = other.attacksMade;
    this.rollsMade = other.rollsMade;
    this.haul = other.haul;
    this.lostAttack = other.lostAttack;
  }

  setTurn(round: number, seat: number): void {
    this.round = round;
    this.seat = seat;
    this.#turnKey = hash(this.salt, round * NEUTRAL + seat);
  }

  /** The draw at a purpose and a counter within this turn. */
  draw(purpose: number, counter: number): number {
    return hash(this.#turnKey, counter << 4 | purpose);
  }

  setDice(territory: number, dice: number): void {
    this.armies[this.owners[territory]] += dice - this.dice[territory];
    this.dice[territory] = dice;
  }

  /** Hands a territory to the seat to move. */
  occupy(territory: number, dice: number): void {
    const loser = this.owners[territory];
    this.setDice(territory, 0);
    this.owners[territory] = this.seat;
    this.setDice(territory, dice);
    this.taken[territory] = 1;
    this.land.remove(loser, territory);
    this.land.remove(ENEMY_LAND, territory);
    this.land.remove(TARGET_LAND, territory);
    this.land.add(this.seat, territory);
    this.regions.add(territory);
    this.territories[this.seat]++;
    if (--this.territories[loser] === 0) this.#countTeams();
  }

  /** Whether any seat on this seat's team holds land. */
  isTeamIn(seat: number): boolean {
    const { teams } = this.setup;
    for (let other = 0; other < teams.length; other++) {
      if (teams[other] === teams[seat] && this.territories[other] > 0) return true;
    }
    return false;
  }

  #countTeams(): void {
    const { teams } = this.setup;
    this.teamsLeft = 0;
    for (let seat = 0; seat < teams.length; seat++) {
      if (teams[seat] === seat && this.isTeamIn(seat)) this.teamsLeft++;
    }
  }
}
