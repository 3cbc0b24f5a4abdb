import assert from "node:assert/strict";
import * as fc from "fast-check";
import { mean } from "simple-statistics";
import { Draws } from "./hash.ts";
import { bootstrap, type Estimate, Histogram, proportion } from "./mod.ts";

function histogramOf(values: number[]): Histogram {
  const histogram = new Histogram();
  values.forEach((value) => histogram.add(value));
  return histogram;
}

const covers = ({ interval: [low, high] }: Estimate, truth: number) =>
  low <= truth && truth <= high;

Deno.test("Wilson's interval matches a worked case, and stays inside 0 and 1", () => {
  // (81 + z²/2 ± z·sqrt(81·182/263 + z²/4)) / (263 + z²)
  assert.deepEqual(proportion(81, 263).interval.map((end) => end.toFixed(4)), ["0.2553", "0.3662"]);
  assert.deepEqual(proportion(0, 20).interval.map((end) => end.toFixed(4)), ["0.0000", "0.1611"]);
  assert.equal(proportion(20, 20).interval[1], 1);
});

Deno.test("a quantile is the least value with that share at or below it", async () => {
  const values = fc.array(fc.nat(30), { minLength: 1, maxLength: 60 });
  await fc.assert(
    fc.property(values, fc.constantFrom(0.25, 0.5, 0.75, 1), (values, share) => {
      const histogram = histogramOf(values);
      const value = histogram.valueAt(share);
      assert.equal(value, values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]);
      const [low, high] = histogram.quantile(share)?.interval ?? [value, value];
      assert.ok(
        Math.min(...values) <= low && low <= value && value <= high && high <= Math.max(...values),
      );
    }),
    { seed: 1, numRuns: 1000 },
  );
});

Deno.test("too few values give a quantile no interval", () => {
  assert.equal(histogramOf([1, 2, 3, 4, 5]).quantile(0.5), undefined);
  assert.deepEqual(histogramOf([1, 2, 3, 4, 5, 6]).quantile(0.5)?.interval, [1, 6]);
});

Deno.test("intervals cover the truth in about 95% of samples", () => {
  const draws = new Draws(1);
  const samples = Array.from(
    { length: 300 },
    () => Array.from({ length: 200 }, () => draws.below(1001)),
  );
  const estimators: [string, (sample: number[]) => Estimate, number][] = [
    ["share", (sample) => proportion(sample.filter((n) => n < 250).length, 200), 250 / 1001],
    ["median", (sample) => histogramOf(sample).quantile(0.5)!, 500],
    ["median of ten", (sample) => histogramOf(sample.slice(0, 10)).quantile(0.5)!, 500],
    ["bootstrap", (sample) => bootstrap([sample], ([games]) => mean(games))((n) => n)!, 500],
  ];
  for (const [name, estimate, truth] of estimators) {
    const coverage = mean(samples.map((sample) => Number(covers(estimate(sample), truth))));
    assert.ok(coverage > 0.91 && coverage < 0.995, `${name}: ${coverage}`);
  }
});

Deno.test("the bootstrap keeps games on one seed together, and has no estimate for 0 / 0", () => {
  const games = Array.from({ length: 50 }, (_, i) => i);
  const estimate = bootstrap([games, games.map((n) => n + 2)], (samples) => samples.map(mean));
  assert.ok(estimate(([a, b]) => b - a)!.standardError < 1e-12);
  assert.ok(estimate(([a]) => a)!.standardError > 1);
  assert.equal(estimate(([a]) => (a - a) / 0), undefined);
});
