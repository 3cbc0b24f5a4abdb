import { addRiver, type GameMap, plainMap, SITES } from "../dice/map/game_map.ts";
import type { Boss } from "./boss.ts";

/** `hold` counts from the end of a round on, and `share` is in percent of the territories. */
export type MissionGoal =
  | { kind: "conquer" | "capital" | "survive" }
  | { kind: "hold"; fromRound: number }
  | { kind: "share"; percent: number };

/** One word of a mission's picture. */
export interface Tile {
  /** On the hex lattice. */
  cell: number;
  /** A seat, or `NEUTRAL`. */
  owner: number;
  dice: number;
  sites: (typeof SITES)[number][];
  /** A place to hold, or the boss's capital. */
  isMarked: boolean;
  /** A river runs between two neighbours if only one of them has this mark. */
  isBeyondRiver: boolean;
  /** The letter that it shares with the portal's other end. */
  portal?: string;
}

/** What a mission file says. It is plain data, so workers and browsers can be given it. */
export interface Mission {
  name: string;
  idea: string;
  chapter: string;
  goal: MissionGoal;
  /** The last round. Whoever has not met the goal by then has lost, unless it is to survive. */
  rounds: number;
  /** The level of each opponent, from seat B on. */
  opponents: number[];
  areAllied: boolean;
  fog: boolean;
  /** The boss sits in seat B. Its `traits` come on top of those drawn from the budget. */
  boss?: Boss;
  /** Dice a turn for each opponent, beyond what its land earns. The tuner sets it. */
  pressure: number;
  /** The win rate that the tuner aims at, in percent. */
  target?: number;
  pay: { xp: number; gold: number };
  tiles: Tile[];
}

export const PLAYER = 0, BOSS = 1;

/** Missions play the original rules, so that a new default alters no mission and no record of one. */
export { ORIGINAL_SETTINGS as MISSION_SETTINGS } from "../dice/settings.ts";

export function markedPlaces({ tiles }: Mission): number[] {
  return tiles.flatMap(({ isMarked }, territory) => isMarked ? [territory] : []);
}

export type MissionKind = "mission" | "boss" | "finale";

/** Each kind has its own band of win rates. */
export function kindOf(missions: Mission[], index: number): MissionKind {
  if (index === missions.length - 1) return "finale";
  return missions[index].boss ? "boss" : "mission";
}

export function mapOf(tiles: Tile[]): GameMap {
  const map = plainMap("hex", tiles.map(({ cell }) => cell));
  tiles.forEach(({ sites, isBeyondRiver }, territory) => {
    for (const site of sites) map.sites.add(SITES.indexOf(site), territory);
    for (const other of map.neighbours.toArray(territory)) {
      if (isBeyondRiver !== tiles[other].isBeyondRiver) addRiver(map, territory, other);
    }
  });
  // Portals are linked after the rivers are laid, so that no river runs across a portal.
  tiles.forEach(({ portal }, exit) => {
    const entry = tiles.findIndex((tile) => tile.portal === portal);
    if (!portal || entry === exit) return;
    map.neighbours.link(entry, exit);
    map.portals.push([entry, exit]);
  });
  return map;
}

/** For each territory, the fewest conquests to any of these. `Infinity` where there is no way. */
export function stepsTo(map: GameMap, places: number[]): number[] {
  const steps = map.cells.map((_, territory) => places.includes(territory) ? 0 : Infinity);
  const reached = new Set(places);
  for (const territory of reached) {
    for (const next of map.neighbours.toArray(territory)) {
      steps[next] = Math.min(steps[next], steps[territory] + 1);
      reached.add(next);
    }
  }
  return steps;
}
