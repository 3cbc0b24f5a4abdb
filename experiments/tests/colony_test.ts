import assert from "node:assert/strict";
import { YARDSTICKS } from "../../lib/colony/bots.ts";
import { playColony } from "../../lib/colony/play.ts";
import { readBoard } from "../../lib/lab/game_files.ts";
import { collect, playJobs } from "../../lib/lab/pool/jobs.ts";
import { DECISIONS } from "../../lib/pay/testing/sample_data.ts";
import { normalEstimate } from "../../lib/stats/mod.ts";
import { addStep, describeGames } from "../colony.ts";
import { earningsOf } from "../support/colony_hours.ts";
import { playDuels } from "../support/colony_matches.ts";

Deno.test("the first seat's score takes a draw as half, and jumps are a share of all moves", () => {
  const { firstMove, draws, jumpPercent } = describeGames(
    [1, 1, 0.5, 0].map((score, identity) => ({
      scores: [score, 1 - score],
      moves: [10, 10],
      jumps: 2 * identity,
      identity,
    })),
  );
  assert.deepEqual([firstMove.score.value, draws, jumpPercent.value], [2.5 / 4, 1, 15]);
});

Deno.test("steps of the ladder add up with their errors in squares, until a sweep", () => {
  const { value, standardError } = addStep(normalEstimate(100, 3, 9), normalEstimate(50, 4, 9));
  assert.deepEqual([value, standardError], [150, 5]);
  assert.equal(addStep(normalEstimate(100, 3, 9), normalEstimate(Infinity, 4, 9)), undefined);
});

Deno.test("an hour of Colony counts the lost games' time, and the matching rate follows it", () => {
  // Half the games are won. Each takes 1 + 60 × 5 / 60 = 6 minutes, and a win pays 60 × 0.5.
  const pairs = [0, 1, 2].map((identity) =>
    [1, 0].map((score) => ({ score, moves: 60, identity }))
  );
  const { hour, hourOfWins, rateFor } = earningsOf(pairs, 2, DECISIONS);
  assert.deepEqual([hour(), hourOfWins(), hour(2)].map(({ value }) => value), [150, 300, 300]);
  assert.deepEqual([rateFor(600), rateFor(600, undefined, "wins")], [2, 1]);
});

Deno.test("a match plays the very games that Colony's own loop does, with and without an opening", async () => {
  const pool = {
    play: (jobs) => collect(jobs.length, playJobs(jobs, { rootSeed: 1, threads: 1 })),
  };
  const board = readBoard("ataxx"), seeds = [3, 4, 5];
  for (const bots of [[{ nodes: 30 }, { nodes: 90 }], [YARDSTICKS.greedy, { nodes: 30 }]]) {
    const [played] = await playDuels(pool, [{ board, bots, seeds, count: 3 }]);
    const expected = seeds.map((seed) =>
      [bots, bots.toReversed()].map((seated) => {
        const { repeated: _, ...game } = playColony(board, seated, seed);
        return game;
      })
    );
    assert.deepEqual(played, expected);
  }
});
