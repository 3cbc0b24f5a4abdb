// Random mixes seldom hit the corners where a fit is most wrong, and a farmer looks for just those.

import { predict, type SettingsModel, valuesIn } from "../../game/settings_model.ts";
import { Draws } from "../../stats/hash.ts";
import { fitRidge } from "../../stats/ridge.ts";
import { LEAST_GAMES_FOR_LENGTH } from "./accuracy.ts";
import { appealOf } from "./climb.ts";
import { baselineIn, type Calibration, measured, type MeasuredSetting } from "./difficulty.ts";
import { fitParamsOf, modelOf, TARGETS } from "./fitting.ts";
import { problemOf } from "./ridge_trial.ts";
import { type CalibrationLab, type MixSample, playDrawn, type Testbed } from "./testbed.ts";

/** A search has so many steps. Each plays `count` mixes. */
export type FoolingSample = MixSample & { steps: number };

/**
 * Each mix that fools the fit gets about `VARIANTS` variants, each with `REDRAWN` values drawn
 * anew.
 */
const VARIANTS = 5, REDRAWN = 4;

/** Near what cross-validation picks. These fits only steer the search. */
const PENALTY = 5;

/**
 * See `Climber`. This is halfway between a farmer who wants only sure wins and one who wants only
 * long games.
 */
const GREED = 0.5;

/** How much more a farmer earns on a mix under the model than with its true length and points. */
function overpayOf(mix: MeasuredSetting, model: SettingsModel, { space }: Testbed, cap: number) {
  const games = { winShare: mix.unbeatenGames / mix.games, rounds: mix.rounds! };
  return appealOf(predict(space, model, mix.settings, cap), games, GREED) -
    appealOf({ points: mix.points, rounds: mix.rounds! }, games, GREED);
}

/**
 * At each step, fits all mixes so far, and plays variants of those that this fit overpays most. They
 * get new seeds, so a mix that was picked for its luck does not pass that on.
 */
export async function playFooling(
  lab: CalibrationLab,
  testbed: Testbed,
  calibration: Calibration,
  known: MeasuredSetting[],
  { steps, seeds, count, games }: FoolingSample,
): Promise<MeasuredSetting[]> {
  const { design, space } = testbed, values = valuesIn(space.table);
  const baseline = baselineIn(lab, space, calibration), { scale, measuringCap } = baseline;
  const found: MeasuredSetting[] = [], terms = { length: [] as number[], points: [] as number[] };
  for (let step = 0; step < steps; step++) {
    const mixes = [...known, ...found];
    for (const target of TARGETS) {
      const params = fitParamsOf(testbed, target, { mixes, landmarks: [] }, calibration, scale);
      const { observations, anchors, ...rest } = problemOf(design, { ...params, pairs: "all" });
      const problem = { ...rest, observations: [...observations, ...anchors], penalty: PENALTY };
      terms[target] = fitRidge(problem, undefined, step > 0 ? terms[target] : undefined);
    }
    const model = modelOf(design, terms, calibration, scale);
    const worst = mixes.filter(({ unbeatenGames }) => unbeatenGames >= LEAST_GAMES_FOR_LENGTH)
      .map((mix) => ({ mix, overpay: overpayOf(mix, model, testbed, measuringCap) }))
      .sort((a, b) => b.overpay - a.overpay).slice(0, Math.ceil(count / VARIANTS));
    if (worst.length === 0 || design.changes.length === 0) break;

    const sample = { seeds: `${seeds}-${step}`, count, games };
    const played = await playDrawn(lab, testbed, sample, (seed) => {
      const draws = new Draws(seed), { settings } = draws.pick(worst).mix;
      const redrawn = Array.from({ length: REDRAWN }, () => draws.pick(values));
      return {
        ...settings,
        ...Object.fromEntries(redrawn.map(({ name, value }) => [name, value])),
      };
    });
    found.push(...played.map((one) => measured(one, baseline)));
  }
  return found;
}
