import { logit } from "simple-statistics";
import { DICE_GAME } from "../lib/dice/game.ts";
import { DEFAULT_SETTINGS, type Settings } from "../lib/dice/settings.ts";
import { DICE_SPACE, predictSetting, SETTING_VALUES } from "../lib/dice/named_settings.ts";
import type { PlayedFacts } from "../lib/game/facts.ts";
import recordTrial from "../lib/game/record_trial.ts";
import { playersIn, pointsBetween, type PointScale } from "../lib/game/settings_model.ts";
import { defineExperiment } from "../lib/lab/experiment.ts";
import { labSources } from "../lib/lab/subject.ts";
import { type Estimate, proportion, scale, Z_95 } from "../lib/stats/estimate.ts";
import { seedSet } from "../lib/stats/hash.ts";
import { dicePrices } from "./support/dice_prices.ts";
import { seedsOf, standardSeeds } from "../lib/lab/profiles.ts";

interface Options {
  /** The bot that stands for a good player. */
  player: string;
  /** On the default settings. */
  usualGames: number;
  /** Each step brings the values that look most wrong so far up to so many games. */
  screen: { values: number; games: number }[];
  /** The same, on new seeds. */
  confirm: { values: number; games: number };
  /** A gap of this many points is far. */
  far: number;
  /** Values that take too long: these, and any whose games last this many times the usual rounds. */
  skipped: { words: string[]; length: number };
}

const CONFIRMATION = "skill-confirmation";

/** A game that the lab had to stop is not won. */
const isWon = ({ outcome, capped }: PlayedFacts) => outcome === "win" && !capped;
const shareWon = (games: PlayedFacts[]) => proportion(games.filter(isWon).length, games.length);

/** The chance that a price promises to someone who has this one without the value. */
function chanceAt(usual: number, price: number, scale: PointScale): number {
  const { leastChance, mostChance, logOddsPerPoint } = scale;
  const clamped = (chance: number) => Math.min(mostChance, Math.max(leastChance, chance));
  return clamped(1 / (1 + Math.exp(price * logOddsPerPoint - logit(clamped(usual)))));
}

/**
 * How many points harder a value is than its price promises. Its margins come from the ends of both
 * shares' Wilson intervals, which unlike a bootstrap hold where every game is won.
 */
export function gapOf(usual: Estimate, wins: Estimate, price: number, scale: PointScale): Estimate {
  const at = (usual: number, wins: number) =>
    pointsBetween(chanceAt(usual, price, scale), wins, scale);
  const value = at(usual.value, wins.value);
  const margin = (usualEnd: number, winsEnd: number) =>
    Math.hypot(at(usualEnd, wins.value) - value, at(usual.value, winsEnd) - value);
  const low = value - margin(usual.interval[0], wins.interval[1]);
  const high = value + margin(usual.interval[1], wins.interval[0]);
  const standardError = (high - low) / 2 / Z_95;
  return { value, standardError, interval: [low, high], sampleSize: wins.sampleSize };
}

/** How much better the games fit their own share of wins than the promised one, as a log-likelihood. */
function surpriseOf({ value: share, sampleSize }: Estimate, promised: number): number {
  const part = (seen: number, due: number) => seen && seen * Math.log(seen / due);
  return sampleSize * (part(share, promised) + part(1 - share, 1 - promised));
}

export default defineExperiment({
  url: import.meta.url,
  question: "Which prices are wrong for a good player?",
  needs: ["length-ridge"],

  async measure(lab, { player, usualGames, screen, confirm, far, skipped }: Options) {
    const { score, measuringCap, rootSeed } = lab.decisions, sources = labSources(lab);
    const { data, isShipped } = await dicePrices(lab);
    // The free game's larger map takes the expert ten times as long.
    const usual = DEFAULT_SETTINGS;
    const jobOn = (settings: Settings) => DICE_GAME.job({ settings, player, sources });
    const play = (all: { settings: Settings }[], seeds: string, count: number) =>
      lab.play(all.map(({ settings }) => ({ ...jobOn(settings), seeds, count })));

    // These are a profile's games too, so the cache plays them once.
    const shared = seedsOf(standardSeeds(playersIn(usual)), player);
    const [reference] = await play([{ settings: usual }], shared, usualGames);
    const usualWins = shareWon(reference), base = predictSetting(data, usual, measuringCap);
    const values = SETTING_VALUES.filter(({ name, value }) => usual[name] !== value).map((one) => {
      const settings = { ...usual, ...DICE_SPACE.needs?.[one.name], [one.name]: one.value };
      const { points, rounds } = predictSetting(data, settings, measuringCap);
      const price = points - base.points, promised = chanceAt(usualWins.value, price, score);
      const isSlow = skipped.words.includes(one.word) || rounds > skipped.length * base.rounds;
      return { word: one.word, settings, price, promised, isSlow, games: [] as PlayedFacts[] };
    });

    const tried = values.filter(({ isSlow }) => !isSlow);
    const surprise = ({ games, promised }: (typeof tried)[number]) =>
      games.length && surpriseOf(shareWon(games), promised);
    const mostWrong = (count: number) =>
      tried.toSorted((a, b) => surprise(b) - surprise(a)).slice(0, count);
    for (const step of screen) {
      const open = mostWrong(step.values), played = await play(open, "skill-screen", step.games);
      open.forEach((value, i) => value.games = played[i]);
    }

    const chosen = mostWrong(confirm.values);
    const confirmed = await play(chosen, CONFIRMATION, confirm.games);
    const suspects = chosen.map(({ word, settings, price, promised }, i) => {
      const wins = shareWon(confirmed[i]), gap = gapOf(usualWins, wins, price, score);
      const [low, high] = gap.interval, points = Math.max(1, score.base + base.points + price);
      return {
        word,
        settings,
        price,
        promised: 100 * promised,
        wins: scale(wins, 100),
        gap,
        isClamped: wins.value >= score.mostChance || promised >= score.mostChance,
        isFar: Math.abs(gap.value) >= far && low * high > 0,
        override: Math.round(data.values[word].points + gap.value),
        /** What a win should score, over what it does. */
        due: {
          ...gap,
          value: Math.max(0, 1 + gap.value / points),
          standardError: gap.standardError / points,
          interval: [1 + low / points, 1 + high / points],
        } as Estimate,
        firstWin: confirmed[i].findIndex(isWon),
      };
    }).sort((a, b) => Math.abs(b.gap.value) - Math.abs(a.gap.value));

    const finds = suspects.filter(({ isFar }) => isFar);
    const won = finds.filter(({ firstWin }) => firstWin >= 0);
    const records = await lab.play(won.map(({ settings, firstWin }) => {
      const seeds = [seedSet(rootSeed, CONFIRMATION)(firstWin)];
      return { ...jobOn(settings), trial: recordTrial, seeds, count: 1 };
    }));
    return {
      isShipped,
      usualWins: scale(usualWins, 100),
      skipped: values.filter(({ isSlow }) => isSlow).map(({ word }) => word),
      screen: mostWrong(Infinity).map(({ word, price, promised, games }) => ({
        word,
        price,
        promised: 100 * promised,
        wins: scale(shareWon(games), 100),
        capped: games.filter(({ capped }) => capped).length,
      })),
      suspects,
      finds,
      records: won.map(({ word }, i) => ({ word, record: records[i][0] })),
    };
  },
});
