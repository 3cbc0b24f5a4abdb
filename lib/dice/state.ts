import * as hashes from "../stats/hash.ts";
import * as maps from "./map/game_map.ts";
import type { Move } from "./move.ts";
import type { OddsTable } from "./odds.ts";
import * as setups from "./setup.ts";
import type { Result, SeatRules, Setup } from "./setup.ts";
import { TerritorySets } from "./territory_sets.ts";
import { copyOf, zeros } from "./zeros.ts";

// V8 checks an import at every use, and a constant only once.
const { hash } = hashes, { RIVER_BONUS, TOWER, TOWER_BONUS } = maps;
const { ENEMIES, NEUTRAL, TARGETS } = setups;

export type Phase = "attack" | "reroll" | "place" | "over";

/**
 * A game in progress. Only `rules.ts` and the modules that it calls change one. Fields that the
 * constructor sets are `declare`d: V8 then knows their types, since they never hold `undefined`.
 */
export class GameState {
  declare readonly setup: Setup;
  declare readonly map: maps.GameMap;
  /** The root of every roll. */
  declare readonly salt: number;

  round = 1;
  seat = 0;
  phase: Phase = "attack";
  result: Result | undefined = undefined;

  /** By territory. `taken` is 1 once it has changed hands. */
  declare readonly owners: Int32Array;
  declare readonly dice: Int32Array;
  declare readonly taken: Int32Array;
  /** By seat. */
  declare readonly stocks: number[];
  declare readonly rerollsLeft: number[];

  /** Attacks, conquests, rolls and dice from vaults in this turn. */
  attacksMade = 0;
  conquestsMade = 0;
  rollsMade = 0;
  haul = 0;
  /** In the reroll phase, the attack that may be rolled again. */
  lostAttack: Move = 0;

  // The rest follows from the above, and is kept for speed.

  /** Copies of fields of the map and the set-up, which save a step on every use. */
  declare readonly neighbours: TerritorySets;
  declare readonly acrossRiver: TerritorySets | undefined;
  declare readonly sites: TerritorySets | undefined;
  declare readonly width: number;
  declare readonly odds: OddsTable;

  /** The territories of each owner, and then the mover's `ENEMIES` and `TARGETS`. */
  readonly land = new TerritorySets(TARGETS + 1);
  /** By owner: its number of territories, and its dice on the map. */
  readonly territories = [0, 0, 0, 0, 0, 0, 0, 0, 0];
  readonly armies = [0, 0, 0, 0, 0, 0, 0, 0, 0];
  teamsLeft = 0;
  /** The rules of the seat to move. */
  declare rules: SeatRules;
  /** By territory: what its owner, a tower and powers add to its defence against the mover. */
  declare private readonly guards: Int32Array;
  /** One bit for each seat whose team holds land. */
  private seatsIn = 0;
  private turnKey = 0;

  /** The start of a game, or a copy of a later position. */
  constructor(setup: Setup, salt: number, position?: GameState) {
    const { size } = this.map = setup.map;
    this.setup = setup;
    this.neighbours = setup.map.neighbours;
    this.acrossRiver = setup.map.acrossRiver;
    this.sites = setup.map.sites.isEmpty ? undefined : setup.map.sites;
    this.width = setup.map.width;
    this.odds = setup.odds;
    this.salt = salt | 0;
    this.owners = copyOf((position ?? setup).owners);
    this.dice = copyOf((position ?? setup).dice);
    this.taken = position ? copyOf(position.taken) : zeros(size);
    this.stocks = position?.stocks.slice() ?? setup.seats.map(() => 0);
    this.rerollsLeft = position?.rerollsLeft.slice() ?? setup.seats.map((rules) => rules.rerolls);
    this.rules = setup.seats[0];
    this.guards = zeros(size);
    for (let territory = 0; territory < size; territory++) this.enter(territory);
    this.countTeams();
    this.beginTurn(position?.round ?? 1, position?.seat ?? 0);
    if (!position) return;
    this.phase = position.phase;
    this.result = position.result;
    this.attacksMade = position.attacksMade;
    this.conquestsMade = position.conquestsMade;
    this.rollsMade = position.rollsMade;
    this.haul = position.haul;
    this.lostAttack = position.lostAttack;
  }

