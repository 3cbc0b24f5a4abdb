// From a fit with every pair to a table that a game can ship and a person can read.

import { median, sum } from "simple-statistics";
import { Z_95 } from "../../stats/estimate.ts";
import { errorOf, fitRidge, type Observation, type RidgeProblem } from "../../stats/ridge.ts";
import type { Design } from "./design.ts";
import { FALSE_TERM_CHANCE, leastErrorsAmong, type Target, TARGETS } from "./fitting.ts";

export interface FullFit {
  problem: RidgeProblem;
  /** The rows of each value alone, and of the landmarks. */
  anchors: Observation[];
  terms: number[];
  /** Its RMS error in cross-validation, which is that of a row of the mean weight. */
  error: number;
}

/**
 * A value that was unclear alone still gets a term if the mixes put it this many standard errors
 * from 0.
 */
const SURE_IN_MIXES = 5;

/** A length that is known to within this share is a measurement, also where it is close to 0. */
const FINE_LENGTH = 0.05;

/**
 * The error of a row of weight 1. Rows with few games have outliers, which could give a value a
 * false price. So for values, a mean weight below 1 is not allowed to shrink the error.
 */
function unitErrorsOf({ problem: { observations }, error }: FullFit) {
  const meanWeight = sum(observations.map(({ weight }) => weight)) / observations.length || 1;
  return { pair: error * Math.sqrt(meanWeight), value: error * Math.sqrt(Math.max(1, meanWeight)) };
}

/** How many standard errors each term lies from 0, if it were the mean of the rows that have it. */
function strengthsOf(fit: FullFit, values: number): number[] {
  const { problem, anchors, terms } = fit, errors = unitErrorsOf(fit);
  const weights = terms.map(() => 0);
  const landmarks = anchors.filter(({ terms }) => terms.length > 1);
  for (const row of [...problem.observations, ...landmarks]) {
    for (const term of row.terms) weights[term] += row.weight;
  }
  // A fit without any error leaves 0 / 0.
  return terms.map((term, i) =>
    Math.abs(term) * Math.sqrt(weights[i]) / (i < values ? errors.value : errors.pair) || 0
  );
}

/**
 * For each value, how the mixes that have it differ from those that do not, once all other terms
 * are taken out. The fitted term shares the noise of the calibration's games, and this difference
 * does not, so it is an independent check.
 */
function contrastsOf(fit: FullFit, values: number) {
  const { problem: { observations }, terms } = fit, error = unitErrorsOf(fit).value;
  const rows = observations.map((row) => ({ ...row, left: -errorOf(terms, row) }));
  return terms.slice(0, values).map((term, value) => {
    const [having, lacking] = [true, false].map((has) => {
      const some = rows.filter((row) => row.terms.includes(value) === has);
      const weight = sum(some.map(({ weight }) => weight));
      return { weight, left: sum(some.map(({ weight, left }) => weight * left)) / weight };
    });
    const standardError = error * Math.sqrt(1 / having.weight + 1 / lacking.weight);
    const errors = Math.abs(term + having.left - lacking.left) / standardError || 0;
    return { standardError, errors };
  });
}

/**
 * How many of these pairs, the strongest first, are more than chance, by Benjamini and Hochberg's rule.
 * A pair's strength is the sum of two squared errors, so chance passes it with e^(−strength / 2).
 */
function countClear(strengths: number[]): number {
  return 1 +
    strengths.findLastIndex((strength, rank) =>
      Math.exp(-strength / 2) <= FALSE_TERM_CHANCE * (rank + 1) / strengths.length
    );
}

/** Fits again with some terms held at 0, so that the others take over what those explained. */
function refit({ problem, anchors, terms }: FullFit, isKept: (term: number) => boolean): number[] {
  const kept = (numbers: number[]) => numbers.map((number, i) => isKept(i) ? number : 0);
  const observations = [...problem.observations, ...anchors]
    .map((row) => ({ ...row, terms: row.terms.filter(isKept) }));
  const smaller = { observations, prior: kept(problem.prior), freedom: kept(problem.freedom) };
  return fitRidge({ ...problem, ...smaller }, undefined, kept(terms));
}

/**
 * `prune` gives the terms for any number of pairs, which are kept from the strongest down. A term
 * that does not differ significantly from 0 is set to 0: a value in `unclear` that the mixes do not
 * settle, or a pair that matters only to the other target. If `keepsSmallLengths`, all length terms
 * are kept.
 */
export function pruner(
  { changes, termNames }: Design,
  full: Record<Target, FullFit>,
  unclear: Record<Target, string[]>,
) {
  const values = changes.length, leastErrors = leastErrorsAmong(values);
  const [length, points] = TARGETS.map((target) => {
    const strengths = strengthsOf(full[target], values),
      contrasts = contrastsOf(full[target], values);
    const isClear = termNames.map((name, i) =>
      i >= values ? strengths[i] > Z_95 : !unclear[target].includes(name) ||
        strengths[i] > SURE_IN_MIXES && contrasts[i].errors > leastErrors
    );
    const typicalError = values > 0
      ? median(contrasts.map(({ standardError }) => standardError))
      : Infinity;
    return { strengths, isClear, typicalError, doubts: contrasts.filter((_, i) => !isClear[i]) };
  });
  // Small effects may be unclear one by one and still clear together. Of n errors that are all
  // chance, the root of the summed squares passes √n + 3 less than once in a hundred times.
  const keepsSmallLengths = Z_95 * length.typicalError <= FINE_LENGTH &&
    Math.hypot(...length.doubts.map(({ errors }) => errors)) > Math.sqrt(length.doubts.length) + 3;

  const strength = (pair: number) =>
    length.strengths[pair] * length.strengths[pair] +
    points.strengths[pair] * points.strengths[pair];
  const ranked = [...termNames.keys()].slice(values).sort((a, b) => strength(b) - strength(a));
  function prune(mostPairs: number): Record<Target, number[]> {
    const pairs = new Set(ranked.slice(0, mostPairs));
    const isKept = (term: number) => term < values || pairs.has(term);
    return {
      length: refit(full.length, (i) => isKept(i) && (keepsSmallLengths || length.isClear[i])),
      points: refit(full.points, (i) => isKept(i) && points.isClear[i]),
    };
  }
  return {
    prune,
    clearPairs: countClear(ranked.map(strength)),
    keepsSmallLengths,
    /** The least effect that a typical value needs for the mixes to detect it, as a logarithm. */
    resolution: {
      length: SURE_IN_MIXES * length.typicalError,
      points: SURE_IN_MIXES * points.typicalError,
    },
  };
}
