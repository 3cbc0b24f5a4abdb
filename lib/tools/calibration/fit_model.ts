import { type FittedModel, pointScaleOf } from "../../game/settings_model.ts";
import { baselineIn, type Calibration, measured, type MeasuredSetting } from "./difficulty.ts";
import { fitParamsOf, modelOf, TARGETS, UNRESOLVED, type Weigher } from "./fitting.ts";
import { type FullFit, pruner } from "./pruning.ts";
import ridgeTrial, { problemOf } from "./ridge_trial.ts";
import { type CalibrationLab, playEach, type Testbed } from "./testbed.ts";

export interface FitOptions<Mix> {
  mixes: Mix[];
  weightOf?: Weigher<Mix>;
  /**
   * The penalties to try, from the strongest down. The first should be so strong that the terms
   * stay as they were measured alone.
   */
  penalties?: number[];
}

const PENALTIES = [1e5, 1e4, 1000, 100, 20, 5, 1, 0.3];

const MODEL_NAMES = {
  none: "Ridge, no pairs",
  proposed: "Ridge, proposed pairs",
  all: "Ridge, all pairs",
};

/**
 * Adjusts a calibration to mixes of settings by a ridge fit. The `model` is that fit, pruned to its
 * clear terms, with at most the decided number of pairs. `keeping` prunes it to any other number.
 */
export async function fitModel<Mix extends MeasuredSetting>(
  lab: CalibrationLab,
  testbed: Testbed,
  calibration: Calibration,
  { penalties = PENALTIES, ...rows }: FitOptions<Mix>,
) {
  const { space, design } = testbed;
  const baseline = baselineIn(lab, space, calibration);
  const scale = pointScaleOf(lab.decisions.score);
  const landmarks =
    (await playEach(lab, testbed, testbed.landmarks, "calibration", testbed.gamesAlone))
      .map((played) => measured(played, baseline));

  const inputs = TARGETS.map((target) =>
    fitParamsOf(testbed, target, { ...rows, landmarks }, calibration, scale)
  );
  const results = await lab.play(
    design.pairChoices.flatMap((pairs) =>
      inputs.map((input) => ({
        trial: ridgeTrial,
        params: { ...input, ...design.plan, pairs, penalties },
        seeds: "",
        count: 1,
      }))
    ),
  );
  const fits = design.pairChoices.map((pairs) => {
    const [length, points] = results.splice(0, TARGETS.length).flat();
    const [bestLength, bestPoints] = [length, points].map(({ path, best }) => path[best]);
    const model = modelOf(
      design,
      { length: bestLength.terms, points: bestPoints.terms },
      calibration,
      scale,
    );
    const error = bestLength.error * bestPoints.error;
    return {
      id: `${pairs}-pairs`.replace("none", "no"),
      name: MODEL_NAMES[pairs],
      pairs,
      model,
      error,
      length,
      points,
    };
  });
  // Chosen by cross-validation, so that the unseen mixes stay a fair test.
  const best = fits.reduce((best, fit) => fit.error < best.error ? fit : best);

  const [length, points] = TARGETS.map((target, i): FullFit => {
    const { anchors, ...rest } = problemOf(design, {
      ...inputs[i],
      pairs: best.pairs,
    });
    const { terms, penalty, error } = best[target].path[best[target].best];
    return { problem: { ...rest, penalty }, anchors, terms, error };
  });
  const unclear = { length: calibration.unclearLengths, points: calibration.unclear };
  const { prune, ...resolved } = pruner(design, { length, points }, unclear);
  const keeping = (count: number) => modelOf(design, prune(count), calibration, scale);
  const { mostPairs } = lab.decisions.score;
  const shipped = keeping(Math.min(mostPairs, resolved.clearPairs));

  const values = Object.entries(shipped.values).map(([word, terms]) => {
    // A value that got a term from the mixes loses its mark of having too few games.
    const lifted = TARGETS.filter((target) => terms[target] !== 0).map((target) =>
      UNRESOLVED[target]
    );
    const { marks: all = [], ...alone } = calibration.values[word];
    const marks = all.filter((mark) => !lifted.includes(mark));
    const measured = { ...alone, ...marks.length > 0 && { marks } };
    return [word, { points: terms.points, length: terms.length, measured }];
  });
  const model: FittedModel = {
    game: testbed.name,
    scale,
    mostPairs,
    ...shipped,
    values: Object.fromEntries(values),
  };
  return { fits, best, model, keeping, resolved };
}