  beginTurn(round: number, seat: number): void {
    const { setup: { seats, teams, peaceRounds }, land } = this;
    this.round = round;
    this.seat = seat;
    this.phase = "attack";
    this.attacksMade =
      this.conquestsMade =
      this.rollsMade =
      this.haul =
        0;
    this.rules = seats[seat];
    this.turnKey = hash(this.salt, round << 3 | seat);
    for (let i = 0; i < this.map.width; i++) {
      const unowned = land.word(NEUTRAL, i);
      let enemies = unowned;
      for (let other = 0; other < teams.length; other++) {
        enemies |= land.word(other, i) & -(teams[other] ^ teams[seat]) >> 31;
      }
      land.setWord(ENEMIES, i, enemies);
      land.setWord(TARGETS, i, round > peaceRounds ? enemies : unowned);
    }
    if (this.rules.powers === undefined) return;
    for (let territory = 0; territory < this.map.size; territory++) this.weighPowers(territory);
  }

  /** The draw at a purpose and a counter within this turn. */
  draw(purpose: number, counter: number): number {
    return hash(this.turnKey, counter << 4 | purpose);
  }

  /** What is added to the sum of a territory's defender, against an attack from a neighbour. */
  defenceBonus(from: number, to: number): number {
    return this.guards[to] + this.riverBonus(from, to) | 0;
  }

  /** The same, powers aside, if the seat to move held that territory. */
  ownDefenceBonus(from: number, to: number): number {
    return this.ownGuard(to) + this.riverBonus(from, to);
  }

  /** A territory's dice as the mover sees them: under fog, 0 for all but its own and their neighbours. */
  diceSeen(territory: number): number {
    const { setup, neighbours, land, seat, owners, dice, width } = this;
    const isSeen = !setup.fog || owners[territory] === seat ||
      neighbours.intersects(territory, land, seat, width);
    return isSeen ? dice[territory] : 0;
  }

  /** 1 if a territory has this kind of site, and else 0. */
  countSite(site: number, territory: number): number {
    return this.sites === undefined ? 0 : this.sites.count(site, territory);
  }

  /** Changes the dice on one of the mover's territories. */
  addDice(territory: number, count: number): void {
    this.dice[territory] += count;
    this.armies[this.seat] += count;
  }

  /** Takes a die from another seat's territory. */
  removeDie(territory: number): void {
    this.dice[territory]--;
    this.armies[this.owners[territory]]--;
    this.weighPowers(territory);
  }

  /** Hands a territory to the seat to move, with new dice. */
  occupy(territory: number, dice: number): void {
    const { seat, land, territories, armies } = this, loser = this.owners[territory];
    land.remove(loser, territory);
    land.add(seat, territory);
    land.remove(ENEMIES, territory);
    land.remove(TARGETS, territory);
    armies[loser] -= this.dice[territory];
    armies[seat] += dice;
    this.owners[territory] = seat;
    this.dice[territory] = dice;
    this.taken[territory] = 1;
    this.guards[territory] = this.ownGuard(territory);
    this.conquestsMade++;
    territories[seat]++;
    if (--territories[loser] === 0) this.countTeams();
  }

  /** Whether any seat on this seat's team holds land. */
  isTeamIn(seat: number): boolean {
    return (this.seatsIn >> seat & 1) === 1;
  }

  private enter(territory: number): void {
    const owner = this.owners[territory];
    this.land.add(owner, territory);
    this.territories[owner]++;
    this.armies[owner] += this.dice[territory];
    this.guards[territory] = this.guardOf(territory, owner);
  }

  private guardOf(territory: number, owner: number): number {
    const { seats, neutralBonus } = this.setup;
    const ownBonus = owner < seats.length ? seats[owner].defenderBonus : neutralBonus;
    return ownBonus + this.towerBonus(territory);
  }

  /** `guardOf` for the seat to move. */
  private ownGuard(territory: number): number {
    return this.rules.defenderBonus + this.towerBonus(territory) | 0;
  }

  private towerBonus(territory: number): number {
    return TOWER_BONUS & -this.countSite(TOWER, territory);
  }

  private riverBonus(from: number, to: number): number {
    const { acrossRiver } = this;
    return acrossRiver === undefined ? 0 : RIVER_BONUS & -acrossRiver.count(from, to);
  }

  private weighPowers(territory: number): void {
    const { seats } = this.setup, owner = this.owners[territory], stack = this.dice[territory];
    const guard = owner < seats.length ? seats[owner].powers!.guard(territory, stack) : 0;
    this.guards[territory] = this.guardOf(territory, owner) + guard -
      this.rules.powers!.edge(stack);
  }

  private countTeams(): void {
    const { teams } = this.setup;
    let teamsIn = 0;
    this.seatsIn = this.teamsLeft = 0;
    for (let seat = 0; seat < teams.length; seat++) {
      if (this.territories[seat] > 0) teamsIn |= 1 << teams[seat];
    }
    for (let seat = 0; seat < teams.length; seat++) {
      this.seatsIn |= (teamsIn >> teams[seat] & 1) << seat;
      // A team is named after one of its seats, so this counts each once.
      this.teamsLeft += teamsIn >> seat & 1;
    }
  }
}
