import assert from "node:assert/strict";
import { PRICES } from "../../lib/campaign/testing/fixtures.ts";
import { runCells } from "../../lib/lab/testing/cells.ts";
import { fakeLab } from "../../lib/lab/testing/fake_lab.ts";
import { plantRule } from "../../lib/lab/testing/planted_rule.ts";
import { DECISIONS, MODEL } from "../../lib/pay/testing/sample_data.ts";
import { ratesOf, simulateCareers } from "../support/simulated_careers.ts";

const { economy } = DECISIONS;

/** A hundred games of 6 minutes, of which so many are won. */
const deckOf = (wins, pay) =>
  Array.from({ length: 100 }, (_, i) => ({
    game: "campaign",
    minutes: 6,
    ...i < wins ? { outcome: "win", ...pay } : { outcome: "loss", xp: 0 },
  }));

const live = (habit, options = {}) =>
  simulateCareers(habit, ratesOf(habit).coinsPerHour, economy, {
    careers: 20,
    seed: 1,
    ...options,
  });
const hoursOf = (...given) => live(...given).purchases.map(({ hours }) => hours?.value);

Deno.test("a purchase waits for its price and for the level gate", () => {
  // 200 XP and 2,000 coins an hour.
  const habit = { decks: [deckOf(50, { xp: 20, coins: 200 })], winsOnly: true };
  assert.deepEqual(hoursOf(habit), [12.5, 15, 55]);
});

Deno.test("missions are tried until won, and settings are played by their shares", () => {
  const decks = [deckOf(100, { xp: 300 }), deckOf(25, { xp: 100 })];
  // One try and four for 400 XP; or 3 × 300 and 25 in four games.
  for (const [shares, rate] of [[undefined, 800], [[3, 1], 2312.5]]) {
    assert.ok(Math.abs(ratesOf({ decks, shares }).xpPerHour.value - rate) < 1e-6);
    const { hours, lucky, unlucky } = live({ decks, shares }).purchases[2];
    const [low, high] = hours.interval, expected = 110_000 / rate;
    assert.ok(Math.abs(hours.value / expected - 1) < 0.02, `${hours.value} is not ${expected}`);
    assert.ok(low < expected && expected < high && lucky < unlucky);
  }
});

Deno.test("a mission that is never won is the end of the way", () => {
  for (const winsOnly of [false, true]) {
    const habit = { decks: [deckOf(100, { xp: 300 }), deckOf(0)], winsOnly };
    assert.equal(ratesOf(habit).coinsPerHour, undefined);
    assert.deepEqual(hoursOf(habit), [undefined, undefined, undefined]);
  }
});

Deno.test("with days, quests add their weekly cap", () => {
  const habit = { decks: [deckOf(100, { xp: 41.6 })] };
  assert.equal(live(habit).questPercent, 0);
  assert.ok(Math.abs(live(habit, { minutesPerDay: 60 }).questPercent - 50) < 1);
});

Deno.test("M8 pays by the rule in force, and the cap cuts what clicking pays", async () => {
  const facts = (_, game) => ({
    ...game % 4 ? { outcome: "loss", won: false } : { outcome: "win", won: true },
    rounds: 8,
    playerTurns: 8,
    guarded: { scores: [1, 0], moves: [60, 60] },
  });
  const lab = fakeLab(facts, { model: MODEL, prices: { traits: PRICES } });
  using rule = await plantRule(({ score, decided }) => score ?? decided);
  lab.decisions = { ...DECISIONS, pay: { ...DECISIONS.pay, rule: rule.name } };
  const games = { standard: 80, mission: 80, colony: 80 };
  const { earners, quests: [kastgard] } = await runCells("m8-economy", lab, {
    OPTIONS: { games, board: "hex58" },
    CAREERS: 2,
    until: "quests",
  });
  const { standard, byScore, campaign, campaignWins, colony, colonyWins } = earners;
  assert.ok(byScore.xpPerHour.value > 0);
  assert.deepEqual(standard.alone, byScore.alone);
  const over = (wins, all) => Math.round(100 * wins.xpPerHour.value / all.xpPerHour.value) / 100;
  assert.deepEqual([over(campaignWins, campaign), over(colonyWins, colony)], [4, 2]);
  assert.deepEqual([kastgard.uncappedPerDay, kastgard.perDay], [520, 416]);
});
