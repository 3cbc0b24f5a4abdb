import assert from "node:assert/strict";
import { setting } from "../../game/settings.ts";
import { Unmeasurable } from "../../lab/experiment.ts";
import { DECISIONS } from "../../pay/testing/sample_data.ts";
import { Draws, hashText, seedSet } from "../../stats/hash.ts";
import { calibrate } from "./calibrate.ts";
import { fitModel } from "./fit_model.ts";
import { UNRESOLVED } from "./fitting.ts";
import { testbedOf } from "./testbed.ts";

const TABLE = {
  a: setting("", [0, 1], 0),
  b: setting("", [0, 1], 0),
  c: setting("", [0, 1, 2], 0),
  d: setting("", [0, 1, 2, 3], 0),
};
const SMALL = {
  seen: { seeds: "seen", count: 200, games: 15 },
  unseen: { seeds: "unseen", count: 4, games: 15 },
};

/** Scores a game with these chances and mean lengths. Any change of a setting gives it other luck. */
async function scorePlanted(
  rootSeed: number,
  truth: (settings) => { chance: number; rounds: number },
) {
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
    settings: () => TABLE,
    job: ({ settings }) => ({ trial, params: { settings } }),
  };
  const play = (jobs) =>
    Promise.all(jobs.map(async ({ trial, params, seeds, count }) => {
      const playOne = await trial.prepare(params);
      const seedAt = Array.isArray(seeds) ? (i) => seeds[i] : seedSet(rootSeed, seeds);
      return Array.from({ length: count }, (_, i) => playOne(seedAt(i)));
    }));
  const lab = { decisions: { ...DECISIONS, rootSeed }, play };
  const testbed = testbedOf(game, { botFiles: () => [] }, { players: ["only"], games: 200 });
  const { calibration, values } = await calibrate(lab, testbed);
  return { values, ...await fitModel(lab, testbed, calibration, SMALL) };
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
