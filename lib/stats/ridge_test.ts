import assert from "node:assert/strict";
import { lusolve } from "mathjs";
import { ridgePath } from "./cross_validation.ts";
import { Draws } from "./hash.ts";
import { largestSlope } from "./mathjs_check.ts";
import {
  fitRidge,
  type Observation,
  predict,
  type RidgeProblem,
  solveByGradients,
  solvePrecisely,
} from "./ridge.ts";

/** Solves the normal equations by LU decomposition. */
const solveDirectly = ({ observations, prior, freedom, penalty }) => {
  const free = [...freedom.keys()].filter((term) => freedom[term] > 0);
  const placeOf = new Map(free.map((term, place) => [term, place]));
  const matrix = free.map((row) =>
    free.map((column) => row === column ? penalty / freedom[row] ** 2 : 0)
  );
  const pull = free.map(() => 0);
  for (const { terms, value, weight } of observations) {
    const places = terms.flatMap((term) => placeOf.get(term) ?? []);
    const surprise = value - predict(prior, terms);
    for (const row of places) {
      pull[row] += weight * surprise;
      for (const column of places) matrix[row][column] += weight;
    }
  }
  const shifts = (lusolve(matrix, pull)).flat();
  return prior.map((term, i) => placeOf.has(i) ? term + shifts[placeOf.get(i)] : term);
};

function assertFits(problem: RidgeProblem, expected: number[]): void {
  for (const solve of [solveByGradients, solvePrecisely, solveDirectly]) {
    const terms = fitRidge(problem, solve);
    assert.ok(
      terms.every((term, i) => Math.abs(term - expected[i]) < 1e-5),
      `${terms} is not ${expected}`,
    );
  }
}

const row = (terms: number[], value: number, more?: Partial<Observation>) => ({
  terms,
  value,
  weight: 1,
  ...more,
});

// a = 1, b = 2 and a + b = 6, from the prior (1, 1).
const SMALL = {
  observations: [row([0], 1), row([1], 2), row([0, 1], 6)],
  prior: [1, 1],
  freedom: [1, 1],
  penalty: 1,
};

Deno.test("a hand-worked case", () => {
  // 3a + b = 7 + 1 and a + 3b = 8 + 1.
  assertFits(SMALL, [15 / 8, 19 / 8]);
});

Deno.test("no penalty gives least squares, and an endless one the prior", () => {
  // 2a + b = 7 and a + 2b = 8.
  assertFits({ ...SMALL, penalty: 0 }, [2, 3]);
  assertFits({ ...SMALL, penalty: 1e12 }, [1, 1]);
});

Deno.test("weight and freedom count as written, and a term without freedom stays", () => {
  // 3(b − 2) + (1 + b − 6) + (b − 1) / 2² = 0.
  const observations = [row([1], 2, { weight: 3 }), row([0, 1], 6)];
  assertFits({ ...SMALL, observations, freedom: [0, 2] }, [1, 11.25 / 4.25]);
});

Deno.test("a censored row pulls only on a prediction that falls short of it", () => {
  const fit = (bound: number, censored: 1 | -1) => ({
    observations: [row([0], 4), row([0], bound, { censored })],
    prior: [0],
    freedom: [1],
    penalty: 0,
  });
  assertFits(fit(2, 1), [4]);
  assertFits(fit(6, 1), [5]);
  assertFits(fit(6, -1), [4]);
  assertFits(fit(2, -1), [3]);
});

function noisyProblem(rows: number, size: number) {
  const draws = new Draws(1);
  const truth = Array.from({ length: size }, () => draws.below(200) / 100 - 1);
  const observations = Array.from({ length: rows }, () => {
    const terms = [...truth.keys()].filter(() => draws.below(10) === 0);
    const value = predict(truth, terms) + draws.below(400) / 100 - 2;
    return value > 3 ? row(terms, 3, { censored: 1 }) : row(terms, value);
  });
  return { observations, prior: truth.map(() => 0), freedom: truth.map(() => 1) };
}

Deno.test("gradients agree with mathjs on a larger system, and its check tells a minimum from a near miss", () => {
  const problem = { ...noisyProblem(400, 120), penalty: 2 };
  const terms = fitRidge(problem);
  assertFits(problem, terms);
  const exact = fitRidge(problem, solveDirectly);
  fitRidge(problem, solvePrecisely).forEach((term, i) =>
    assert.ok(Math.abs(term - exact[i]) < 1e-11)
  );
  assert.ok(largestSlope(problem, terms) < 1e-4);
  assert.ok(largestSlope(problem, terms.with(7, terms[7] + 0.01)) > 0.1);
});

Deno.test("cross-validation prefers a middling penalty to both too much and too little", () => {
  const [strong, middling, weak] = ridgePath(
    noisyProblem(200, 120),
    [],
    [1e4, 4, 0.01],
    solveByGradients,
  );
  assert.ok(middling.error < strong.error && middling.error < weak.error);
});
