import { Draws, hash } from "../../stats/hash.ts";
import type { Settings } from "../settings.ts";
import { Purpose } from "../setup.ts";
import { addRiver, BARRACKS, type GameMap, plainMap, TOWER, VAULT } from "./game_map.ts";
import { landMaker } from "./land.ts";
import { COLUMNS, distance, LATTICES } from "./lattice.ts";

const BASE_TERRITORIES = { small: 12, medium: 24, large: 64, huge: 128 };
const TERRITORIES_PER_SEAT = 2;

export function territoryCount(mapSize: Settings["mapSize"], seats: number): number {
  return BASE_TERRITORIES[mapSize] + TERRITORIES_PER_SEAT * seats;
}

/** Outlining a shape takes longer than many games, and there are few of them. */
const landMakers = new Map<string, (draws: Draws) => number[]>();

/** Returns the function from a seed to its map. */
export function mapMaker(settings: Settings): (seed: number) => GameMap {
  const { shape, tiles, terrain } = settings;
  const count = territoryCount(settings.mapSize, settings.opponents + 1);
  const key = `${shape} ${tiles} ${count}`;
  const landFrom = landMakers.get(key) ?? landMaker(shape, LATTICES[tiles], count);
  landMakers.set(key, landFrom);

  return (seed) => {
    const map = plainMap(tiles, landFrom(new Draws(hash(seed, Purpose.map))));
    addTerrain(map, terrain, new Draws(hash(seed, Purpose.terrain)));
    return map;
  };
}

/** Adds one kind of terrain. `vacant` holds the territories without any, in random order. */
type Feature = (map: GameMap, vacant: number[], density: number, draws: Draws) => void;

const howMany = (map: GameMap, density: number, territoriesEach: number) =>
  Math.max(1, Math.round(density * map.size / territoriesEach));

function sites(site: number): Feature {
  return (map, vacant, density) => {
    for (const territory of vacant.splice(0, howMany(map, density, 8))) {
      map.sites.add(site, territory);
    }
  };
}

/** Each river crosses the map from north to south, wandering a little in every row. */
const rivers: Feature = (map, _vacant, density, draws) => {
  const xs = map.cells.map((cell) => LATTICES[map.tiles].centre(cell)[0]);
  const sortedXs = xs.toSorted((a, b) => a - b);
  const count = howMany(map, density, 32);
  for (let river = 1; river <= count; river++) {
    const course = sortedXs[Math.floor(map.size * river / (count + 1))];
    const bedByRow = Array.from({ length: COLUMNS }, () => course + (draws.below(4) - 1.5) / 2);
    const isWest = map.cells.map((cell, i) => xs[i] < bedByRow[Math.floor(cell / COLUMNS)]);
    for (let territory = 0; territory < map.size; territory++) {
      for (const other of map.neighbours.toArray(territory)) {
        if (isWest[territory] !== isWest[other]) addRiver(map, territory, other);
      }
    }
  }
};

/** A portal joins a territory to the vacant one that is farthest from it. */
const portals: Feature = (map, vacant, density) => {
  const centre = (territory: number) => LATTICES[map.tiles].centre(map.cells[territory]);
  for (let left = howMany(map, density, 16); left > 0; left--) {
    const [entry] = vacant.splice(0, 1);
    const distances = vacant.map((territory) => distance(centre(entry), centre(territory)));
    const [exit] = vacant.splice(distances.indexOf(Math.max(...distances)), 1);
    map.neighbours.link(entry, exit);
    map.portals.push([entry, exit]);
  }
};

// Rivers come before portals, which cross none.
const FEATURES = {
  barracks: sites(BARRACKS),
  towers: sites(TOWER),
  vaults: sites(VAULT),
  rivers,
  portals,
};

/** Puts terrain on a plain map. `mixed` has every kind, at half the density. */
function addTerrain(map: GameMap, terrain: Settings["terrain"], draws: Draws): void {
  if (terrain === "none") return;
  const vacant = draws.shuffle(map.cells.map((_, territory) => territory));
  if (terrain !== "mixed") return FEATURES[terrain](map, vacant, 1, draws);
  for (const feature of Object.values(FEATURES)) feature(map, vacant, 0.5, draws);
}
