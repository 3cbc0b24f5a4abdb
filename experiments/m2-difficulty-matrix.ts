import { accuracyOf, type Calibration, forecastsOf } from "../lib/calibration/mod.ts";
import { NAMED_SETTINGS, parseSettings } from "../lib/dice/mod.ts";
import { defineExperiment } from "../lib/lab/experiment.ts";
import { type FittedModel, predictSetting } from "../lib/score/mod.ts";
import { bootstrap } from "../lib/stats/mod.ts";
import { Tally } from "../lib/trials/mod.ts";
import { measured, playMixes, playSettings, SINGLE_CHANGES, yardstickOf } from "./score_games.ts";

export default defineExperiment({
  url: import.meta.url,
  question: "Do summed points predict measured difficulty, for one change and for mixes?",
  needs: ["calibration", "length-ridge"],

  async measure(lab, { mixes, games }: { mixes: number; games: number }) {
    const calibration = lab.read<Calibration>("calibration", "terms");
    // Overrides are left out: they say where people differ from the bots that are measured here.
    const fitted = lab.read<FittedModel>("length-ridge", "model");
    const yardstick = yardstickOf(lab, calibration);

    const [r16, ...singles] = await playSettings(
      lab,
      [parseSettings(NAMED_SETTINGS.r16), ...SINGLE_CHANGES],
      "m2",
      games,
    );
    const rows = [
      r16,
      ...singles,
      ...await playMixes(lab, { seeds: "m2-mixes", count: mixes, games }),
    ]
      .map((played) => ({
        ...measured(played, yardstick),
        kind: played === r16 ? "r16" : singles.includes(played) ? "single" : "mix",
      }));

    const models = Object.entries({ "one-at-a-time": calibration, fitted }).map(([id, model]) => {
      const forecasts = rows.map((row) => ({ row, ...forecastsOf(model, row, yardstick) }));
      /** Estimates by resampling settings. */
      function accuracyIn(target: "points" | "summedPoints" | "length", kind?: string) {
        const sample = forecasts.filter(({ row }) => !kind || row.kind === kind).map((all) =>
          all[target]
        );
        const estimate = bootstrap([sample], ([resampled]) => accuracyOf(resampled));
        return {
          slope: estimate(({ slope }) => slope),
          correlation: estimate(({ correlation }) => correlation),
          medianFactor: estimate(({ medianFactor }) => medianFactor),
          rmsFactor: estimate(({ rmsFactor }) => rmsFactor),
        };
      }
      const byKind = (target: "points" | "summedPoints" | "length") => ({
        all: accuracyIn(target),
        single: accuracyIn(target, "single"),
        mix: accuracyIn(target, "mix"),
      });
      return {
        id,
        forecasts,
        points: byKind("points"),
        summedPoints: byKind("summedPoints"),
        length: byKind("length"),
        r16Points: predictSetting(model, r16.settings, yardstick.measuringCap).points,
      };
    });

    return {
      rows,
      models,
      r16: {
        points: bootstrap(r16.byPlayer, (byPlayer) => measured({ ...r16, byPlayer }, yardstick))((
          { points },
        ) => points),
        winRate: new Tally(r16.byPlayer[0]).winPercent(),
      },
    };
  },
});
