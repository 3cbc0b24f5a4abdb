// Every game here is played by a bot that stands in for a person. None is filed as a person's.

import assert from "node:assert/strict";
import { BOTS } from "../../lib/dice/bots/bot.ts";
import diceGame from "../../lib/dice/dice_trial.ts";
import { freeGameWith } from "../../lib/dice/free_game.ts";
import { randomSettings } from "../../lib/dice/random_settings.ts";
import { makeSettings, parseSettings } from "../../lib/dice/settings.ts";
import { readDecisions } from "../../lib/lab/project.ts";
import { readModel } from "../../lib/lab/results/score_data.ts";
import { assembleScoreData } from "../../lib/pay/score_data.ts";
import { hashText, toSeed } from "../../lib/stats/hash.ts";
import { isFault, overridesLine, testPrices } from "../../lib/tools/people/prices.ts";
import { pricedGames } from "../support/priced_games.ts";

const OPTIONS = { tolerance: { points: 4, length: 0.18 }, falseFlagChance: 0.05 };
const MANUAL = "placement=manual";
const PLANTED = { [MANUAL]: { points: 2, length: 0 } };
const MODEL = readModel(), DECISIONS = readDecisions();

/** The prices are those of players who stack, so an honest bot does too. */
function play(bot, count, mixes, person = bot) {
  return Array.from({ length: count }, (_, i) => {
    const seed = toSeed(hashText(i, `${person} ${mixes}`));
    const settings = mixes ? parseSettings(mixes[i % mixes.length]) : randomSettings(seed);
    const player = { ...BOTS[bot], placement: "stack" };
    const { outcome, rounds } = diceGame.prepare({ settings, player, measuringCap: 400 })(seed);
    return { person, settings, won: outcome === "win", rounds };
  });
}

function judge(games, overrides = {}) {
  const data = assembleScoreData(MODEL, { ...DECISIONS, score: { ...DECISIONS.score, overrides } });
  const tests = testPrices(pricedGames(games, data), data, OPTIONS);
  const line = overridesLine(tests, data);
  return {
    tests,
    faults: tests.filter(isFault),
    pasted: line && JSON.parse(`{${line}}`).overrides,
  };
}

Deno.test("a planted price is found among mixed settings, and its override ends the finding", () => {
  // Fog keeps company with manual placement, and the small map with random placement.
  const mixes = ["", "mapSize=small", "opponents=2 fog=on", MANUAL, `${MANUAL} fog=on`];
  // A value's own price is that on the free game's defaults.
  const onFreeGame = (words) => makeSettings(freeGameWith(DECISIONS.freeGame, words));
  const games = play("stacker", 400, [...mixes, `${MANUAL} fog=on opponents=5`].map(onFreeGame));
  const { faults, pasted } = judge(games, { ...PLANTED, "tiles=square": { points: 3 } });
  assert.deepEqual(faults.map(({ word, verdict }) => [word, verdict]), [
    [MANUAL, "too high"],
    [MANUAL, "too high"],
  ]);
  const { points, length } = MODEL.values[MANUAL];
  assert.ok(Math.abs(pasted[MANUAL].points - points) < 7, `${pasted[MANUAL].points}`);
  assert.ok(Math.abs(pasted[MANUAL].length - length) < 0.2, `${pasted[MANUAL].length}`);
  assert.deepEqual(pasted["tiles=square"], { points: 3 });
  assert.deepEqual(judge(games, pasted).faults, []);
});

Deno.test("two wrong prices are both found, whichever way they are off", () => {
  const games = play("level3", 600, ["", "fog=on", "tiles=square", "fog=on tiles=square"]);
  const { pasted } = judge(games, { "fog=on": { points: 20 }, "tiles=square": { points: -20 } });
  for (const word of ["fog=on", "tiles=square"]) {
    assert.ok(Math.abs(pasted[word].points - MODEL.values[word].points) < 5, word);
  }
  assert.deepEqual(judge(games, pasted).faults, []);
});

Deno.test("a strong player's liking for a value is no fault of the value", () => {
  const games = [
    ...play("level3", 400, [...Array(9).fill("tiles=square"), ""]),
    ...play("level1", 400, [...Array(9).fill(""), "tiles=square"]),
  ];
  assert.deepEqual(judge(games).faults, []);
  assert.notDeepEqual(judge(games.map((game) => ({ ...game, person: "all" }))).faults, []);
});

Deno.test("few games, or none without the value, are too few to tell", () => {
  for (const games of [play("stacker", 12, ["", MANUAL]), play("stacker", 200, [MANUAL])]) {
    const verdicts = judge(games, PLANTED).tests.map(({ verdict }) => verdict);
    assert.deepEqual(verdicts, ["too few to tell", "too few to tell"]);
  }
});

Deno.test("values that always come together get no override", () => {
  const { faults, pasted } = judge(play("stacker", 200, ["", `${MANUAL} fog=on`]), PLANTED);
  assert.deepEqual([faults[0].word, ...faults[0].rivals].sort(), ["fog=on", MANUAL]);
  assert.equal(pasted, undefined);
});

Deno.test("many people with two games each do not inflate an override", () => {
  const games = play("stacker", 1200, ["", MANUAL]);
  const pairs = games.map((game, i) => ({ ...game, person: `bot ${Math.floor(i / 2)}` }));
  const [together, apart] = [games, pairs].map((games) => judge(games, PLANTED).pasted[MANUAL]);
  assert.ok(Math.abs(apart.points - together.points) < 6, `${apart.points}, ${together.points}`);
});

Deno.test("honest bots of any skill on random settings seldom raise an alarm", () => {
  const alarms = Array.from(
    { length: 20 },
    (_, i) => judge(play(`level${1 + i % 3}`, 200, undefined, `bot ${i}`)).faults,
  ).filter((faults) => faults.length > 0);
  assert.ok(alarms.length <= 2, JSON.stringify(alarms));
});
