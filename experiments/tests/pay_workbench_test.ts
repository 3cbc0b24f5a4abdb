import assert from "node:assert/strict";
import { inThisThread } from "../../lib/game/testing/in_thread.ts";
import { GAMES } from "../../lib/games.ts";
import { readSources } from "../../lib/lab/results/score_data.ts";
import { Subject } from "../../lib/lab/subject.ts";
import { settled } from "../../lib/pay/earnings.ts";
import { BY_ROUNDS } from "../../lib/pay/rule.ts";
import { withoutSharedTurns } from "../exploits.ts";
import { honestPay } from "../support/honest_pay.ts";
import { judge } from "../pay-workbench.ts";

const own = readSources(), { average } = own.decisions.profiles;
const decisions = {
  ...own.decisions,
  subject: { game: "dice", sample: 0.01 },
  profiles: { average },
};
const sources = settled({ ...own, decisions }), lab = { ...inThisThread(), decisions };

Deno.test("the cheapest rule that meets the targets is recommended, or else there is a frontier", () => {
  const rules = [
    ["open", 40, 0, 0],
    ["beaten", 41, 1, 1],
    ["kind", 1.4, 2, 5],
    ["strict", 1, 9, 5],
    [
      "harsh",
      0.9,
      50,
      0,
    ],
  ].map(([name, exploit, usualMix, freeSettings]) => (
    { name, standing: { exploit, usualMix, freeSettings } }
  ));
  const under = (exploit) => judge(rules, { exploit, usualMix: 10, freeSettings: 25 });
  assert.deepEqual(under(1.5).frontier.map(({ name }) => name), [
    "open",
    "kind",
    "strict",
    "harsh",
  ]);
  assert.deepEqual([1.5, 1.2, 0.95].map((most) => under(most).recommended?.name), [
    "kind",
    "strict",
    undefined,
  ]);
  rules[2].exploit = { interval: [0.4, 2.4] };
  assert.equal(under(1.5).recommended.name, "strict");
  rules[3].readsClock = true;
  assert.equal(under(1.5).recommended, undefined);
});

Deno.test("a rule's cost is taken on the same games, in Principalities and on free settings apart", async () => {
  const { under } = await honestPay(lab, new Subject(GAMES[0], sources), BY_ROUNDS, {
    freeGames: 2,
    freeSettings: 3,
    gamesEach: 6,
  });
  const same = await under({ name: "same", pay: ({ decided }) => decided });
  const priced = lab.played.length;
  const doubled = await under({ name: "double", pay: ({ decided }) => 2 * decided });
  assert.deepEqual([same.usualMix.worst.value, doubled.usualMix.worst.value], [0, 100]);
  assert.deepEqual([...new Set(doubled.free.map(({ change }) => change))], [100]);
  assert.equal(lab.played.length, priced);
});

Deno.test("the remedy for a relay takes the pay of the shared turns only", () => {
  const pay = withoutSharedTurns(() => 100);
  assert.deepEqual([0, 1, 10].map((sharedTurns) => pay({ sharedTurns, playerTurns: 10 })), [
    100,
    90,
    0,
  ]);
});
