// The connected regions of the seat that `survey.ts` looked at last. A seat only gains land in its
// own turn, so regions only merge, and each needs just its size and the territories that touch it.

import type { GameMap } from "./map/game_map.ts";
import { targetOf } from "./move.ts";
import { MAX_TERRITORIES, TerritorySets } from "./territory_sets.ts";

const sizes = new Int32Array(MAX_TERRITORIES);
const touching = new TerritorySets(MAX_TERRITORIES);
const unvisited = new TerritorySets(1);
const regions = { count: 0, largest: 0 };

/** Starts over from one owner's land, with a flood fill for each region. */
export function findRegions({ neighbours, width }: GameMap, land: TerritorySets, owner: number) {
  let count = 0, largest = 0;
  unvisited.assign(0, land, owner, width);
  for (let first = 0; first < width; first++) {
    while (unvisited.word(0, first) !== 0) {
      let size = 0, index = first, frontier = unvisited.word(0, first);
      do {
        const territory = unvisited.lowest(index, frontier);
        const inherited = -size++ >> 31;
        unvisited.remove(0, territory);
        let i = frontier = 0;
        do {
          const around = touching.word(count, i) & inherited | neighbours.word(territory, i);
          touching.setWord(count, i, around);
          if (frontier === 0) frontier = around & unvisited.word(0, index = i);
        } while (++i < width);
      } while (frontier !== 0);
      sizes[count++] = size;
      largest = Math.max(largest, size);
    }
  }
  regions.count = count;
  regions.largest = largest;
}

/** Adds a conquered territory, which joins all the regions that it touches. */
export function growRegions({ neighbours, width }: GameMap, territory: number): void {
  let joined = 0;
  while (touching.count(joined, territory) === 0) joined++;
  touching.addAll(joined, neighbours, territory, width);
  for (let region = regions.count - 1; region > joined; region--) {
    if (touching.count(region, territory) === 0) continue;
    const last = --regions.count;
    sizes[joined] += sizes[region];
    touching.addAll(joined, touching, region, width);
    sizes[region] = sizes[last];
    touching.assign(region, touching, last, width);
  }
  regions.largest = Math.max(regions.largest, ++sizes[joined]);
}

export function largestRegion(): number {
  return regions.largest;
}

/** For each of some attacks, how much the largest region would grow if it won. */
export function measureGrowth(attacks: Int32Array, count: number, into: Int32Array): void {
  const { count: regionCount, largest } = regions;
  for (let i = 0; i < count; i++) {
    const target = targetOf(attacks[i]);
    let growth = 1 - largest | 0, region = 0;
    do growth = growth + (sizes[region] & -touching.count(region, target)) | 0; while (
      ++region < regionCount
    );
    into[i] = growth & ~(growth >> 31);
  }
}
