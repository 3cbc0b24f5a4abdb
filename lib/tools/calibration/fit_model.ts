import { type FittedModel, pointScaleOf } from "../../game/settings_model.ts";
import { bootstrap } from "../../stats/bootstrap.ts";
import { accuracyOf, forecastsOf } from "./accuracy.ts";
import { type Calibration, measured, yardstickIn } from "./difficulty.ts";
import { effectsOf, modelOf, observationsOf, TARGETS, UNRESOLVED } from "./fitting.ts";
import { type FullFit, pruner } from "./pruning.ts";
import ridgeTrial, { problemOf } from "./ridge_trial.ts";
import { type MixSample, playEach, playMixes, type Testbed, type Workshop } from "./testbed.ts";

export interface FitOptions {
  seen: MixSample;
  /** These have no part in any fit or choice. */
  unseen: MixSample;
  /** From the strongest to the weakest. The first should hold the fit at the one-at-a-time terms. */
  penalties?: number[];
  /** Numbers of pairs to judge beside the decided one. */
  pairCounts?: number[];
}

const PENALTIES = [1e5, 1e4, 1000, 100, 20, 5, 1, 0.3];

const MODEL_NAMES = {
  none: "Ridge, no pairs",
  proposed: "Ridge, proposed pairs",
  all: "Ridge, all pairs",
};

/**
 * Adjusts a calibration to random mixes of settings by a ridge fit, prunes that to its clear terms, with
 * at most the decided number of pairs, and judges both on other mixes.
 */
export async function fitModel(
  lab: Workshop,
  testbed: Testbed,
  calibration: Calibration,
  { penalties = PENALTIES, pairCounts = [], ...samples }: FitOptions,
) {
  const { space, design } = testbed;
  const yardstick = yardstickIn(lab, space, calibration);
  const scale = pointScaleOf(lab.decisions.score);
  const measure = async (sample: MixSample) =>
    (await playMixes(lab, testbed, sample)).map((played) => measured(played, yardstick));
  const seen = await measure(samples.seen);
  const unseen = await measure(samples.unseen);
  const landmarks =
    (await playEach(lab, testbed, testbed.landmarks, "calibration", testbed.gamesAlone))
      .map((played) => measured(played, yardstick));

  const inputs = TARGETS.map((target) => ({
    effects: effectsOf(design, target, calibration, scale),
    // A round limit has no length of its own to find.
    cutShort: design.changes.flatMap(({ word }, i) => {
      const { length, marks } = calibration.values[word];
      return target === "length" && length > 0 && marks?.includes("length cut short") ? i : [];
    }),
    mixes: observationsOf(testbed, target, seen, calibration, scale),
    landmarks: observationsOf(testbed, target, landmarks, calibration, scale),
    penalties,
    anchorWeight: testbed.gamesAlone / samples.seen.games,
  }));
  const results = await lab.play(
    design.pairChoices.flatMap((pairs) =>
      inputs.map((input) => ({
        trial: ridgeTrial,
        params: { ...input, ...design.plan, pairs },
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
  const shippedPairs = Math.min(mostPairs, resolved.clearPairs);
  const shipped = { id: "shipped", name: "As shipped", model: keeping(shippedPairs) };
  const others = pairCounts.filter((count) => count !== shippedPairs)
    .map((count) => ({ id: `${count}-pairs`, name: `${count} pairs`, model: keeping(count) }));

  const candidates = [
    { id: "one-at-a-time", name: "One at a time", model: calibration },
    ...fits,
    shipped,
    ...others,
  ];
  const forecasts = candidates.map(({ model }) =>
    unseen.map((row) => forecastsOf(model, row, yardstick))
  );
  const estimate = bootstrap(forecasts, (resampled) =>
    resampled.map((rows) => ({
      length: accuracyOf(rows.map(({ length }) => length)),
      points: accuracyOf(rows.map(({ points }) => points)),
    })));
  const full = candidates.indexOf(best), decided = candidates.indexOf(shipped);
  const judged = candidates.map(({ id, name, model }, i) => {
    const errorsIn = (target: "length" | "points") => ({
      medianFactor: estimate((all) => all[i][target].medianFactor),
      rmsFactor: estimate((all) => all[i][target].rmsFactor),
      rmsShare: estimate((all) => all[i][target].rms / all[0][target].rms),
      /** Its log errors over those of the fit before it was pruned. */
      rmsOverFull: estimate((all) => all[i][target].rms / all[full][target].rms),
      medianOverFull: estimate((all) =>
        Math.log(all[i][target].medianFactor) / Math.log(all[full][target].medianFactor)
      ),
    });
    return {
      id,
      name,
      model,
      forecasts: forecasts[i],
      length: errorsIn("length"),
      points: errorsIn("points"),
    };
  });

  const values = Object.entries(shipped.model.values).map(([word, terms]) => {
    // What the mixes have resolved no longer lacks games.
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
    ...shipped.model,
    values: Object.fromEntries(values),
  };
  return {
    termNames: design.termNames,
    resolved,
    seen,
    unseen,
    fits,
    best,
    model,
    models: judged.slice(0, decided + 1),
    pruned: judged.slice(decided),
    before: judged[0],
    full: judged[full],
    after: judged[decided],
  };
}
