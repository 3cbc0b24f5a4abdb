import assert from "node:assert/strict";
import { setting } from "../../game/settings.ts";
import { valuesIn } from "../../game/settings_model.ts";
import { fitRidge } from "../../stats/ridge.ts";
import { Design } from "./design.ts";
import { pruner } from "./pruning.ts";

const flag = setting("", [0, 1], 0);
// Its terms are a, b, c, ab, ac and bc.
const design = new Design({ values: valuesIn({ a: flag, b: flag, c: flag }) });

/** Every mix of the three, with these true terms and no noise. */
function fitOf(truth: number[]) {
  const observations = [[0], [1], [2], [0, 1], [0, 2], [1, 2], [0, 1, 2]].map((changes) => {
    const terms = design.withPairs(changes);
    return { terms, value: terms.reduce((sum, term) => sum + truth[term], 0), weight: 100 };
  });
  const prior = truth.map(() => 0), freedom = truth.map(() => 1);
  const problem = { observations, prior, freedom, penalty: 1e-6 };
  return { problem, anchors: [], terms: fitRidge(problem), error: 0.1 };
}

const full = { length: fitOf([1, 0, 0, 0, 2, 0]), points: fitOf([1, 0.5, 0, 3, 0.05, 0]) };
const prunerOf = (fits, points: string[]) => pruner(design, fits, { points, length: [] }).prune;
const hundredths = (terms: number[]) => terms.map((term) => Math.round(100 * term) + 0);

Deno.test("the strongest pairs are kept, and the other terms make up for the rest", () => {
  const prune = prunerOf(full, []);
  assert.deepEqual(hundredths(prune(2).length), [100, 0, 0, 0, 200, 0]);
  const { length, points } = prune(1);
  assert.deepEqual([length[4], length[5], Math.round(points[3])], [0, 0, 3]);
  assert.ok(length[2] > 0.5, "c takes over some of ac");
  assert.deepEqual(prune(0).points.slice(3), [0, 0, 0]);
});

Deno.test("points that cannot be told from 0 are exactly 0, and the length stays", () => {
  // With this error, the points of a lie under five standard errors from 0.
  const noisy = { ...full, points: { ...full.points, error: Math.abs(full.points.terms[0]) / 2 } };
  const { length, points } = prunerOf(noisy, ["a=1"])(3);
  assert.deepEqual([points[0], points[4]], [0, 0]);
  assert.deepEqual(hundredths([length[0], length[4]]), [100, 200]);
});

Deno.test("a value that is unclear alone has a price if the mixes are sure of it", () => {
  assert.equal(prunerOf(full, ["a=1"])(3).points[0], prunerOf(full, [])(3).points[0]);
});
