import assert from "node:assert/strict";
import {
  type GameFacts,
  parseSettings,
  randomSettings,
  SETTING_NAMES,
} from "../../lib/dice/mod.ts";
import { wordsOf } from "../../lib/dice/named_settings.ts";
import { DECISIONS, MODEL } from "../../lib/pay/testing/sample_data.ts";
import { sortedJson } from "../../lib/report/serialise.ts";
import { accuracyOf, forecastsOf } from "../../lib/tools/calibration/accuracy.ts";
import { Design } from "../../lib/tools/calibration/design.ts";
import { difficultyOf } from "../../lib/tools/calibration/difficulty.ts";
import { observationsOf } from "../../lib/tools/calibration/fitting.ts";
import { Tally } from "../../lib/trials/mod.ts";
import { readSubject } from "../../lib/lab/subject.ts";
import { scoreTestbed } from "../support/score_games.ts";

const testbed = scoreTestbed(await readSubject({ decisions: DECISIONS }));
const { space, design } = testbed;
const baseline = {
  space,
  referenceChances: [0.25, 0.5],
  scale: DECISIONS.score,
  measuringCap: 400,
};

/** Ten games for each player, of which these many are won, all in `rounds`. */
function measure(words: string, wins: number[], rounds: number) {
  const settings = parseSettings(words);
  const tallies = wins.map((count) =>
    new Tally(
      Array.from({ length: 10 }, (_, i) =>
        ({ outcome: i < count ? "win" : "loss", rounds }) as GameFacts),
    )
  );
  return { settings, ...difficultyOf(settings, tallies, baseline) };
}

const observe = (target: "points" | "length", row: ReturnType<typeof measure>) =>
  observationsOf(testbed, target, [row], { ...MODEL, referenceChances: [] }, baseline.scale);

Deno.test("points are the mean over the players, and length the median of the games not lost", () => {
  const { points, rounds, isCutShort } = measure("", [5, 5], 12);
  assert.deepEqual([points.toFixed(3), rounds, isCutShort], [
    (-4 * Math.log(3)).toFixed(3),
    12,
    false,
  ]);
});

Deno.test("a setting that is never won has finite points, censored, and no length", () => {
  const row = measure("", [0, 0], 12);
  assert.equal(row.points.toFixed(3), (4 * Math.log(49 / 3) + 4 * Math.log(49)).toFixed(3));
  assert.equal(observe("points", row)[0].censored, 1);
  assert.deepEqual([observe("length", row), forecastsOf(MODEL, row, baseline).length], [
    [],
    undefined,
  ]);
  assert.equal(observe("points", measure("", [0, 1], 12))[0].censored, undefined);
});

Deno.test("a median at the round limit or the cap is censored", () => {
  const censored = [
    measure("roundLimit=15", [5, 5], 15),
    measure("", [5, 5], 400),
    measure("", [5, 5], 15),
  ]
    .map((row) => observe("length", row)[0].censored);
  assert.deepEqual(censored, [1, 1, undefined]);
});

Deno.test("a model that says the same of every setting has no slope", () => {
  const { slope, correlation } = accuracyOf(
    [1.7, 2.1, 1.9].map((measured) => ({ predicted: Math.log(7), measured })),
  );
  assert.deepEqual([slope, correlation], [NaN, NaN]);
});

Deno.test("the fit's terms are the changed values and their pairs", () => {
  const terms = design.withPairs(
    design.changesIn(wordsOf(parseSettings("fog=on opponents=5 peace=2"))),
  );
  assert.deepEqual(terms.map((term) => design.termNames[term]), [
    "opponents=5",
    "peace=2",
    "fog=on",
    "opponents=5 peace=2",
    "opponents=5 fog=on",
    "peace=2 fog=on",
  ]);
});

Deno.test("the fit numbers its terms alike in a worker, which gets its keys sorted", () => {
  assert.deepEqual(new Design(JSON.parse(sortedJson(design.plan))).termNames, design.termNames);
});

Deno.test("a random setting keeps each of the settings that it is around six times in ten", () => {
  const around = parseSettings("mapSize=large maxDice=16");
  const mixes = Array.from({ length: 4000 }, (_, seed) => randomSettings(seed, around));
  for (const name of SETTING_NAMES) {
    const kept = mixes.filter((mix) => mix[name] === around[name]).length / mixes.length;
    assert.ok(Math.abs(kept - 0.6) < 0.03, `${name}: ${kept}`);
  }
});
