import assert from "node:assert/strict";
import { eloOf, type MatchCounts, matchStrength } from "./elo.ts";
import type { Estimate } from "./estimate.ts";

// The cases that Disservin/fastchess (MIT) tests itself with.
const CASES: [MatchCounts, Record<string, number>][] = [
  [[89, 123, 76], {
    score: 0.477,
    normalised: -20.76,
    normalisedMargin: 40.13,
    superiority: 15.53,
  }],
  [[96, 111, 136], {
    score: 0.558,
    elo: 40.7,
    margin: 30.43,
    normalised: 49.77,
    normalisedMargin: 36.77,
    superiority: 99.6,
  }],
  [[356, 0, 34], { score: 0.087, normalised: -508.44, normalisedMargin: 34.48 }],
  [[34, 54, 63, 64, 75], {
    score: 0.579,
    elo: 55.58,
    margin: 27.65,
    normalised: 57.94,
    normalisedMargin: 28.28,
    superiority: 100.0,
  }],
  [[332, 433, 498, 333, 334], {
    score: 0.488,
    elo: -8.64,
    margin: 10.33,
    normalised: -9.17,
    normalisedMargin: 10.96,
    superiority: 5.05,
  }],
  [[7895, 8757, 5685, 568, 9999], {
    score: 0.47,
    elo: -21.04,
    margin: 2.95,
    normalised: -19.01,
    normalisedMargin: 2.65,
    superiority: 0.0,
  }],
];

const marginOf = ({ interval: [low, high] }: Estimate) => (high - low) / 2;

Deno.test("Elo agrees with fastchess to its last digit, for games and for pairs", () => {
  for (const [counts, expected] of CASES) {
    const { score, elo, normalisedElo, superiority } = matchStrength(counts);
    const ours: Record<string, number> = {
      score: score.value,
      elo: elo.value,
      margin: marginOf(elo),
      normalised: normalisedElo.value,
      normalisedMargin: marginOf(normalisedElo),
      superiority: 100 * superiority,
    };
    for (const [name, value] of Object.entries(expected)) {
      const tolerance = name === "score" ? 0.001 : 0.01;
      assert.ok(Math.abs(ours[name] - value) <= tolerance, `${counts}: ${name} is ${ours[name]}`);
    }
  }
});

Deno.test("a clean sweep gives a least difference, and no false certainty", () => {
  const { score, elo } = matchStrength([0, 0, 0, 0, 50]);
  assert.deepEqual([score.value, score.sampleSize, elo.value], [1, 100, Infinity]);
  assert.deepEqual(elo.interval.map(Math.round), [446, Infinity]);
});

Deno.test("ten to one is 400 points", () => {
  assert.deepEqual([10 / 11, 0.5, 1 / 11].map(eloOf).map(Math.round), [400, 0, -400]);
});
