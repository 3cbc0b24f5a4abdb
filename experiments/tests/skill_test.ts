import assert from "node:assert/strict";
import { SETTING_VALUES } from "../../lib/dice/named_settings.ts";
import { fakeLab } from "../../lib/lab/testing/fake_lab.ts";
import { DECISIONS, MODEL } from "../../lib/pay/testing/sample_data.ts";
import { proportion } from "../../lib/stats/estimate.ts";
import experiment, { gapOf } from "../skill.ts";

const TERMS = {
  "fog=on": { points: 4, length: 0 },
  "aggression=4": { points: Math.log(3) / 0.125, length: 0 },
  "reinforce=fixed": { points: 0, length: 3 },
};
const values = Object.fromEntries(SETTING_VALUES.map(({ word }) => {
  const terms = TERMS[word] ?? { points: 0, length: 0 };
  return [word, { ...terms, measured: terms }];
}));

Deno.test("planted gaps of both signs get the overrides that close them, and most games", async () => {
  // Of ten games, five are won unless this says otherwise. Aggression is priced for one in four.
  const WINS = { "fog=on": 9, "move=half": 2, "aggression=4": 2.5 }, played = new Map();
  const lab = fakeLab(({ params: { setup } }, game) => {
    played.set(setup, (played.get(setup) ?? 0) + 1);
    const wins = WINS[setup.split(" ").find((word) => word in WINS)] ?? 5;
    return { outcome: game % 20 < 2 * wins ? "win" : "loss", capped: false };
  }, { model: { ...MODEL, values, pairs: {} } });
  const { finds, skipped, records } = await experiment.measure(lab, {
    player: "level3",
    usualGames: 200,
    screen: [{ values: Infinity, games: 20 }, { values: 5, games: 40 }],
    confirm: { values: 3, games: 200 },
    far: 5,
    skipped: { words: ["mapSize=huge"], length: 2 },
  });
  assert.deepEqual(finds.map(({ word, override }) => [word, override]), [
    ["fog=on", Math.round(-Math.log(9) / 0.125)],
    ["move=half", Math.round(Math.log(4) / 0.125)],
  ]);
  assert.deepEqual([skipped, records.length], [["mapSize=huge", "reinforce=fixed"], 2]);
  const gamesWith = (word) => [...played].find(([setup]) => setup.includes(word))?.[1];
  assert.deepEqual(["fog=on", "terrain=towers", "mapSize=huge"].map(gamesWith), [
    261,
    20,
    undefined,
  ]);
});

Deno.test("winning every game is no gap where the price promises that, and no certainty elsewhere", () => {
  const gap = (price, games) =>
    gapOf(proportion(180, 200), proportion(games, games), price, DECISIONS.score);
  assert.equal(gap(-41, 80).value, 0);
  assert.ok(gap(0, 10).interval[1] > 0 && gap(0, 200).interval[1] < 0);
});
