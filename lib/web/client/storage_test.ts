import assert from "node:assert/strict";
import { recordBotGame } from "../../record/mod.ts";
import { GAMES_KEPT, listStored, saveGame } from "./storage.ts";

const game = (seed: number, cap = 400) =>
  recordBotGame({ opponents: 1, mapSize: "small" }, { seed, cap });
const storedSeeds = () => listStored(sessionStorage).map(({ record }) => record!.start.seed);
const countDown = (from: number, length: number) => Array.from({ length }, (_, i) => from - i);

Deno.test("the device keeps the games played last, finished and in progress apart", () => {
  sessionStorage.clear();
  const begunFirst = saveGame(sessionStorage, game(1, 1));
  for (let seed = 100; seed < 125; seed++) saveGame(sessionStorage, game(seed));
  saveGame(sessionStorage, game(1), begunFirst);
  for (let seed = 200; seed < 225; seed++) saveGame(sessionStorage, game(seed, 0));
  const expected = [...countDown(224, GAMES_KEPT), 1, ...countDown(124, GAMES_KEPT - 1)];
  assert.deepEqual(storedSeeds(), expected);
});

Deno.test("a second tab that only looks makes no copy", () => {
  sessionStorage.clear();
  const key = saveGame(sessionStorage, game(1, 1));
  const { turns, ...others } = game(1, 1);
  saveGame(sessionStorage, { turns, ...others }, key);
  saveGame(sessionStorage, game(1, 2), key);
  assert.deepEqual(storedSeeds(), [1]);
});

Deno.test("many games of one kind push out none of another", () => {
  sessionStorage.clear();
  saveGame(sessionStorage, game(1));
  const other = { ...game(2), game: "lines" };
  for (let count = 0; count <= GAMES_KEPT; count++) saveGame(sessionStorage, other);
  assert.deepEqual(storedSeeds(), [...Array(GAMES_KEPT).fill(2), 1]);
});
