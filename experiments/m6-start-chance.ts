import { mean, median, rootMeanSquare, sum } from "simple-statistics";
import { pricingBot } from "../lib/game/tariff.ts";
import { whyNoSteps } from "../lib/game/engine.ts";
import { requirePrices } from "../lib/game/prices.ts";
import { scoreWin, stakeIn } from "../lib/game/score.ts";
import { makeWords } from "../lib/game/settings.ts";
import { type AnySettings, randomMix, withDefaults } from "../lib/game/settings_model.ts";
import { defineExperiment, Unmeasurable } from "../lib/lab/experiment.ts";
import { readSubject, type Subject } from "../lib/lab/subject.ts";
import { payOfWin, principalitiesTariff, startChanceTariff } from "../lib/pay/mod.ts";
import { seedSet } from "../lib/stats/hash.ts";
import { bootstrap, type Estimate, percentOf } from "../lib/stats/mod.ts";
import { usualCount } from "./support/standard_games.ts";
import startChanceTrial, { type MapFacts } from "./support/start_chance_trial.ts";

interface Options {
  settings: number;
  /** Of each setting. A smaller sample keeps them all, as a setting's noise would pass for a wrong price. */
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

/** The floors of a small sample. */
const LEAST = { settings: 8, defaultMaps: 32, idealMaps: 100 };

/** How far an hour is from the ideal, given as a multiple of it. */
const errorOf = (ratio: number) => Math.abs(Math.log(ratio));
export const isClose = (ratio: number) => errorOf(ratio) <= Math.log(CLOSE_FACTOR);
const medianError = (ratios: number[]) => Math.exp(median(ratios.map(errorOf)));

function rmsError(ratios: number[]): number {
  // A setting that was never won pays nothing, and has no finite error.
  const errors = ratios.map(errorOf).filter(Number.isFinite);
  return errors.length > 0 ? Math.exp(rootMeanSquare(errors)) : NaN;
}

/** Resampling says little about fewer settings than the floor. */
const overSettings = <Row>(
  rows: Row[],
): (read: (sample: Row[]) => number) => Estimate | undefined =>
  rows.length < LEAST.settings ? () => undefined : bootstrap([rows], ([sample]) => sample);

function accuracyOf(ratios: number[]) {
  const estimate = overSettings(ratios);
  return {
    median: estimate(medianError),
    rms: estimate(rmsError),
    close: percentOf(ratios, isClose),
  };
}

/** Random free games by their words, each once. A game with few settings has fewer than are asked for. */
function mixesOf({ space: { table }, freeGame, sources }: Subject, count: number) {
  const DRAWS_FOR_EACH = 20, seedAt = seedSet(sources.decisions.rootSeed, "m6-settings");
  const around = withDefaults(table, freeGame), mixes = new Map<string, AnySettings>();
  for (let i = 0; mixes.size < count && i < DRAWS_FOR_EACH * count; i++) {
    const mix = randomMix(around, seedAt(i));
    mixes.set(makeWords(table, mix) || "the defaults", mix);
  }
  return [...mixes];
}

function whyNoRestarts({ game: { engine } }: Subject): string | undefined {
  if (!engine.hasChance) {
    return `${engine.name} leaves nothing to chance, so all its starts are alike`;
  }
  return whyNoSteps(engine, "keep one start and throw another away");
}

/** Whether a player keeps a map, given the share of its rollouts that are won. */
type Keeps = (share: number) => boolean;

export default defineExperiment({
  url: import.meta.url,
  question: "Does the start chance price a free game better than its score does?",
  needs: ["length-ridge"],
  work: { games: 400_000, least: 30_000 },

  async measure(lab, options: Options) {
    const subject = await readSubject(lab), { game, space } = subject, rules = lab.decisions.pay;
    const players = usualCount(subject);
    const data = requirePrices(subject.sources.scoreData(game.name));
    const counts = [...new Set([...options.rolloutCounts, rules.startChance.rollouts])]
      .sort((a, b) => a - b);
    const decided = counts.indexOf(rules.startChance.rollouts);

    /** A map's means over its games. `pay` is by each count of rollouts. */
    function summarise(settings: AnySettings, { rollouts, games }: MapFacts) {
      const stake = stakeIn(space, data, settings), scenario = subject.scenario(settings);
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
        minutes: mean(games.map((one) => game.minutes(scenario, one))),
        winRounds: meanOf(({ rounds }) => rounds),
        score: meanOf((win) => scoreWin(stake, win, data.decisions).score),
        // Only the ideal's is read.
        tablePay: paidBy(principalitiesTariff(players, rules)),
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

    function job(
      settings: AnySettings,
      seeds: string,
      count: number,
      rollouts = Math.max(...counts),
    ) {
      const own = subject.job(settings, seeds, count), standIn = pricingBot(game, rules);
      const params = { ...own.params, standIn, rollouts, games: options.games };
      // A game's patience is for one game, and each seed here plays many.
      const patience = own.patience && own.patience * (rollouts + options.games);
      return { ...own, trial: startChanceTrial, params, patience, settings };
    }

    const mixes = mixesOf(subject, subject.sized(options.settings, LEAST.settings));
    const defaultMaps = subject.sized(options.defaultMaps, LEAST.defaultMaps);
    const named = NAMED.map(([name, words]) => ({ name, ...subject.freeGameWith(words) }));
    const playable = named.filter((one) => "settings" in one);
    const jobs = [
      job(subject.standard(players), "m6", subject.sized(options.defaultMaps, LEAST.idealMaps), 0),
      job(subject.freeGame, "m6", defaultMaps),
      ...playable.map(({ settings }) =>
        job(settings, "m6", Math.ceil(defaultMaps / 4), counts[decided])
      ),
      ...mixes.map(([, settings], i) => job(settings, `m6-${i}`, options.maps)),
    ];
    const [standard, usual, ...others] = (await lab.play(jobs)).map((maps, i) =>
      maps.map((map) => summarise(jobs[i].settings, map))
    );
    const namedMaps = new Map(playable.map(({ name }) => [name, others.shift()!]));

    // The ideal is that every setting's hour pays what a standard game's does under the same kind of rule.
    const ideal = {
      pay: hourOf(standard, ({ tablePay }) => tablePay),
      score: hourOf(standard, ({ score }) => score),
    };
    if (!(ideal.pay > 0 && ideal.score > 0)) {
      throw new Unmeasurable(
        `${game.usualPlayer} earned nothing in standard games of ${game.name}, so there is no ideal hour. ` +
          "The first of its bots would need to win some.",
      );
    }
    const rows = others.map((maps, i) => ({
      name: mixes[i][0],
      chance: mean(maps.map(({ chance }) => chance)),
      rounds: mean(maps.map(({ rounds }) => rounds)),
      capped: sum(maps.map(({ capped }) => capped)),
      byScore: hourOf(maps, ({ score }) => score) / ideal.score,
      byChance: counts.map((_, count) => hourOf(maps, ({ pay }) => pay[count]) / ideal.pay),
    }));
    const ofRows = overSettings(rows);
    const ratiosOf = (sample: typeof rows, count: number) =>
      sample.map(({ byChance }) => byChance[count]);

    const ofUsual = bootstrap([usual], ([maps]) => maps);
    const ofBoth = bootstrap([usual, standard.slice(0, usual.length)], (samples) => samples);
    const usualHour = ([free, plain]: MapSummary[][], count: number) =>
      hourOf(free, ({ pay }) => pay[count]) / hourOf(plain, ({ tablePay }) => tablePay);
    const noRestarts = whyNoRestarts(subject);
    /** The hour of a player who keeps only some maps, over that of one who keeps all. */
    function restartGain(maps: MapSummary[], count: number, keeps: Keeps): number {
      if (noRestarts) return NaN;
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
      subject,
      players,
      noRestarts,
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
      named: named.map((one) => {
        const { name } = one;
        if ("missing" in one) {
          return { name, missing: one.missing, winRate: undefined, factor: undefined };
        }
        const estimate = bootstrap([namedMaps.get(name)!], ([sample]) => sample);
        return {
          name,
          winRate: estimate((sample) => 100 * mean(sample.map(({ chance }) => chance))),
          factor: estimate((sample) => perWin(sample, paid) / perWin(usual, paid)),
        };
      }),
    };
  },
});
