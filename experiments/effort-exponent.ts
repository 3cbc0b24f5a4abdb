import { linearRegression, mean, quantile } from "simple-statistics";
import type { Decisions } from "../lib/decisions/schema.ts";
import { isWon, type PlayedFacts } from "../lib/game/facts.ts";
import { type Prices, requirePrices } from "../lib/game/prices.ts";
import { effortFactor, scoreWin, stakeIn } from "../lib/game/score.ts";
import { makeWords } from "../lib/game/settings.ts";
import type { FittedModel } from "../lib/game/settings_model.ts";
import { Tally } from "../lib/game/tally.ts";
import { defineExperiment, Unmeasurable } from "../lib/lab/experiment.ts";
import { readSubject, type Subject } from "../lib/lab/subject.ts";
import { seedSet } from "../lib/stats/hash.ts";
import { bootstrap, percentOf } from "../lib/stats/mod.ts";
import { LEAST_GAMES_FOR_LENGTH } from "../lib/tools/calibration/accuracy.ts";
import { climb } from "../lib/tools/calibration/climb.ts";
import {
  playEach,
  type PlayedSetting,
  playMixes,
  singleChanges,
} from "../lib/tools/calibration/testbed.ts";
import { requireChoice, scoreTestbed, unseenMixes } from "./support/score_games.ts";

type Effort = Decisions["score"]["effort"];

interface Options {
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
function summarise(games: PlayedFacts[], minutesOf: (game: PlayedFacts) => number) {
  const wins = [false, true].map((onPoints) => ({
    onPoints,
    lengths: new Tally(games.filter((game) => Boolean(game.onPoints) === onPoints)).winRounds,
  }));
  const hoursOf = (some: PlayedFacts[]) =>
    some.reduce((sum, game) => sum + minutesOf(game), 0) / 60;
  return {
    tally: new Tally(games),
    wins,
    hours: hoursOf(games),
    winHours: hoursOf(games.filter(isWon)),
  };
}

/** A setting that can be scored under any effort rule. The players' games are pooled. */
export function scorable(
  { settings, byPlayer }: PlayedSetting<PlayedFacts>,
  data: Prices,
  subject: Subject,
) {
  const stake = stakeIn(subject.space, data, settings), scenario = subject.scenario(settings);
  const minutesOf = (game: PlayedFacts) => subject.game.minutes(scenario, game);
  const words = makeWords(subject.space.table, settings);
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
    words,
    name: words || "the standard game",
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
  work: { games: 150_000, least: 1000 },

  async measure(lab, { climbs, exponents, ceilings, groups }: Options) {
    const subject = await readSubject(lab), testbed = scoreTestbed(subject);
    requireChoice(testbed);
    const model = lab.read<FittedModel>("length-ridge", "model");
    const data = requirePrices(subject.sources.scoreData(subject.game.name));
    const { effort: decided, achievements } = data.decisions;
    const prepare = (played: PlayedSetting<PlayedFacts>[]) =>
      played.map((one) => scorable(one, data, subject));
    const alone = [subject.freeGame, ...singleChanges(testbed)], unseen = unseenMixes(subject);
    const [usual, ...singles] = prepare(
      await playEach(lab, testbed, alone, "calibration", testbed.gamesAlone),
    );
    const mixes = prepare(await playMixes(lab, testbed, unseen));
    const isWinnable = ({ tally }: typeof usual) => tally.wins >= LEAST_GAMES_FOR_LENGTH;
    const winnable = mixes.filter(isWinnable);
    if (!isWinnable(usual) || winnable.length < 2) {
      throw new Unmeasurable(
        `Too few games of ${testbed.name} were won to say what an hour of wins scores. Choose a ` +
          "stronger player, easier defaults or a larger sample.",
      );
    }
    const seedAt = seedSet(lab.decisions.rootSeed, "farms");
    const climbers = GREEDS.flatMap((greed) =>
      Array.from({ length: subject.sized(climbs, 1) }, (_, i) => ({ greed, seed: seedAt(i) }))
    );
    const found = await climb(lab, testbed, model, climbers);
    const climbed = prepare(await playEach(lab, testbed, found, "farms-judged", unseen.games));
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
          doubling: sample.some(({ rounds }) => rounds !== sample[0].rounds) ? 2 ** trend.m : NaN,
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
      subject,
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
