import assert from "node:assert/strict";
import { allAt, setting } from "../../game/settings.ts";
import { predict } from "../../game/settings_model.ts";
import { Unmeasurable } from "../../lab/experiment.ts";
import { DECISIONS } from "../../pay/testing/sample_data.ts";
import { Draws, hashText, seedSet } from "../../stats/hash.ts";
import { calibrate } from "./calibrate.ts";
import { baselineIn, measured } from "./difficulty.ts";
import { everydayMixer } from "./everyday.ts";
import { fitModel } from "./fit_model.ts";
import { UNRESOLVED } from "./fitting.ts";
import { playFooling } from "./fooling.ts";
import { playMixes, testbedOf } from "./testbed.ts";

const TABLE = {
  a: setting("", [0, 1], 0),
  b: setting("", [0, 1], 0),
  c: setting("", [0, 1, 2], 0),
  d: setting("", [0, 1, 2, 3], 0),
};
const SMALL = { seeds: "seen", count: 200, games: 15 };

type Truth = (settings) => { chance: number; rounds: number };

/** Calibrates a game with these chances and mean lengths. Any change of a setting gives it other luck. */
async function plant(rootSeed: number, truth: Truth, table = TABLE, measuredAt = {}) {
  const trial = {
    prepare: ({ settings }) => (seed: number) => {
      const draws = new Draws(hashText(seed, JSON.stringify(settings)));
      const { chance, rounds } = truth(settings);
      return {
        outcome: draws.below(1000) < 1000 * chance ? "win" : "loss",
        rounds: 1 + draws.below(rounds) + draws.below(rounds),
      };
    },
  };
  const game = {
    name: "planted",
    bots: ["only"],
    engine: { bots: ["only"] },
    settings: () => table,
    measuredAt,
    job: ({ settings }) => ({ trial, params: { settings } }),
  };
  const play = (jobs) =>
    Promise.all(jobs.map(async ({ trial, params, seeds, count }) => {
      const playOne = await trial.prepare(params);
      const seedAt = Array.isArray(seeds) ? (i) => seeds[i] : seedSet(rootSeed, seeds);
      return Array.from({ length: count }, (_, i) => playOne(seedAt(i)));
    }));
  const lab = { decisions: { ...DECISIONS, rootSeed }, play };
  const options = { players: ["only"], games: 200, from: allAt(table, "default") };
  const testbed = testbedOf(game, { botFiles: () => [] }, options);
  const { calibration, values } = await calibrate(lab, testbed);
  const baseline = baselineIn(lab, testbed.space, calibration);
  const mixes = (await playMixes(lab, testbed, SMALL)).map((one) => measured(one, baseline));
  return { lab, testbed, calibration, values, mixes };
}

async function scorePlanted(rootSeed: number, truth: Truth) {
  const { lab, testbed, calibration, values, mixes } = await plant(rootSeed, truth);
  return { values, ...await fitModel(lab, testbed, calibration, { mixes }) };
}

const termsIn = ({ values, pairs }) =>
  Object.entries({ ...values, ...pairs }).flatMap(([name, terms]) =>
    ["points", "length"].filter((target) => terms[target] !== 0).map((one) => `${name} ${one}`)
  );

Deno.test("a small sample of settings without effect ships no terms, and marks what it lacks", async () => {
  const noisy = [];
  for (let rootSeed = 1; rootSeed <= 12; rootSeed++) {
    const { model, values } = await scorePlanted(rootSeed, () => ({ chance: 0.15, rounds: 20 }));
    assert.ok(values.some(({ terms }) => terms.points !== 0), "the measurements do hold noise");
    if (termsIn(model).length > 0) noisy.push(termsIn(model));
    else assert.ok(model.values["d=1"].measured.marks.includes(UNRESOLVED.points));
  }
  // Points, lengths and pairs may each slip through one time in twenty.
  assert.ok(noisy.length <= 3, `${noisy}`);
});

