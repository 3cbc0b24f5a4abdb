// The connected regions of the seat that `survey.ts` looked at last. A seat only gains land in its
// own turn, so regions only merge, and each needs just its size and the territories that touch it.

import { MAX_TERRITORIES, type TerritorySets } from "./territory_sets.ts";

/** Which territories touch. A map has these, and so has a game on it. */
interface Borders {
  neighbours: TerritorySets;
  width: number;
}

const sizes = new Int32Array(MAX_TERRITORIES);
/** Laid out like the words of `TerritorySets`. */
const touching = new Int32Array(MAX_TERRITORIES << 3);
const unvisited = new Int32Array(8);
const regions = { count: 0, largest: 0 };

const touches = (region: number, territory: number) =>
  touching[region << 3 | territory >> 5] >> territory & 1;

/** Starts over from one owner's land, with a flood fill for each region. */
export function findRegions({ neighbours, width }: Borders, land: TerritorySets, owner: number) {
  let count = 0, largest = 0;
  for (let i = 0; i < width; i++) unvisited[i] = land.word(owner, i);
  for (let first = 0; first < width; first++) {
    while (unvisited[first] !== 0) {
      let size = 0, index = first, frontier = unvisited[first];
      do {
        const territory = land.lowest(index, frontier);
        const inherited = -size++ >> 31;
        unvisited[index] ^= 1 << territory;
        let i = frontier = 0;
        do {
          const around = touching[count << 3 | i] & inherited | neighbours.word(territory, i);
          touching[count << 3 | i] = around;
          if (frontier === 0) frontier = around & unvisited[index = i];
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
export function growRegions({ neighbours, width }: Borders, territory: number): void {
  // A single region gets every conquest, so only its size matters from now on.
  if (regions.count === 1) return void regions.largest++;
  let joined = 0, i = 0;
  while (touches(joined, territory) === 0) joined++;
  do touching[joined << 3 | i] |= neighbours.word(territory, i); while (++i < width);
  for (let region = regions.count - 1; region > joined; region--) {
    if (touches(region, territory) === 0) continue;
    const last = --regions.count;
    sizes[joined] += sizes[region];
    sizes[region] = sizes[last];
    for (i = 0; i < width; i++) {
      touching[joined << 3 | i] |= touching[region << 3 | i];
      touching[region << 3 | i] = touching[last << 3 | i];
    }
  }
  regions.largest = Math.max(regions.largest, ++sizes[joined]);
}

export function largestRegion(): number {
  return regions.largest;
}

/** How much the largest region would grow if the seat won a territory that touches its land. */
export function growthWith(territory: number): number {
  if (regions.count === 1) return 1;
  let joined = 1, region = 0;
  do {
    joined = joined + (sizes[region] & -touches(region, territory)) | 0;
  } while (++region < regions.count);
  return Math.max(0, joined - regions.largest | 0);
}
