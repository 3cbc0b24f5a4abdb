// The rules again, as plainly as they can be put, and slow. The engine is tested against this move
// by move, and benchmarked against it. Only the start position and the addresses of chance are shared.

import { hash, toFraction, toIndex } from "../../stats/hash.ts";
import { BARRACKS, TOWER, VAULT } from "../map/game_map.ts";
import type { Settings } from "../settings.ts";
import { NEUTRAL, Purpose, type Result, type Setup } from "../setup.ts";

interface Territory {
  id: number;
  owner: number;
  dice: number;
  neighbours: number[];
  acrossRiver: number[];
  hasBarracks: boolean;
  hasTower: boolean;
  hasTreasure: boolean;
}

/** The chance of each sum of some dice. */
function sumChances(dice: number): number[] {
  if (dice === 0) return [1];
  const sums = new Array(6 * dice + 1).fill(0);
  sumChances(dice - 1).forEach((chance, sum) => {
    for (let face = 1; face <= 6; face++) sums[sum + face] += chance / 6;
  });
  return sums;
}

const knownChances = new Map<string, number>();

function plainChance(attack: number, defence: number, bonus: number, ties: string): number {
  const key = [attack, defence, bonus, ties].join();
  if (!knownChances.has(key)) {
    let wins = 0, losses = 0;
    const defenceSums = sumChances(defence);
    sumChances(attack).forEach((attackChance, attackSum) =>
      defenceSums.forEach((defenceChance, defenceSum) => {
        const lead = attackSum - defenceSum - bonus;
        if (lead > 0 || lead === 0 && ties === "attacker") wins += attackChance * defenceChance;
        if (lead < 0 || lead === 0 && ties === "defender") losses += attackChance * defenceChance;
      })
    );
    knownChances.set(key, wins / (wins + losses));
  }
  return knownChances.get(key)!;
}

export class PlainGame {
  territories: Territory[];
  stocks: number[];
  rerolls: number[];
  round = 1;
  seat = 0;
  phase = "attack";
  result: Result | undefined;
  turn = { attacks: 0, rolls: 0, haul: 0 };
  lostAttack: Territory[] = [];

  constructor(readonly settings: Settings, readonly setup: Setup, readonly salt: number) {
    const { map } = setup;
    this.territories = map.cells.map((_, id) => ({
      id,
      owner: setup.owners[id],
      dice: setup.dice[id],
      neighbours: map.neighbours.toArray(id),
      acrossRiver: map.acrossRiver?.toArray(id) ?? [],
      hasBarracks: map.sites.count(BARRACKS, id) === 1,
      hasTower: map.sites.count(TOWER, id) === 1,
      hasTreasure: map.sites.count(VAULT, id) === 1,
    }));
    this.stocks = setup.teams.map(() => 0);
    this.rerolls = setup.teams.map(() => settings.rerolls);
  }

  landOf(seat: number): Territory[] {
    return this.territories.filter(({ owner }) => owner === seat);
  }

  hostileNeighbours(territory: Territory): Territory[] {
    const { teams } = this.setup;
    return territory.neighbours.map((id) => this.territories[id])
      .filter(({ owner }) => owner === NEUTRAL || teams[owner] !== teams[this.seat]);
  }

  largestRegion(land: Territory[]): number {
    const unseen = new Set(land.map(({ id }) => id));
    const sizeFrom = (id: number): number =>
      unseen.delete(id)
        ? this.territories[id].neighbours.reduce((size, next) => size + sizeFrom(next), 1)
        : 0;
    return Math.max(0, ...land.map(({ id }) => sizeFrom(id)));
  }

  attacks(): [from: Territory, to: Territory][] {
    const { attackLimit, peace } = this.settings;
    if (this.turn.attacks === attackLimit) return [];
    return this.landOf(this.seat).filter(({ dice }) => dice >= 2).flatMap((from) =>
      this.hostileNeighbours(from)
        .filter(({ owner }) => owner === NEUTRAL || this.round > peace)
        .map((to): [Territory, Territory] => [from, to])
    );
  }

  chance(from: Territory, to: Territory): number {
    const bonus = this.settings.defenderBonus + (to.hasTower ? 3 : 0) +
      (from.acrossRiver.includes(to.id) ? 2 : 0);
    return plainChance(from.dice, to.dice, bonus, this.settings.ties);
  }

  withRoom(): Territory[] {
    return this.landOf(this.seat).filter(({ dice }) => dice < this.settings.maxDice);
  }

  legalMoves(): string[] {
    if (this.phase === "over") return [];
    if (this.phase === "reroll") return ["r0", "r1"];
    if (this.phase === "place") return this.withRoom().map(({ id }) => `p${id}`);
    return [...this.attacks().map(([from, to]) => `a${from.id}-${to.id}`), "e"];
  }

