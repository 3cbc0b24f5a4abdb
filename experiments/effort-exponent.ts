import { linearRegression, mean, quantile } from "simple-statistics";
import type { Decisions } from "../lib/decisions/schema.ts";
import { default as farmTrial } from "../lib/dice/farm_trial.ts";
import { calibrationPlayers, freeGameWith } from "../lib/dice/free_game.ts";
import { type GameFacts, makeSettings } from "../lib/dice/mod.ts";
import { stakeOf } from "../lib/dice/score.ts";
import { isWon } from "../lib/game/facts.ts";
import { effortFactor, scoreWin } from "../lib/game/score.ts";
import type { FittedModel } from "../lib/game/settings_model.ts";
import { minutesByRounds } from "../lib/game/time.ts";
import { defineExperiment } from "../lib/lab/experiment.ts";
import { assembleScoreData, type ScoreData } from "../lib/pay/score_data.ts";
import { bootstrap, percentOf } from "../lib/stats/mod.ts";
import { LEAST_GAMES_FOR_LENGTH } from "../lib/tools/calibration/accuracy.ts";
import { singleChanges } from "../lib/tools/calibration/subject.ts";
import { Tally } from "../lib/trials/mod.ts";
import {
  diceSubject,
  type PlayedDice,
  playMixes,
  playSettings,
  UNSEEN_MIXES,
} from "./support/score_games.ts";

type Effort = Decisions["score"]["effort"];

interface Options {
  /** For each single change and player. */
  games: number;
  /** Searches for a farm, at each of three kinds of greed. */
  climbs: number;
  exponents: number[];
  /** Upper clamps to try at the decided exponent. */
  ceilings: number[];
  /** The lower ends of the groups of length ratios. */
  groups: number[];
}

const GREEDS = [0, 0.5, 1];

/** Games summed up for scoring. A win at the measuring cap counts as one on points. */
function summarise(games: GameFacts[], minutesOf: (game: GameFacts) => number) {
  const wins = [false, true].map((onPoints) => ({
    onPoints,
    lengths: new Tally(games.filter((game) => game.onPoints === onPoints)).winRounds,
  }));
  const hoursOf = (some: GameFacts[]) => some.reduce((sum, game) => sum + minutesOf(game), 0) / 60;
  return {
    tally: new Tally(games),
    wins,
    hours: hoursOf(games),
    winHours: hoursOf(games.filter(isWon)),
  };
}

/** A setting that can be scored under any effort rule. The players' games are pooled. */
export function scorable(
  { settings, byPlayer }: PlayedDice,
  data: ScoreData,
  decisions: Decisions,
) {
  const stake = stakeOf(settings, data);
  const minutesOf = (game: GameFacts) => minutesByRounds(settings, game, decisions);
  const half = (parity: number) =>
    byPlayer.map((games) => games.filter((_, i) => i % 2 === parity));
  const all = summarise(byPlayer.flat(), minutesOf),
    searched = summarise(half(0).flat(), minutesOf);

  function earnings({ tally, wins, hours, winHours }: typeof all, effort: Effort) {
    const rules = { ...data.decisions, effort };
    const total = wins.reduce(
      (sum, { onPoints, lengths }) =>
        sum + lengths.sum((rounds) => scoreWin(stake, { rounds, onPoints }, rules).score),
      0,
    );
    return {
      winScore: total / tally.wins,
      hour: total / hours,
      hourOfWins: total / winHours,
    };
  }

  return {
    name: makeSettings(settings) || "Principalities",
    stake,
    tally: all.tally,
    under: (effort: Effort) => earnings(all, effort),
    // The best of hundreds of noisy hours is too high, so half the games pick and half judge.
    searchedHour: (effort: Effort) => earnings(searched, effort).hour,
    confirmedHour: (effort: Effort) =>
      bootstrap(half(1), (games) => earnings(summarise(games.flat(), minutesOf), effort).hour)((
        hour,
      ) => hour),
  };
}

