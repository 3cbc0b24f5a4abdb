import assert from "node:assert/strict";
import { readGame, scenarioOf } from "../../lab/outside/games.ts";
import { collect, playJobs } from "../../lab/pool/jobs.ts";
import { readSources } from "../../lab/results/score_data.ts";
import { eloOf } from "../../stats/elo.ts";
import { Draws } from "../../stats/hash.ts";
import { judgeMatch, matchJob } from "./match.ts";

const duel = (bots, isWon, identity?) => ({
  bots,
  seat: 0,
  outcome: isWon ? "win" : "loss",
  identity,
});

Deno.test("a duel is rated by Elo's formula, and both seats count", () => {
  const { bots, seats } = judgeMatch(
    Array.from({ length: 400 }, (_, i) => [duel([0, 1], i % 4 === 0), duel([1, 0], i % 4 > 0)]),
  );
  assert.deepEqual(bots.map(({ wins, score }) => [wins, score.value]), [[200, 25], [600, 75]]);
  assert.ok(Math.abs(bots[1].elo.value - eloOf(601 / 802)) < 1e-6);
  // The error of the log-odds is 1 / √(800 × 0.25 × 0.75).
  assert.equal(Math.round(bots[1].elo.standardError), 14);
  assert.deepEqual(seats.map(({ advantage }) => advantage.value), [0, 0]);
});

Deno.test("a first seat that always wins is an advantage and no strength, and repeats count once", () => {
  const { bots, seats, independent } = judgeMatch(
    Array.from({ length: 100 }, () => [duel([0, 1], true, 7), duel([1, 0], true, 8)]),
  );
  assert.deepEqual([independent, ...seats.map(({ advantage }) => advantage.value)], [2, 50, -50]);
  assert.ok(Math.abs(bots[1].elo.value) < 1e-6 && bots[1].elo.standardError > 150);
});

Deno.test("what lifts every seat alike, such as an ally, is no advantage", () => {
  const atSeats = (seats) =>
    judgeMatch(Array.from({ length: 40 }, (_, i) =>
      [0, 1].map((bot) => (
        { bots: [bot, bot, 1 - bot, 1 - bot], seat: i % seats, outcome: bot ? "win" : "loss" }
      ))));
  const { evenScore, seats } = atSeats(4);
  assert.deepEqual([evenScore, ...seats.map(({ advantage }) => advantage.value)], [50, 0, 0, 0, 0]);
  assert.deepEqual(atSeats(1).seats, []);
});

Deno.test("a clean sweep is a large lead, and surely one", () => {
  const sweep = Array.from({ length: 20 }, () => [duel([0, 1], false), duel([1, 0], true)]);
  const [low, high] = judgeMatch(sweep).bots[1].elo.interval;
  assert.ok(low > 200 && high < Infinity);
});

Deno.test("at a table of three, the intervals hold the true ratings about 95 times in 100", () => {
  const ELO = [0, 100, -150], draws = new Draws(1);
  const holds = Array.from({ length: 300 }, () => {
    const { bots } = judgeMatch(Array.from({ length: 100 }, () =>
      ELO.map((own, bot) => {
        const odds = 0.5 * 10 ** ((own - (ELO[0] + ELO[1] + ELO[2] - own) / 2) / 400);
        return duel(
          [bot, (bot + 1) % 3, (bot + 2) % 3],
          draws.below(1e6) < 1e6 * odds / (1 + odds),
        );
      })));
    return [1, 2].map((i) => bots[i].elo.interval[0] < ELO[i] && ELO[i] < bots[i].elo.interval[1]);
  }).flat();
  const share = holds.filter(Boolean).length / holds.length;
  assert.ok(share > 0.92 && share < 0.98, `${share}`);
});

Deno.test("on each seed every bot has every seat once, in any game, and the weaker bot loses", async () => {
  for (
    const [name, names, seats] of [
      ["dice", ["level1", "level3", "merciful"], 4],
      ["pig", ["timid", "steady"], 3],
      ["lines", ["level1", "level2"], 2],
    ]
  ) {
    const game = await readGame(name),
      job = matchJob(game, scenarioOf(game, {}, readSources()), names);
    const jobs = [{ ...job, seeds: "test", count: 300 }];
    const [played] = await collect(1, playJobs(jobs, { rootSeed: 1, threads: 1 }));
    for (const games of played) {
      assert.deepEqual(games.map(({ bots, seat }) => bots[seat]), [...names.keys()]);
      for (let seat = 0; seat < seats; seat++) {
        assert.deepEqual(games.map(({ bots }) => bots[seat]).sort(), [...names.keys()]);
      }
    }
    const judged = judgeMatch(played);
    assert.ok(judged.bots[1].elo.interval[0] > 0, name);
    assert.equal(judged.seats.length, seats);
  }
});