  play(token: string): void {
    const named = token.slice(1).split("-").map((id) => this.territories[Number(id)]);
    if (token === "e") {
      this.reinforce();
    } else if (token[0] === "a") {
      this.turn.attacks++;
      this.roll(named);
    } else if (token === "r1") {
      this.rerolls[this.seat]--;
      this.roll(this.lostAttack);
    } else if (token === "r0") {
      this.lostAttack[0].dice = 1;
      this.phase = "attack";
    } else {
      named[0].dice++;
      this.stocks[this.seat]--;
    }
    const isPlaced = () => this.stocks[this.seat] === 0 || this.withRoom().length === 0;
    if (this.phase === "place" && isPlaced()) this.endTurn();
  }

  draw(purpose: number, counter: number): number {
    return hash(hash(this.salt, 8 * this.round + this.seat), 16 * counter + purpose);
  }

  roll([from, to]: Territory[]): void {
    this.phase = "attack";
    if (toFraction(this.draw(Purpose.battle, this.turn.rolls++)) < this.chance(from, to)) {
      to.dice = this.settings.move === "all" ? from.dice - 1 : Math.floor(from.dice / 2);
      from.dice -= to.dice;
      to.owner = this.seat;
      if (to.hasTreasure) this.turn.haul += 6;
      to.hasTreasure = false;
      const teamsIn = new Set(this.setup.teams.filter((_, seat) => this.landOf(seat).length > 0));
      if (teamsIn.size === 1) this.finish(false);
    } else if (this.rerolls[this.seat] > 0) {
      this.phase = "reroll";
      this.lostAttack = [from, to];
    } else from.dice = 1;
  }

  reinforce(): void {
    const { reinforce, handicap, placement } = this.settings;
    const land = this.landOf(this.seat);
    const earned = {
      region: this.largestRegion(land),
      all: land.length,
      half: Math.ceil(land.length / 2),
      third: Math.ceil(land.length / 3),
      fixed: 4,
    }[reinforce] + (this.seat === this.setup.player ? handicap : 0);
    const barracks = land.filter(({ hasBarracks }) => hasBarracks).length;
    this.stocks[this.seat] += Math.max(0, earned) + barracks + this.turn.haul;
    this.phase = "place";
    if (placement === "border") {
      this.scatter(this.withRoom().filter((own) => this.hostileNeighbours(own).length > 0));
    }
    if (placement !== "manual") this.scatter(this.withRoom());
  }

  scatter(open: Territory[]): void {
    while (open.length > 0 && this.stocks[this.seat] > 0) {
      const index = toIndex(this.draw(Purpose.placement, this.stocks[this.seat]--), open.length);
      if (++open[index].dice < this.settings.maxDice) continue;
      open[index] = open.at(-1)!;
      open.pop();
    }
  }

  endTurn(): void {
    this.stocks[this.seat] = Math.min(this.stocks[this.seat], this.settings.stock);
    const seatsIn = [...this.setup.teams.keys()].filter((seat) => this.landOf(seat).length > 0);
    const next = seatsIn.find((seat) => seat > this.seat);
    if (next === undefined && this.round === this.settings.roundLimit) return this.finish(true);
    if (next === undefined) this.round++;
    this.seat = next ?? seatsIn[0];
    this.phase = "attack";
    this.turn = { attacks: 0, rolls: 0, haul: 0 };
  }

  teamLand(seat: number): number {
    const { teams } = this.setup;
    return this.territories.filter(({ owner }) => teams[owner] === teams[seat]).length;
  }

  finish(onPoints: boolean): void {
    const { teams } = this.setup;
    const most = Math.max(...teams.map((_, seat) => this.teamLand(seat)));
    const leaders = [...teams.keys()].filter((seat) => this.teamLand(seat) === most);
    const isDraw = new Set(leaders.map((seat) => teams[seat])).size > 1;
    this.result = { leaders, isDraw, onPoints };
    this.phase = "over";
  }
}

/** Level 2's move in the attack phase. */
export function plainLevel2(game: PlainGame): string {
  const land = game.landOf(game.seat);
  const largest = game.largestRegion(land);
  const strength = (owner: number) =>
    game.landOf(owner).reduce((sum, { dice }) => sum + (game.settings.fog === "on" ? 1 : dice), 0);
  const [best] = game.attacks()
    .map(([from, to]) => ({ from, to, odds: Math.round(10_000 * game.chance(from, to)) }))
    .filter(({ from, odds }) => odds >= 5000 || odds > 0 && from.dice === game.settings.maxDice)
    .map(({ from, to, odds }) => {
      const growth = game.largestRegion([...land, to]) - largest;
      return { from: from.id, to: to.id, worth: odds * (1 + growth), strength: strength(to.owner) };
    })
    .sort((a, b) => b.worth - a.worth || b.strength - a.strength || b.from - a.from || b.to - a.to);
  return best ? `a${best.from}-${best.to}` : "e";
}