export default defineExperiment({
  url: import.meta.url,
  question: "What does each effort exponent do to an hour's points, and what can be farmed?",
  needs: ["length-ridge"],

  async measure(lab, { games, climbs, exponents, ceilings, groups }: Options) {
    const model = lab.read<FittedModel>("length-ridge", "model");
    const data = assembleScoreData(model, lab.decisions);
    const { effort: decided, achievements } = data.decisions;
    const prepare = (played: PlayedDice) => scorable(played, data, lab.decisions);
    const start = freeGameWith(lab.decisions.freeGame);
    const [usual, ...singles] =
      (await playSettings(lab, [start, ...singleChanges(diceSubject(lab))], "calibration", games))
        .map(
          prepare,
        );
    const mixes = (await playMixes(lab, UNSEEN_MIXES)).map(prepare);
    const searches = GREEDS.map((greed) => ({
      trial: farmTrial,
      params: { model, start, players: calibrationPlayers(lab.decisions.freeGame), greed },
      seeds: "farms",
      count: climbs,
    }));
    const found = (await lab.play(searches)).flat();
    const climbed = (await playSettings(lab, found, "farms-judged", UNSEEN_MIXES.games)).map(
      prepare,
    );
    const winnable = mixes.filter(({ tally }) => tally.wins >= LEAST_GAMES_FOR_LENGTH);
    const groupOf = (lengthRatio: number) => groups.findLastIndex((least) => lengthRatio >= least);

    function judge(effort: Effort) {
      const rows = winnable.map(({ name, stake, tally, under }) => ({
        name,
        group: groupOf(stake.lengthRatio),
        rounds: tally.winRounds.mean(),
        ...under(effort),
      }));
      const usualHour = usual.under(effort).hourOfWins;
      const estimate = bootstrap([rows], ([sample]) => {
        const hours = sample.map(({ hourOfWins }) => hourOfWins / usualHour);
        const trend = linearRegression(
          sample.map(({ rounds }, i) => [Math.log(rounds), Math.log(hours[i])]),
        );
        const medianOf = (values: number[]) => values.length > 0 ? quantile(values, 0.5) : NaN;
        return {
          doubling: 2 ** trend.m,
          spread: quantile(hours, 0.9) / quantile(hours, 0.1),
          byGroup: groups.map((_, group) =>
            medianOf(hours.filter((_, i) => sample[i].group === group))
          ),
        };
      });
      const factors = mixes.map(({ stake }) => effortFactor(stake.lengthRatio, effort));
      const ranked = [...singles, ...mixes, ...climbed].map((setting) => ({
        setting,
        hour: setting.searchedHour(effort),
      }))
        .sort((a, b) => b.hour - a.hour).map(({ setting }) => setting);
      return {
        effort,
        rows,
        doubling: estimate(({ doubling }) => doubling),
        spread: estimate(({ spread }) => spread),
        byGroup: groups.map((_, group) => estimate(({ byGroup }) => byGroup[group])),
        clearing: achievements.map((score) => percentOf(rows, ({ winScore }) => winScore >= score)),
        atFloor: factors.filter((factor) => factor === effort.least).length,
        atCeiling: factors.filter((factor) => factor === effort.most).length,
        topScore: Math.max(...rows.map(({ winScore }) => winScore)),
        ranked,
        bestHour: ranked[0].confirmedHour(effort),
      };
    }

    const tried = [...new Set([...exponents, decided.exponent])].sort((a, b) => a - b);
    const byExponent = tried.map((exponent) => judge({ ...decided, exponent }));
    return {
      data,
      usual,
      singles,
      climbed,
      mixes: mixes.length,
      cappedPercent: 100 * mean(mixes.map(({ tally }) => tally.capped / tally.games)),
      byExponent,
      decided: byExponent[tried.indexOf(decided.exponent)],
      byCeiling: ceilings.map((most) => judge({ ...decided, most })),
    };
  },
});
