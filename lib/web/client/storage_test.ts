import assert from "node:assert/strict";
import { recordBotGame } from "../../record/mod.ts";
import { GAMES_KEPT, listStored, SaveSlot } from "./storage.ts";

Deno.test("the device keeps the last finished games, and games in progress do not push them out", () => {
  const save = (key: number, cap: number) =>
    new SaveSlot(sessionStorage, `audamir-game-${key}`)
      .save(recordBotGame({ opponents: 1, mapSize: "small" }, { seed: key, cap }));
  for (let key = 100; key < 125; key++) save(key, 400);
  for (let key = 200; key < 225; key++) save(key, 0);
  const seeds = listStored(sessionStorage).map(({ record }) => record!.start.seed);
  const lastOf = (newest: number) => Array.from({ length: GAMES_KEPT }, (_, i) => newest - i);
  assert.deepEqual(seeds, [...lastOf(224), ...lastOf(124)]);
});
