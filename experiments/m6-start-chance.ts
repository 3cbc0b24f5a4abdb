import { mean, median, rootMeanSquare, sum } from "simple-statistics";
import { DICE_GAME } from "../lib/dice/game.ts";
import {
  DEFAULT_SETTINGS,
  freeGameWith,
  makeSettings,
  randomSettings,
  type Settings,
} from "../lib/dice/mod.ts";
import { stakeOf } from "../lib/dice/score.ts";
import { scoreWin } from "../lib/game/score.ts";
import type { FittedModel } from "../lib/game/settings_model.ts";
import { minutesByRounds } from "../lib/game/time.ts";
import { defineExperiment } from "../lib/lab/experiment.ts";
import { labSources } from "../lib/lab/subject.ts";
import { payOfWin, principalitiesTariff, startChanceTariff } from "../lib/pay/mod.ts";
import { assembleScoreData } from "../lib/pay/score_data.ts";
import { seedSet } from "../lib/stats/hash.ts";
import { bootstrap, percentOf } from "../lib/stats/mod.ts";
import startChanceTrial, { type MapFacts } from "./support/start_chance_trial.ts";

interface Options {
  settings: number;
  maps: number;
  /** Of the free game's defaults, for the questions about one setting. */
  defaultMaps: number;
  /** Played on each map. */
  games: number;
  rolloutCounts: number[];
  /** What it costs to throw a map away. */
  restartSeconds: number;
}

export const CLOSE_FACTOR = 1.5;
const NAMED = Object.entries({ "aggression-4": "aggression=4", ally: "alliance=ally" });

/** How far an hour is from the ideal, given as a multiple of it. */
const errorOf = (ratio: number) => Math.abs(Math.log(ratio));
export const isClose = (ratio: number) => errorOf(ratio) <= Math.log(CLOSE_FACTOR);
const medianError = (ratios: number[]) => Math.exp(median(ratios.map(errorOf)));

function rmsError(ratios: number[]): number {
  // A setting that was never won pays nothing, and has no finite error.
  const errors = ratios.map(errorOf).filter(Number.isFinite);
  return errors.length > 0 ? Math.exp(rootMeanSquare(errors)) : NaN;
}

function accuracyOf(ratios: number[]) {
  const estimate = bootstrap([ratios], ([sample]) => sample);
  return {
    median: estimate(medianError),
    rms: estimate(rmsError),
    close: percentOf(ratios, isClose),
  };
}

/** Whether a player keeps a map, given the share of its rollouts that are won. */
type Keeps = (share: number) => boolean;

