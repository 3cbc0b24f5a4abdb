import { BARRACKS, type GameMap, plainMap, TOWER, VAULT } from "../dice/map/game_map.ts";
import type { Tile } from "./mission.ts";

const SITE_NUMBERS = { barracks: BARRACKS, tower: TOWER, vault: VAULT };

export function mapOf(tiles: Tile[]): GameMap {
  const map = plainMap("hex", tiles.map(({ cell }) => cell));
  tiles.forEach(({ sites, isBeyondRiver }, territory) => {
    for (const site of sites) map.sites.add(SITE_NUMBERS[site], territory);
    for (const other of map.neighbours.toArray(territory)) {
      if (isBeyondRiver !== tiles[other].isBeyondRiver) map.acrossRiver.link(territory, other);
    }
  });
  // After the rivers, since a portal crosses none.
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
