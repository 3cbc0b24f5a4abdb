import assert from "node:assert/strict";
import { perHour } from "../pay/mod.ts";
import {
  pointsBetween,
  principalitiesScore,
  quickWinFactor,
  quickWinNorm,
  roundHalfUp,
} from "./mod.ts";

const rules = {
  logOddsPerPoint: 0.125,
  leastChance: 0.02,
  mostChance: 0.98,
  base: 100,
  quickWin: { most: 1.25, normOfTwo: 24, normOfEight: 38, fullAt: 0.5 },
};

Deno.test("a point is an eighth of log-odds, between clamped chances", () => {
  assert.equal(pointsBetween(0.5, 0.25, rules).toFixed(3), (8 * Math.log(3)).toFixed(3));
  assert.equal(pointsBetween(0.5, 1, rules).toFixed(3), (-8 * Math.log(49)).toFixed(3));
});

Deno.test("the quick-win bonus is full at half the norm, and gone at the norm", () => {
  assert.deepEqual([2, 5, 8].map((players) => quickWinNorm(players, rules.quickWin)), [24, 31, 38]);
  const factors = [1, 12, 18, 24, 99].map((rounds) => quickWinFactor(rounds, 24, rules.quickWin));
  assert.deepEqual(factors, [1.25, 1.25, 1.125, 1, 1]);
});

Deno.test("a win of 97 points in 8 rounds scores 121, and no win scores below 0", () => {
  assert.equal(principalitiesScore({ players: 4, points: -3, rounds: 8 }, rules), 121);
  assert.equal(principalitiesScore({ players: 4, points: -130, rounds: 8 }, rules), 0);
});

Deno.test("rounding is half up, of the decimal value", () => {
  assert.deepEqual([90 * 1.15, 2.5, 2.4999, -2.5].map(roundHalfUp), [104, 3, 2, -2]);
});

Deno.test("an hour pays the mean game's pay over the mean game's minutes", () => {
  assert.equal(perHour(50, 16, { minutesPerGame: 2, minutesPerRound: 0.5 }), 300);
});
