import type { Settings } from "../settings.ts";
import { TerritorySets } from "../territory_sets.ts";
import { CELLS, LATTICES } from "./lattice.ts";

export const Site = { plain: 0, barracks: 1, tower: 2, vault: 3 } as const;

/** Territories, numbered from 0 in reading order, and what joins them. It never changes in play. */
export interface GameMap {
  tiles: Settings["tiles"];
  size: number;
  /** Each territory's cell on the lattice. */
  cells: number[];
  /** For each territory, those that it can attack, through portals too. */
  neighbours: TerritorySets;
  /** For each territory, the neighbours on the far side of a river. */
  acrossRiver: TerritorySets;
  /** What stands on each territory: a `Site`. */
  sites: number[];
  portals: [number, number][];
}

/** Territory plus one by cell. It is all zeros between calls. */
const territoryAt = new Uint8Array(CELLS);

/** For the territory on each cell, those on the cells that share a side with it. */
export function findNeighbours(tiles: Settings["tiles"], cells: number[]): TerritorySets {
  const { sides } = LATTICES[tiles];
  const neighbours = new TerritorySets(cells.length, cells.length);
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
