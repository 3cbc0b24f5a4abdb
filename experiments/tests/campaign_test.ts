import assert from "node:assert/strict";
import { missionOf, PRICES } from "../../lib/campaign/testing/fixtures.ts";
import { fakeLab } from "../../lib/lab/testing/fake_lab.ts";
import { DECISIONS } from "../../lib/pay/testing/sample_data.ts";
import { measureBosses, measureCurve, measureThreat } from "../campaign.ts";
import { priceBonuses, priceFrom, priceTraits } from "../support/campaign_prices.ts";

const missions = [missionOf("A3 B3", { xp: 100 }), missionOf("A3 B3", { xp: 20, boss: 3 })];
const campaign = { missions, prices: PRICES, rules: DECISIONS.campaign };

/** So many of every ten games are won, in 4 rounds. The others are lost in 9. */
const labThatWins = (tenths) =>
  fakeLab(({ params }, game) => {
    const won = game % 10 < tenths(params);
    return { won, rounds: won ? 4 : 9, timedOut: !won };
  });

Deno.test("a mission's gap is its distance from its own band", async () => {
  const curve = await measureCurve(labThatWins(({ bonuses }) => bonuses ? 1 : 6), campaign, 10);
  // 60% lies within a mission's 55 to 65, and 15 above the finale's 35 to 45.
  assert.deepEqual(curve.map(({ gap }) => gap), [0, 15]);
  const [{ bareWins, winRounds, payByRounds }] = curve;
  // A duel of 4 rounds pays 5 × (6 + 4) × 0.6.
  assert.deepEqual([bareWins.value, winRounds, payByRounds], [10, 4, 30]);
});

Deno.test("help is a shift in log-odds, and its price has the other sign", async () => {
  // Odds of 4 to 1 in place of even ones are ln 4 / 0.125 = 11.1 points, and 9 to 1 are 17.6.
  const [{ tiers }] = await priceBonuses(
    labThatWins(({ given }) => [5, 8, 9, 10][Object.values(given)[0]]),
    campaign,
    () => 10,
  );
  assert.deepEqual(tiers.slice(0, 2).map(priceFrom), [-11.1, -17.6]);
  assert.equal(tiers[1].step.value.toFixed(1), "6.5");
  assert.deepEqual(tiers.map(({ isClamped }) => isClamped), [false, false, true]);
  const lab = labThatWins(({ bosses }) => bosses[0].length > 0 ? 2 : 5);
  assert.equal(priceFrom((await priceTraits(lab, missions, 10)).traits[0]), 11.1);
});

Deno.test("bosses spread by what their noise does not explain", async () => {
  const spreadOf = async (tenths) =>
    (await measureBosses(labThatWins(tenths), campaign, 1000))[0].spread;
  assert.equal(await spreadOf(() => 5), 0);
  // A budget of 3 buys one trait at 2, 3 or 4. Wins of 40, 50 and 60% vary by 100, less 2.4 of noise.
  const spread = await spreadOf(({ bosses: [[trait]] }) => PRICES[trait] + 2);
  assert.equal((spread ** 2).toFixed(1), "97.6");
});

Deno.test("a run takes the lost tries too, and Threat raises its pay", async () => {
  const { runs } = await measureThreat(
    labThatWins(({ threat }) => threat ? 2 : 5),
    campaign,
    10,
  );
  // Each of the two missions takes a win of 4 rounds, and four losses of 9.
  const { xp, gold, effort } = runs[2];
  assert.deepEqual([xp, gold, effort], [110 + 22, 2 * 68, { tries: 10, rounds: 80 }]);
  const { minutesPerGame, minutesPerRound } = DECISIONS.time;
  const { runs: [plain] } = await measureThreat(labThatWins(() => 5), campaign, 10);
  const minutes = plain.effort.tries * minutesPerGame + plain.effort.rounds * minutesPerRound;
  assert.equal(plain.goldHour.value.toFixed(6), (60 * plain.gold / minutes).toFixed(6));
  assert.ok(runs[2].goldHour.value < plain.goldHour.value);
  const { runs: [walled] } = await measureThreat(
    labThatWins(({ index }) => 5 * index),
    campaign,
    10,
  );
  assert.deepEqual([walled.effort, walled.goldHour.value], [undefined, 0]);
});
