import assert from "node:assert/strict";
import { parseSettings, SETTINGS, settingsWith } from "../settings.ts";
import { forAnyGame } from "../testing/fixtures.ts";
import { BARRACKS, type GameMap, TOWER, VAULT } from "./game_map.ts";
import { mapMaker, territoryCount } from "./generate.ts";
import { mapGeometry } from "./geometry.ts";

function isConnected(map: GameMap): boolean {
  const reached = new Set([0]);
  for (const territory of reached) {
    map.neighbours.toArray(territory).forEach((next) => reached.add(next));
  }
  return reached.size === map.size;
}

Deno.test("every shape is connected and has its territories, in every size", () => {
  for (const shape of SETTINGS.shape.values) {
    for (const tiles of SETTINGS.tiles.values) {
      for (const mapSize of SETTINGS.mapSize.values) {
        for (const opponents of SETTINGS.opponents.values) {
          const mapFor = mapMaker(settingsWith({ shape, tiles, mapSize, opponents }));
          for (let seed = 0; seed < 20; seed++) {
            const map = mapFor(seed);
            const name = `${shape} ${tiles} ${mapSize} ${opponents} ${seed}`;
            assert.ok(isConnected(map), name);
            assert.equal(map.size, territoryCount(mapSize, opponents + 1), name);
          }
        }
      }
    }
  }
});

Deno.test("territories are neighbours exactly when their outlines share a side, or by a portal", async () => {
  await forAnyGame(100, (settings, seed) => {
    const map = mapMaker(settings)(seed);
    const outlines = mapGeometry(map).territories.map(({ outline }) =>
      new Set(outline.map((point) => point.map((axis) => Math.round(axis * 1e5)).join()))
    );
    outlines.forEach((outline, territory) => {
      const touching = [...outlines.keys()]
        .filter((other) => other !== territory && outlines[other].intersection(outline).size > 1);
      const byPortal = map.portals.filter((ends) => ends.includes(territory)).flat()
        .filter((end) => end !== territory);
      assert.deepEqual(
        new Set(map.neighbours.toArray(territory)),
        new Set([...touching, ...byPortal]),
      );
    });
  });
});

Deno.test("each terrain puts its own features on the map, and mixed puts all", () => {
  const features = (terrain: string) => {
    const map = mapMaker(parseSettings(`terrain=${terrain}`))(1);
    const sites = [BARRACKS, TOWER, VAULT].map((site) => map.sites.toArray(site).length);
    return [...sites, Math.sign(mapGeometry(map).rivers.length), map.portals.length];
  };
  assert.deepEqual(SETTINGS.terrain.values.map(features), [
    [0, 0, 0, 0, 0],
    [4, 0, 0, 0, 0],
    [0, 4, 0, 0, 0],
    [0, 0, 4, 0, 0],
    [0, 0, 0, 1, 0],
    [0, 0, 0, 0, 2],
    [2, 2, 2, 1, 1],
  ]);
});

Deno.test("a map depends on its seed alone, not on the maps made before it", () => {
  const mapFor = mapMaker(parseSettings("shape=lakes"));
  const first = mapFor(7).cells;
  assert.notDeepEqual(mapFor(8).cells, first);
  assert.deepEqual(mapFor(7).cells, first);
});
