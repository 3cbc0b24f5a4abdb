import assert from "node:assert/strict";
import { ironOdds } from "../../lib/campaign/mod.ts";
import { missionOf } from "../../lib/campaign/testing/fixtures.ts";
import { DECISIONS } from "../../lib/pay/testing/sample_data.ts";
import { summarise, timesThePay, withFreeMissionPooled } from "../iron-run.ts";

Deno.test("a build that lost its few games of the free mission still gets past it", () => {
  const second = { wins: 2, games: 2 };
  const [unlucky] = withFreeMissionPooled([0, 1].map((wins) => [{ wins, games: 2 }, second]));
  assert.equal(ironOdds(unlucky, { attempts: 1, refills: [1, 1] }).finish, 1);
});

Deno.test("pay is compared build by build, so what the builds share adds no error", () => {
  const base = { leftByBuild: [1, 8, 2, 4], multiplier: 1 };
  const ratio = timesThePay({ leftByBuild: [0.5, 4, 1, 2], multiplier: 4 }, base)!;
  assert.deepEqual(ratio.interval, [2, 2]);
  assert.equal(timesThePay(base, { ...base, leftByBuild: [0, 0, 0, 0] }), undefined);
});

Deno.test("the odds are a mean over builds, which the mean of their chances gets wrong", () => {
  const campaign = { missions: Array(2).fill(missionOf("A3 B3")), rules: DECISIONS.campaign };
  const build = (wins, run) => ({
    chances: [2, wins].map((wins) => ({ wins, games: 2 })),
    runs: [run],
  });
  // The bank starts at 1, gains 2, pays 1 and gains 2. So the build that always wins keeps 4.
  const { finish, ironDice, missionsWon, ofMeanChances } = summarise(
    [build(2, { missionsWon: 2, ironDice: 30 }), build(0, { missionsWon: 1, ironDice: 0 })],
    campaign,
    10,
  );
  assert.deepEqual([finish.exact.value, missionsWon.exact.value], [50, 1.5]);
  assert.deepEqual([ironDice.exact.value, ironDice.gap.value], [20, -5]);
  // Three tries at an even chance.
  assert.equal(ofMeanChances.finish, 7 / 8);
});
