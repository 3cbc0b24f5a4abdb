import assert from "node:assert/strict";
import { readBoard } from "../lab/game_files.ts";
import { DECISIONS } from "../pay/testing/sample_data.ts";
import { percentOf } from "../stats/mod.ts";
import { chooseMove, type ColonyBot, colonyBots, guarded } from "./bots.ts";
import { formatMove, type Move } from "./move.ts";
import { Negamax } from "./negamax.ts";
import { playColony } from "./play.ts";
import { legalMoves, startGame } from "./rules.ts";
import { played, randomPosition, squareBoard } from "./testing/fixtures.ts";

const BOTS = colonyBots(DECISIONS.colony.levels);

Deno.test("greedy takes the largest gain, reply looks one further, and noise costs no more than itself", () => {
  const board = readBoard("hex58");
  let noisyLoss = 0;
  for (let seed = 0; seed < 200; seed++) {
    const state = randomPosition(board, seed % 80, seed), negamax = new Negamax(state);
    const lossOf = (bot: ColonyBot, depth: number) =>
      Math.max(...legalMoves(state).map((move) => negamax.valueOf(move, depth))) -
      negamax.valueOf(chooseMove(state, bot, seed), depth);
    assert.deepEqual([lossOf(BOTS.greedy, 1), lossOf(BOTS.reply, 2)], [0, 0]);
    noisyLoss = Math.max(noisyLoss, lossOf({ noise: 3, slip: 0, miss: 0 }, 2));
  }
  assert.equal(noisyLoss, 2);
});

Deno.test("the random player makes every move, and only level 1 of the levels needs its seed", () => {
  const state = startGame(readBoard("ataxx"));
  const variety = (bot: ColonyBot, length: number) =>
    new Set(Array.from({ length }, (_, seed) => chooseMove(state, bot, seed))).size;
  assert.deepEqual([variety(BOTS.random, 200), variety(BOTS.level2, 20)], [16, 1]);
  assert.ok(variety(BOTS.level1, 20) > 1);
});

Deno.test("the guard avoids a third repetition for one piece, but not for two", () => {
  const state = played(startGame(squareBoard("A..--B-.")), "a1c1 f1h1 c1a1 h1f1");
  const choice = (price: number) => {
    const valueOf = (move: Move) => formatMove(move, state.board) === "a1c1" ? 0 : -price;
    const move = guarded(state, (among) => {
      const move = among.reduce((best, move) => valueOf(move) > valueOf(best) ? move : best);
      return { move, value: valueOf(move), depth: 1 };
    });
    return formatMove(move, state.board);
  };
  assert.equal(choice(1), "a1c1");
  played(state, "a1c1 f1h1 c1a1 h1f1");
  assert.deepEqual([choice(1), choice(2)], ["b1", "a1c1"]);
});

Deno.test("games of level 2 that cycle up to the cap end with the guard", () => {
  const board = readBoard("ataxx"), bots = [BOTS.level2, BOTS.level2];
  const cycling = Array(2000).keys()
    .filter((seed) => playColony(board, bots, seed, { guard: false }).capped).take(4).toArray();
  assert.deepEqual(
    cycling.map((seed) => playColony(board, bots, seed).capped),
    Array(4).fill(false),
  );
});

Deno.test("the bots play boards of several seats and teams, and level 2 beats random ones there", () => {
  for (const heading of ["", "teams: AC BD"]) {
    const board = squareBoard("A....B/....../....../....../....../D....C", heading);
    const bots = [BOTS.level2, BOTS.random, BOTS.random, BOTS.random];
    const games = Array.from({ length: 20 }, (_, seed) => playColony(board, bots, seed));
    assert.ok(percentOf(games, ({ scores }) => scores[0] === 1).interval[0] > 50);
    playColony(board, [BOTS.level1, BOTS.greedy, BOTS.reply, BOTS.level2], 1);
  }
});
