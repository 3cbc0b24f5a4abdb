import assert from "node:assert/strict";
import { freeGameWith } from "../../lib/dice/free_game.ts";
import { makeSettings } from "../../lib/dice/mod.ts";
import { SETTING_VALUES } from "../../lib/dice/named_settings.ts";
import { fakeLab } from "../../lib/lab/testing/fake_lab.ts";
import { DECISIONS } from "../../lib/pay/testing/sample_data.ts";
import { normalEstimate } from "../../lib/stats/estimate.ts";
import experiment, { causeOf } from "../skill.ts";

Deno.test("a planted gap gets the override that closes it, and a stale player fails", async () => {
  const usual = makeSettings(freeGameWith(DECISIONS.freeGame));
  const fileOf = (words, value) => ({
    default: {},
    learned: { settings: `${usual} ${words}`, confirmed: { value, standardError: 1 } },
  });
  const values = Object.fromEntries(SETTING_VALUES.map(({ word }) => {
    const terms = { points: word === "fog=on" ? 4 : 0, length: 0 };
    return [word, { ...terms, measured: terms }];
  }));
  // Learned players win 9 games in 10 under fog and 5 elsewhere, and built-in bots always 3.
  const lab = fakeLab(({ params: { settings, player } }, game) => ({
    outcome: game % 10 < (!player.weights ? 3 : settings.fog === "on" ? 9 : 5) ? "win" : "loss",
    capped: false,
  }), { model: { values, pairs: {}, baseLength: 3, scale: {} } });
  const { finds, verified } = await experiment.measure(lab, {
    players: { general: fileOf("", 50), stale: fileOf("move=half", 80) },
    games: { verify: 200, screen: 10, confirm: 200, cause: 200 },
    suspects: 3,
    far: 5,
  });
  const points = Math.round(-Math.log(9) / DECISIONS.score.logOddsPerPoint);
  assert.deepEqual(
    finds.map(({ word, price, override, cause }) => [word, price, override, cause]),
    [
      ["fog=on", 4, points, "pricing bots"],
    ],
  );
  assert.deepEqual(verified.map(({ holds }) => holds), [true, false]);
});

Deno.test("a cause is named only where the games show it", () => {
  const cause = (turtle, strong, error = 1) =>
    causeOf(-10, normalEstimate(turtle, 1, 100), normalEstimate(strong, error, 100));
  assert.deepEqual(
    [cause(-5, -10), cause(0, -10), cause(0, -1), cause(0, -4, 5), cause(0, -6, 5)],
    ["turtle", "pricing bots", "opponents", "unclear", "unclear"],
  );
});
