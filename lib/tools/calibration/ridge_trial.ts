import type { Trial } from "../../game/trial.ts";
import { type PathStep, ridgePath } from "../../stats/cross_validation.ts";
import { type Observation, solveByGradients, solvePrecisely } from "../../stats/ridge.ts";
import { Design, type PairChoice, type Plan } from "./design.ts";

export interface FitParams {
  /** Each value's effect alone, as a logarithm. */
  effects: number[];
  /** The values whose effect is only known to be that or more. */
  cutShort: number[];
  /** The measured mixes. Their terms are single values, and `problemOf` adds the pairs. */
  mixes: Observation[];
  /** Rows like the mixes, for the standard games. Each has the `anchorWeight`. */
  landmarks: Observation[];
  pairs: PairChoice;
  /** The weight of a value measured alone, which has many more games than a mix. */
  anchorWeight: number;
}

type PathParams = FitParams & { penalties: number[] };

export interface Fit {
  path: PathStep[];
  /** The step with the least error in cross-validation. */
  best: number;
  /** The largest gradient at that step, as mathjs works it out. At a true minimum it is 0. */
  slope: number;
}

const MOST_SLOPE = 1e-3;

export function problemOf(
  design: Design,
  { effects, cutShort, mixes, landmarks, pairs, anchorWeight }: FitParams,
) {
  const prior = design.priorOf(effects), freedom = design.freedomOf(effects, pairs);
  const withPairs = (mix: Observation) => ({
    ...mix,
    terms: design.withPairs(mix.terms).filter((term) => freedom[term] > 0),
  });
  const anchors = effects.map((value, i): Observation => (
    { terms: [i], value, weight: anchorWeight, ...cutShort.includes(i) && { censored: 1 } }
  ));
  anchors.push(...landmarks.map((row) => ({ ...withPairs(row), weight: anchorWeight })));
  return { observations: mixes.map(withPairs), anchors, prior, freedom };
}

async function prepareFit(design: Design, params: PathParams): Promise<() => Fit> {
  const { largestSlope } = await import("../../stats/mathjs_check.ts");
  const { pairs, penalties } = params;
  const { observations, anchors, prior, freedom } = problemOf(design, params);
  return () => {
    const solve = pairs === "all" ? solveByGradients : solvePrecisely;
    const path = ridgePath({ observations, prior, freedom }, anchors, penalties, solve);
    const errors = path.map(({ error }) => error);
    const best = errors.indexOf(Math.min(...errors));
    const { penalty, terms } = path[best];
    const problem = { observations: [...observations, ...anchors], prior, freedom, penalty };
    const slope = largestSlope(problem, terms);
    if (slope > MOST_SLOPE) {
      throw new Error(`By mathjs, the fit is no minimum: its slope is ${slope}.`);
    }
    return { path, best, slope };
  };
}

/** A ridge fit as a trial, so that it is cached like games. It needs no seed. */
const ridgeTrial: Trial<PathParams & Plan, Fit> = {
  url: import.meta.url,
  chunkSize: 1,
  prepare: (params) => prepareFit(new Design(params), params),
};

export default ridgeTrial;
