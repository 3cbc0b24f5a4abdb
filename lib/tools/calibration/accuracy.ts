import { linearRegression, median, rootMeanSquare, sampleCorrelation } from "simple-statistics";
import { predict, type SettingsModel } from "../../game/settings_model.ts";
import { clamp } from "../../stats/rounding.ts";
import { type Baseline, measurableRange, type MeasuredSetting } from "./difficulty.ts";
import type { Target } from "./fitting.ts";

/** With fewer games that were not lost, a setting has no length to judge a model by. */
export const LEAST_GAMES_FOR_LENGTH = 5;

/** A prediction and its measurement, as logarithms: of rounds, or of the odds against a win. */
export interface Forecast {
  predicted: number;
  measured: number;
}

/**
 * A model's predictions for a measured setting. Each is limited to what could have been measured:
 * length by the round limit and the cap, and points by the clamps on the win chance. `summedPoints`
 * is the points without that limit.
 */
export function forecastsOf(
  model: SettingsModel,
  row: MeasuredSetting,
  baseline: Baseline,
): Record<Target | "summedPoints", Forecast | undefined> {
  const { points, rounds } = predict(baseline.space, model, row.settings, baseline.measuringCap);
  const inLogOdds = (predicted: number) => ({
    predicted: predicted * baseline.scale.logOddsPerPoint,
    measured: row.points * baseline.scale.logOddsPerPoint,
  });
  const hasLength = row.unbeatenGames >= LEAST_GAMES_FOR_LENGTH;
  return {
    length: hasLength
      ? { predicted: Math.log(rounds), measured: Math.log(row.rounds!) }
      : undefined,
    points: inLogOdds(clamp(points, ...measurableRange(baseline))),
    summedPoints: inLogOdds(points),
  };
}

/** How well forecasts do. With too few of them, each number is NaN. */
export function accuracyOf(all: (Forecast | undefined)[]) {
  const forecasts = all.filter((forecast) => forecast !== undefined);
  if (forecasts.length < 2) {
    return { rms: NaN, rmsFactor: NaN, medianFactor: NaN, slope: NaN, correlation: NaN };
  }
  const predicted = forecasts.map(({ predicted }) => predicted);
  const measured = forecasts.map(({ measured }) => measured);
  const errors = predicted.map((value, i) => Math.abs(value - measured[i]));
  const rms = rootMeanSquare(errors);
  // Rounding errors would give a slope to a model that says the same of every setting.
  const varies = (values: number[]) => new Set(values).size > 1;
  return {
    rms,
    rmsFactor: Math.exp(rms),
    medianFactor: Math.exp(median(errors)),
    /**
     * The slope of the measured values against the predicted ones. Below 1, the model exaggerates.
     */
    slope: varies(predicted)
      ? linearRegression(predicted.map((value, i) => [value, measured[i]])).m
      : NaN,
    correlation: varies(predicted) && varies(measured)
      ? sampleCorrelation(predicted, measured)
      : NaN,
  };
}