Deno.test("the same sample finds a strong price, length and pair, and names its game", async () => {
  const { model } = await scorePlanted(1, ({ a, b, c }) => ({
    chance: c === 1 ? 0.75 : 0.25,
    rounds: a && b ? 120 : a ? 40 : 20,
  }));
  assert.equal(model.game, "planted");
  assert.deepEqual(termsIn(model), ["a=1 length", "c=1 points", "a=1 b=1 length"]);
  // Nine times the odds are 8 ln 9 points. A length from 50 wins has an error of about 0.1.
  assert.ok(Math.abs(model.values["c=1"].points + 17.6) < 3);
  assert.ok(Math.abs(model.values["a=1"].length - Math.log(2)) < 0.25);
  assert.ok(Math.abs(model.pairs["a=1 b=1"].length - Math.log(3)) < 0.25);
});

Deno.test("a player who never wins leaves nothing to measure against", async () => {
  await assert.rejects(scorePlanted(1, () => ({ chance: 0, rounds: 20 })), Unmeasurable);
});

const FLAGS = Object.fromEntries([..."abcdefghijkl"].map((name) => [name, setting("", [0, 1], 0)]));

Deno.test("everyday mixes are a few changes from either default, mostly ones that matter", async () => {
  const standard = { g: 1, h: 1, i: 1, j: 1, k: 1, l: 1 };
  const truth = ({ a }) => ({ chance: 0.5, rounds: a ? 80 : 20 });
  const { testbed, calibration } = await plant(1, truth, FLAGS, standard);
  const draw = everydayMixer(testbed, calibration);
  const mixes = Array.from({ length: 1000 }, (_, seed) => draw(seed));
  const [nearStandard, nearFree] = [testbed.standard, allAt(FLAGS, "default")].map((start) =>
    mixes.filter((mix) => {
      const changes = Object.keys(mix).filter((name) => mix[name] !== start[name]).length;
      return changes >= 2 && changes <= 5;
    })
  );
  assert.equal(new Set([...nearStandard, ...nearFree]).size, 1000);
  assert.ok(Math.min(nearStandard.length, nearFree.length) > 450);
  const [strong, idle] = ["a", "b"].map((name) => mixes.filter((mix) => mix[name]).length);
  assert.ok(strong > 2 * idle, `${strong} against ${idle}`);
});

Deno.test("the fit learns from a corner that fools it, which random mixes seldom hit", async () => {
  const isCorner = ({ a, b, c, d }) => a && b && c && d;
  const truth = (settings) => ({ chance: 0.8, rounds: isCorner(settings) ? 5 : 40 });
  const { lab, testbed, calibration, mixes } = await plant(1, truth, FLAGS);
  const search = { seeds: "fooling", steps: 2, count: 50, games: 15 };
  const found = await playFooling(lab, testbed, calibration, mixes, search);
  // One random mix in 39 lies there.
  assert.ok(found.filter(({ settings }) => isCorner(settings)).length > 25);

  const corner = { ...allAt(FLAGS, "default"), a: 1, b: 1, c: 1, d: 1 };
  async function expectedAfter(mixes) {
    const { model } = await fitModel(lab, testbed, calibration, { mixes });
    return predict(testbed.space, model, corner, 400).rounds;
  }
  const [without, learnt] = [await expectedAfter(mixes), await expectedAfter([...mixes, ...found])];
  assert.ok(learnt < 10 && learnt < without / 2, `${without} and then ${learnt}`);
});

Deno.test("where pairs cannot fit every mix, the fit keeps to those that weigh most", async () => {
  const truth = ({ a, b, c }) => ({ chance: 0.8, rounds: a && b && c === 0 ? 80 : 20 });
  const { lab, testbed, calibration, mixes } = await plant(1, truth);
  async function pairWith(c: number) {
    const weightOf = ({ settings }) => settings.c === c ? 1 : 0.001;
    return (await fitModel(lab, testbed, calibration, { mixes, weightOf })).model.pairs["a=1 b=1"];
  }
  assert.ok(Math.abs((await pairWith(0)).length - Math.log(4)) < 0.2);
  assert.ok(((await pairWith(1))?.length ?? 0) < 0.4);
});
