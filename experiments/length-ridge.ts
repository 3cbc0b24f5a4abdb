import { mean, median } from "simple-statistics";
import { NAMED_SETTINGS } from "../lib/dice/named_settings.ts";
import {
  type AnySettings,
  type FittedModel,
  predict,
  wordsIn,
} from "../lib/game/settings_model.ts";
import { defineExperiment } from "../lib/lab/experiment.ts";
import { readSubject } from "../lib/lab/subject.ts";
import { bootstrap, percentOf } from "../lib/stats/mod.ts";
import { accuracyOf, forecastsOf } from "../lib/tools/calibration/accuracy.ts";
import { type Calibration, measured, yardstickIn } from "../lib/tools/calibration/difficulty.ts";
import { fitModel } from "../lib/tools/calibration/fit_model.ts";
import { playEach, type PlayedSetting } from "../lib/tools/calibration/testbed.ts";
import { type DuelSample, fitDuelSeats, playDuels } from "./support/duel_seats.ts";
import { scoreTestbed, unseenMixes } from "./support/score_games.ts";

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
  work: { games: 200_000, least: 7000 },

  async measure(lab, { mixes, games, penalties, pairCounts, long, duels }: Options) {
    const subject = await readSubject(lab), testbed = scoreTestbed(subject), { space } = testbed;
    const calibration = lab.read<Calibration>("calibration", "terms");
    const seen = { seeds: "fitted-mixes", count: subject.sized(mixes, 200), games };
    const fit = await fitModel(lab, testbed, calibration, {
      seen,
      unseen: unseenMixes(subject),
      penalties,
      pairCounts,
    });

    /** By how many percent the one-at-a-time length is too long (sign 1) or short (-1) with a value. */
    function biasWith(word: string, sign: 1 | -1) {
      const errors = fit.before.forecasts.flatMap(({ length }, i) =>
        length && wordsIn(space, fit.unseen[i].settings).includes(word)
          ? length.predicted - length.measured
          : []
      );
      if (errors.length < 2) return undefined;
      return bootstrap([errors], ([sample]) => mean(sample))((error) =>
        100 * (Math.exp(sign * error) - 1)
      );
    }

    const yardstick = yardstickIn(lab, space, calibration);
    async function measureLong(settings: AnySettings) {
      const games = subject.sized(long.games, 50);
      const [{ byPlayer }] = await playEach(lab, testbed, [settings], "long-game", games);
      const roundsIn = (some: typeof byPlayer) =>
        measured({ settings, byPlayer: some }, yardstick).rounds;
      return { settings, games, estimate: bootstrap(byPlayer, (some) => roundsIn(some) ?? NaN) };
    }
    const named = subject.freeGameWith(NAMED_SETTINGS.long);
    const longGame = "settings" in named ? await measureLong(named.settings) : undefined;
    const onLong = [fit.before, fit.full, fit.after].map(({ id, name, model, forecasts }) => {
      const rounds = longGame &&
        predict(space, model, longGame.settings, yardstick.measuringCap).rounds;
      const rows = forecasts.flatMap(({ length }) =>
        length && length.measured >= Math.log(long.rounds) ? length : []
      );
      const estimate = bootstrap([rows], ([sample]) => accuracyOf(sample));
      return {
        id,
        name,
        rounds,
        share: longGame?.estimate((measured) => 100 * rounds! / measured),
        mixes: rows.length,
        medianFactor: estimate(({ medianFactor }) => medianFactor),
        rmsFactor: estimate(({ rmsFactor }) => rmsFactor),
        tooShort: rows.filter(({ predicted, measured }) => predicted < measured).length,
      };
    });

    const model: FittedModel = {
      ...fit.model,
      freeGame: lab.decisions.freeGame,
      firstSeat: space.duel && await fitDuelSeats(lab, subject, fit.model, duels.seen),
    };
    /** In points, with the seat's terms and without. Each price is held to what can be measured. */
    function judgeSeats(played: PlayedSetting[]) {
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
    const unseenDuels = space.duel && await playDuels(lab, subject, duels.unseen);
    const seats = unseenDuels && {
      games: unseenDuels.maps[0][0].byPlayer[0].length,
      maps: judgeSeats(unseenDuels.maps.flat()),
      mixes: judgeSeats(unseenDuels.mixes.flat()),
    };

    const longSetting = {
      games: longGame?.games,
      longRounds: longGame?.estimate((rounds) => rounds),
      missing: "missing" in named ? named.missing : "too few games were not lost",
    };
    return { ...fit, subject, testbed, model, biasWith, longSetting, onLong, seats };
  },
});