export default defineExperiment({
  url: import.meta.url,
  question: "Does the start chance price a free game better than its score does?",
  needs: ["length-ridge"],

  async measure(lab, options: Options) {
    const { pay: rules, rootSeed, freeGame } = lab.decisions, sources = labSources(lab);
    const data = assembleScoreData(lab.read<FittedModel>("length-ridge", "model"), lab.decisions);
    const counts = [...new Set([...options.rolloutCounts, rules.startChance.rollouts])]
      .sort((a, b) => a - b);
    const decided = counts.indexOf(rules.startChance.rollouts);

    /** A map's means over its games. `pay` is by each count of rollouts. */
    function summarise(settings: Settings, { rollouts, games }: MapFacts) {
      const stake = stakeOf(settings, data);
      const wins = games.filter(({ outcome }) => outcome === "win");
      const meanOf = (of: (win: (typeof wins)[number]) => number) =>
        sum(wins.map(of)) / games.length;
      const paidBy = (tariff: ReturnType<typeof startChanceTariff>) =>
        meanOf(({ playerTurns, onPoints }) =>
          payOfWin({ turns: playerTurns, onPoints }, tariff, rules)
        );
      const startWins = counts.map((count) => rollouts.slice(0, count).filter(Boolean).length);
      return {
        startWins,
        chance: wins.length / games.length,
        capped: games.filter(({ capped }) => capped).length,
        rounds: mean(games.map(({ rounds }) => rounds)),
        minutes: mean(games.map((game) => minutesByRounds(settings, game, lab.decisions))),
        winRounds: meanOf(({ rounds }) => rounds),
        score: meanOf((win) => scoreWin(stake, win, data.decisions).score),
        tablePay: paidBy(principalitiesTariff(stake.players, rules)),
        pay: counts.map((count, i) =>
          paidBy(
            startChanceTariff({ wins: startWins[i], rollouts: count }, stake.expectedRounds, rules),
          )
        ),
      };
    }
    type MapSummary = ReturnType<typeof summarise>;
    const hourOf = (maps: MapSummary[], pay: (map: MapSummary) => number, extraMinutes = 0) =>
      maps.length === 0
        ? NaN
        : 60 * mean(maps.map(pay)) / (mean(maps.map(({ minutes }) => minutes)) + extraMinutes);

    const job = (
      settings: Settings,
      seeds: string,
      count: number,
      rollouts = Math.max(...counts),
    ) => {
      const game = DICE_GAME.job({ settings, player: "level2", sources });
      const { standIn } = rules.startChance;
      const params = { ...game.params, standIn, rollouts, games: options.games };
      return { ...game, trial: startChanceTrial, params, seeds, count, settings };
    };

    const mixes = Array.from(
      { length: options.settings },
      (_, i) => randomSettings(seedSet(rootSeed, "m6-settings")(i), freeGameWith(freeGame)),
    );
    const jobs = [
      job(DEFAULT_SETTINGS, "m6", options.defaultMaps, 0),
      job(freeGameWith(freeGame), "m6", options.defaultMaps),
      ...NAMED.map(([, words]) =>
        job(
          freeGameWith(freeGame, words),
          "m6",
          Math.ceil(options.defaultMaps / 4),
          counts[decided],
        )
      ),
      ...mixes.map((settings, i) => job(settings, `m6-${i}`, options.maps)),
    ];
    const [principalities, usual, ...others] = (await lab.play(jobs)).map((maps, i) =>
      maps.map((map) => summarise(jobs[i].settings, map))
    );
    const named = others.splice(0, NAMED.length);

    // The ideal is that every setting's hour pays what four-player Principalities does under the same kind of rule.
    const ideal = {
      pay: hourOf(principalities, ({ tablePay }) => tablePay),
      score: hourOf(principalities, ({ score }) => score),
    };
    const rows = others.map((maps, i) => ({
      name: makeSettings(mixes[i]),
      chance: mean(maps.map(({ chance }) => chance)),
      rounds: mean(maps.map(({ rounds }) => rounds)),
      capped: sum(maps.map(({ capped }) => capped)),
      byScore: hourOf(maps, ({ score }) => score) / ideal.score,
      byChance: counts.map((_, count) => hourOf(maps, ({ pay }) => pay[count]) / ideal.pay),
    }));
    const ofRows = bootstrap([rows], ([sample]) => sample);
    const ratiosOf = (sample: typeof rows, count: number) =>
      sample.map(({ byChance }) => byChance[count]);

    const ofUsual = bootstrap([usual], ([maps]) => maps);
    const ofBoth = bootstrap([usual, principalities], (samples) => samples);
    const usualHour = ([free, plain]: MapSummary[][], count: number) =>
      hourOf(free, ({ pay }) => pay[count]) / hourOf(plain, ({ tablePay }) => tablePay);
    /** The hour of a player who keeps only some maps, over that of one who keeps all. */
    function restartGain(maps: MapSummary[], count: number, keeps: Keeps): number {
      const kept = maps.filter(({ startWins }) => keeps(startWins[count] / counts[count]));
      const pay = (map: MapSummary) => map.pay[count];
      const restartMinutes = (maps.length / kept.length - 1) * options.restartSeconds / 60;
      return hourOf(kept, pay, restartMinutes) /
        hourOf(maps, pay);
    }
    const perWin = (maps: MapSummary[], of: (map: MapSummary) => number) =>
      sum(maps.map(of)) / sum(maps.map(({ chance }) => chance));
    const paid = ({ pay }: MapSummary) => pay[decided];

    return {
      rows,
      decided,
      byScore: accuracyOf(rows.map(({ byScore }) => byScore)),
      /** The percentage points by which the start chance prices more of the same settings closely. */
      closer: ofRows((sample) =>
        100 *
        mean(sample.map(({ byChance, byScore }) =>
          Number(isClose(byChance[decided])) - Number(isClose(byScore))
        ))
      ),
      byCount: counts.map((rollouts, count) => {
        const changeIn =
          <Sample>(read: (sample: Sample, count: number) => number) => (sample: Sample) =>
            read(sample, count) - read(sample, decided);
        return {
          rollouts,
          ...accuracyOf(ratiosOf(rows, count)),
          usualHour: ofBoth((samples) => usualHour(samples, count)),
          gain: (keeps: Keeps) => ofUsual((maps) => restartGain(maps, count, keeps)),
          /** From the decided number of rollouts, on the same maps. */
          change: {
            median: ofRows(changeIn((sample, at) => medianError(ratiosOf(sample, at)))),
            gain: (keeps: Keeps) => ofUsual(changeIn((maps, at) => restartGain(maps, at, keeps))),
          },
        };
      }),
      usual: {
        winRate: ofUsual((maps) => 100 * mean(maps.map(({ chance }) => chance))),
        winRounds: ofUsual((maps) => perWin(maps, ({ winRounds }) => winRounds)),
        pay: ofUsual((maps) => perWin(maps, paid)),
        score: ofUsual((maps) => perWin(maps, ({ score }) => score)),
      },
      named: named.map((maps, i) => {
        const estimate = bootstrap([maps], ([sample]) => sample);
        return {
          name: NAMED[i][0],
          winRate: estimate((sample) => 100 * mean(sample.map(({ chance }) => chance))),
          factor: estimate((sample) => perWin(sample, paid) / perWin(usual, paid)),
        };
      }),
    };
  },
});
