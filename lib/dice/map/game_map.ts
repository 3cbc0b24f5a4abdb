import type { Settings } from "../settings.ts";
import { TerritorySets, widthFor } from "../territory_sets.ts";
import { CELLS, LATTICES } from "./lattice.ts";

/** What can stand on a territory. */
export const BARRACKS = 0, TOWER = 1, VAULT = 2;
export const SITES = ["barracks", "tower", "vault"] as const;

/** What a tower, or a river between the two territories, adds to a defender's sum. */
export const TOWER_BONUS = 3, RIVER_BONUS = 2;

/** Territories, numbered from 0 in reading order, and what joins them. It never changes in play. */
export interface GameMap {
  tiles: Settings["tiles"];
  size: number;
  /** The words that a set of its territories takes. */
  width: number;
  /** Each territory's cell on the lattice. */
  cells: number[];
  /** For each territory, those that it can attack, through portals too. */
  neighbours: TerritorySets;
  /** For each territory, the neighbours on the far side of a river. Most maps have no river. */
  acrossRiver: TerritorySets | undefined;
  /** For each kind of site, the territories that have one. */
  sites: TerritorySets;
  portals: [number, number][];
}

/** Territory plus one by cell. It is all zeros between calls. */
const territoryAt = new Uint8Array(CELLS);

/** For the territory on each cell, those on the cells that share a side with it. */
function findNeighbours(tiles: Settings["tiles"], cells: number[]): TerritorySets {
  const { sides } = LATTICES[tiles];
  const neighbours = new TerritorySets(cells.length);
  for (let territory = 0; territory < cells.length; territory++) {
    // In reading order, the second half of the sides leads to cells that are already numbered.
    for (let side = sides.length >> 1; side < sides.length; side++) {
      const other = territoryAt[cells[territory] + sides[side]] - 1;
      if (other >= 0) neighbours.link(territory, other);
    }
    territoryAt[cells[territory]] = territory + 1;
  }
  for (const cell of cells) territoryAt[cell] = 0;
  return neighbours;
}

/** The map of some cells, given in reading order, with no terrain yet. */
export function plainMap(tiles: Settings["tiles"], cells: number[]): GameMap {
  return {
    tiles,
    size: cells.length,
    width: widthFor(cells.length),
    cells,
    neighbours: findNeighbours(tiles, cells),
    acrossRiver: undefined,
    sites: new TerritorySets(VAULT + 1),
    portals: [],
  };
}

/** Lets a river run between two neighbours. */
export function addRiver(map: GameMap, one: number, other: number): void {
  (map.acrossRiver ??= new TerritorySets(map.size)).link(one, other);
}
