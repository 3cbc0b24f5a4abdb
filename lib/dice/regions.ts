import type { GameMap } from "./map/game_map.ts";
import { TerritorySets } from "./territory_sets.ts";
import { zeros } from "./zeros.ts";

/**
 * One seat's connected regions. A seat only gains land in its own turn, so regions only merge, and
 * each needs just its size and the territories that touch it.
 */
export class Regions {
  largest = 0;
  #count = 0;
  readonly #sizes: number[];
  readonly #touching: TerritorySets;
  readonly #neighbours: TerritorySets;

  constructor(map: GameMap) {
    this.#sizes = zeros(map.size);
    this.#touching = new TerritorySets(map.size, map.size);
    this.#neighbours = map.neighbours;
  }

  clear(): void {
    this.#count = this.largest = 0;
  }

  add(territory: number): void {
    const sizes = this.#sizes, touching = this.#touching;
    let merged = -1;
    for (let region = 0; region < this.#count; region++) {
      if (!touching.has(region, territory)) continue;
      if (merged < 0) {
        merged = region;
        continue;
      }
      sizes[merged] += sizes[region];
      touching.addAll(merged, touching, region);
      const last = --this.#count;
      sizes[region] = sizes[last];
      touching.assign(region--, touching, last);
    }
    if (merged < 0) {
      merged = this.#count++;
      sizes[merged] = 0;
      touching.assign(merged, this.#neighbours, territory);
    } else touching.addAll(merged, this.#neighbours, territory);
    this.largest = Math.max(this.largest, ++sizes[merged]);
  }

  /** How much the largest region would grow by taking a territory. */
  growth(territory: number): number {
    let size = 1;
    for (let region = 0; region < this.#count; region++) {
      size += this.#sizes[region] * this.#touching.count(region, territory);
    }
    return Math.max(0, size - this.largest);
  }
}
