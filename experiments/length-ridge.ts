import { mean, median } from "simple-statistics";
import { freeGameWith, NAMED_SETTINGS } from "../lib/dice/mod.ts";
import { predictSetting, wordsOf } from "../lib/dice/named_settings.ts";
import { defineExperiment } from "../lib/lab/experiment.ts";
import { bootstrap, percentOf } from "../lib/stats/mod.ts";
import { accuracyOf, forecastsOf } from "../lib/tools/calibration/accuracy.ts";
import { type Calibration, measured } from "../lib/tools/calibration/difficulty.ts";
import { fitModel } from "../lib/tools/calibration/fit_model.ts";
import { type DuelSample, fitDuelSeats, playDuels } from "./support/duel_seats.ts";
import {
  diceSubject,
  type PlayedDice,
  playSettings,
  UNSEEN_MIXES,
  yardstickOf,
} from "./support/score_games.ts";

interface Options {
  mixes: number;
  /** For each mix and player. */
  games: number;
  /** From the strongest to the weakest. The first should hold the fit at the one-at-a-time terms. */
  penalties: number[];
  pairCounts: number[];
  /** A setting is long from this many measured rounds. The designer's gets `games` for each player. */
  long: { rounds: number; games: number };
  /** Duels from a chosen seat: those to fit its price to, and others to judge it by. */
  duels: Record<"seen" | "unseen", DuelSample>;
}

/** A chosen seat should be priced within this many points of what play gives. */
export const CLOSE_POINTS = 5;

export default defineExperiment({
  url: import.meta.url,
  question: "Does a ridge fit predict mixed settings better than terms measured one at a time?",
  needs: ["calibration"],

  async measure(lab, { mixes, games, penalties, pairCounts, long, duels }: Options) {
    const calibration = lab.read<Calibration>("calibration", "terms");
    const seen = { seeds: "fitted-mixes", count: mixes, games };
    const fit = await fitModel(lab, diceSubject(lab), calibration, {
      seen,
      unseen: UNSEEN_MIXES,
      penalties,
      pairCounts,
    });

    /** By how many percent the one-at-a-time length is too long (sign 1) or short (-1) with a value. */
    function biasWith(word: string, sign: 1 | -1) {
      const errors = fit.before.forecasts.flatMap(({ length }, i) =>
        length && wordsOf(fit.unseen[i].settings).includes(word)
          ? length.predicted - length.measured
          : []
      );
      if (errors.length < 2) return undefined;
      return bootstrap([errors], ([sample]) => mean(sample))((error) =>
        100 * (Math.exp(sign * error) - 1)
      );
    }

    const yardstick = yardstickOf(lab, calibration), { freeGame } = lab.decisions;
    const settings = freeGameWith(freeGame, NAMED_SETTINGS.long);
    const [{ byPlayer }] = await playSettings(lab, [settings], "long-game", long.games);
    const longGame = bootstrap(
      byPlayer,
      (byPlayer) => measured({ settings, byPlayer }, yardstick).rounds ?? NaN,
    );
    const onLong = [fit.before, fit.full, fit.after].map(({ id, name, model, forecasts }) => {
      const { rounds } = predictSetting(model, settings, yardstick.measuringCap);
      const rows = forecasts.flatMap(({ length }) =>
        length && length.measured >= Math.log(long.rounds) ? length : []
      );
      const estimate = bootstrap([rows], ([sample]) => accuracyOf(sample));
      return {
        id,
        name,
        rounds,
        share: longGame((measured) => 100 * rounds / measured),
        mixes: rows.length,
        medianFactor: estimate(({ medianFactor }) => medianFactor),
        rmsFactor: estimate(({ rmsFactor }) => rmsFactor),
        tooShort: rows.filter(({ predicted, measured }) => predicted < measured).length,
      };
    });

    const model = {
      ...fit.model,
      freeGame,
      firstSeat: await fitDuelSeats(lab, fit.model, duels.seen),
    };
    /** In points, with the seat's terms and without. Each price is held to what can be measured. */
    function judgeSeats(played: PlayedDice[]) {
      const rows = played.map((one) => {
        const row = measured(one, yardstick);
        const [unpriced, priced] = [fit.model, model].map((model) =>
          forecastsOf(model, row, yardstick).points!.predicted / yardstick.scale.logOddsPerPoint
        );
        return { settings: row.settings, measured: row.points, unpriced, priced };
      });
      const missesOf = (price: "unpriced" | "priced") => {
        const misses = rows.map((row) => Math.abs(row[price] - row.measured));
        return {
          median: bootstrap([misses], ([sample]) => median(sample))((miss) => miss),
          close: percentOf(misses, (miss) => miss <= CLOSE_POINTS),
          worst: Math.max(...misses),
        };
      };
      return { rows, unpriced: missesOf("unpriced"), priced: missesOf("priced") };
    }
    const unseenDuels = await playDuels(lab, duels.unseen);
    const seats = {
      maps: judgeSeats(unseenDuels.maps.flat()),
      mixes: judgeSeats(unseenDuels.mixes.flat()),
    };

    return { ...fit, model, biasWith, longRounds: longGame((rounds) => rounds), onLong, seats };
  },
});
