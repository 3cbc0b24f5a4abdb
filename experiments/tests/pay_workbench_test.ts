import assert from "node:assert/strict";
import { inThisThread } from "../../lib/game/testing/in_thread.ts";
import { GAMES } from "../../lib/games.ts";
import { readSources } from "../../lib/lab/results/score_data.ts";
import { Subject } from "../../lib/lab/subject.ts";
import { settled } from "../../lib/pay/earnings.ts";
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
  const exactly = (value) => ({ value, interval: [value, value] });
  const rules = [["open", 40, 0], ["beaten", 41, 1], ["kind", 1.4, 2], ["strict", 1, 9], [
    "harsh",
    0.9,
    50,
  ]]
    .map(([name, farm, standard]) => (
      {
        name,
        worst: { hour: exactly(farm), action: exactly(farm) },
        moves: { standard, free: 0 },
        oldProfile: 100,
      }
    ));
  const under = (hour) => judge(rules, { hour, action: 3, honest: 10 });
  assert.equal(under(1.5).frontier.map(({ name }) => name).join(), "open,kind,strict,harsh");
  assert.deepEqual([1.5, 1.2, 0.95].map((most) => under(most).recommended?.name), [
    "kind",
    "strict",
    undefined,
  ]);
  rules[2].worst.action.interval = [0.4, 3.1];
  assert.equal(under(1.5).recommended.name, "strict");
  rules[3].oldProfile = 0;
  assert.equal(under(1.5).recommended, undefined);
});

Deno.test("a rule's cost is taken on the same games in each mode, and for an old profile", async () => {
  const size = { careerGames: 26, freeGames: 2, freeSettings: 2, gamesEach: 6 };
  const rules = [
    ({ decided }) => decided,
    (game) => ({ xp: game.decided, coins: 2 * game.coins, quests: 2 * game.quests }),
    ({ decided, quests }, { xp }) => ({ xp: xp < 4000 ? decided : 0, quests }),
  ].map((pay) => ({ name: "planted", pay }));
  const [same, doubled, ageist] = await honestPay(lab, new Subject(GAMES[0], sources), size, rules);
  assert.deepEqual(same.changes.map(({ mode, xp }) => [mode, xp.value]), [
    ["standard", 0],
    ["free", 0],
    ["random", 0],
    ["campaign", 0],
  ]);
  const [{ xp, coins, withoutQuests }] = doubled.changes;
  assert.ok(xp.value > 0 && xp.value < coins.value && withoutQuests.value === 100);
  assert.deepEqual([same.oldProfile, ageist.oldProfile], [100, 0]);
});
