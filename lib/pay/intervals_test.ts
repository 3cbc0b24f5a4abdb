import assert from "node:assert/strict";
import { inThisThread } from "../game/testing/in_thread.ts";
import { allAt } from "../game/settings.ts";
import { GAMES } from "../games.ts";
import { readSources } from "../lab/results/score_data.ts";
import { settled } from "../pay/earnings.ts";
import { estimateOf, playScenarios, ratioOf } from "../tools/tuning/measures.ts";
import { normalEstimate } from "../stats/estimate.ts";
import { Draws } from "../stats/hash.ts";
import { bootstrapWithRare, quotient, withRoomFor } from "../stats/rare.ts";

Deno.test("a count of rare events gets the exact Poisson interval", () => {
  for (const [count, low, high] of [[0, 0, 3.69], [5, 1.62, 11.67], [20, 12.22, 30.89]]) {
    const { interval } = withRoomFor(normalEstimate(count, Math.sqrt(count), 100), 1);
    assert.ok(
      Math.abs(interval[0] - low) < 0.03 && Math.abs(interval[1] - high) < 0.03,
      `${interval}`,
    );
  }
});

Deno.test("a quotient keeps a lopsided interval, and widens it by the divisor's doubt", () => {
  const top = { value: 10, interval: [7, 22], sampleSize: 9 };
  assert.deepEqual(quotient(top, normalEstimate(2, 0, 9)).interval, [3.5, 11]);
  const [low, high] = quotient(top, normalEstimate(2, 0.5, 9)).interval;
  assert.ok(low < 3 && high > 11.4);
});

Deno.test("a resampled career does not get the copies of a game in a row", () => {
  const games = Array.from({ length: 400 }, (_, i) => i), repeats = [];
  bootstrapWithRare(games, undefined, (some) => {
    repeats.push(some.filter((game, i) => game === some[i - 1]).length);
  });
  // One is expected by chance, and about 150 if the resample is sorted.
  assert.ok(repeats.length > 20 && Math.max(...repeats) < 10);
});

Deno.test("intervals of a free game's pay cover its true hour, which resampling alone does not", async () => {
  const sources = settled(readSources()), [game] = GAMES, pool = inThisThread();
  const settings = {
    ...allAt(game.settings(sources), "default"),
    mapSize: "small",
    startLayout: "clustered",
  };
  const [all] = await playScenarios(
    { game, measure: "pay-per-hour", poolFor: () => pool },
    [{ settings, player: "level2", sources }],
    { seeds: "coverage", count: 3000 },
  );
  const truth = ratioOf(all.parts), draws = new Draws(1), samples = 300;
  for (const size of [24, 256]) {
    const covered = [0, 0, 0];
    for (let i = 0; i < samples; i++) {
      const parts = Array.from({ length: size }, () => draws.pick(all.parts));
      const sample = { ...all, parts, independent: size };
      [
        estimateOf("pay-per-hour", { ...sample, longShot: undefined }),
        estimateOf("pay-per-hour", sample),
        bootstrapWithRare(parts, all.longShot, ratioOf)((hour) => hour),
      ].forEach(({ interval: [low, high] }, way) => covered[way] += low <= truth && truth <= high);
    }
    const [plain, ...ours] = covered.map((count) => count / samples);
    assert.ok(ours.every((share) => share >= 0.95), `${covered} of ${samples} at ${size} games`);
    if (size === 24) assert.ok(plain < 0.9, `${plain}`);
  }
});
