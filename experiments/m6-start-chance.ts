import { pricingBot } from "../lib/game/tariff.ts";
import { whyNoSteps } from "../lib/game/engine.ts";
import { formatWords } from "../lib/game/settings.ts";
import { type AnySettings, randomMix, withDefaults } from "../lib/game/settings_model.ts";
import { defineExperiment } from "../lib/lab/experiment.ts";
import { readSubject, type Subject } from "../lib/lab/subject.ts";
import { dailyChallenge } from "../lib/pay/mod.ts";
import { seedSet } from "../lib/stats/hash.ts";
import { usualCount } from "./support/standard_games.ts";
import startChanceTrial, { type MapFacts } from "./support/start_chance_trial.ts";

interface Options {
  settings: number;
  /**
   * The maps of each setting. A smaller `subject.sample` does not reduce them, since a setting's
   * noise would then look like a wrong price.
   */
  maps: number;
  /** The maps of the free game's defaults, for the questions about a single setting. */
  defaultMaps: number;
  /** Played on each map. */
  games: number;
  rolloutCounts: number[];
  /** The daily challenges from a date on, and the games on each. */
  daily: { from: string; days: number; games: number };
}

/** Some starts of one setting. */
export interface Starts {
  settings: AnySettings;
  maps: MapFacts[];
}

const NAMED = Object.entries({ "aggression-4": "aggression=4", ally: "alliance=ally" });

/** The floors of a small sample. */
export const LEAST = { settings: 8, defaultMaps: 32, idealMaps: 100, dailyGames: 8 };

/** Random free games by their words, each once. A game with few settings has fewer than are asked for. */
function mixesOf({ space: { table }, freeGame, sources }: Subject, count: number) {
  const DRAWS_FOR_EACH = 20, seedAt = seedSet(sources.decisions.rootSeed, "m6-settings");
  const around = withDefaults(table, freeGame), mixes = new Map<string, AnySettings>();
  for (let i = 0; mixes.size < count && i < DRAWS_FOR_EACH * count; i++) {
    const mix = randomMix(around, seedAt(i));
    mixes.set(formatWords(table, mix) || "the defaults", mix);
  }
  return [...mixes];
}

function whyNoRestarts({ game: { engine } }: Subject): string | undefined {
  if (!engine.hasChance) {
    return `${engine.name} leaves nothing to chance, so all its starts are alike`;
  }
  return whyNoSteps(engine, "keep one start and throw another away");
}

const DAY_MS = 86_400_000;

/** Only the lab's own dice game has them. */
function challengesOf({ isReconstruction, space }: Subject, { from, days }: Options["daily"]) {
  return Array.from({ length: isReconstruction ? days : 0 }, (_, day) => {
    const date = new Date(Date.parse(from) + day * DAY_MS).toISOString().slice(0, 10);
    const { settings, seed } = dailyChallenge(date);
    return { date, name: formatWords(space.table, settings), settings, seed };
  });
}

export default defineExperiment({
  url: import.meta.url,
  question: "Does the start chance price a free game better than its score does?",
  needs: ["length-ridge"],
  work: { games: 470_000, least: 30_000 },

  async measure(lab, options: Options) {
    const subject = await readSubject(lab), rules = lab.decisions.pay;
    const players = usualCount(subject), decided = rules.startChance.rollouts;
    const rolloutCounts = [...new Set([...options.rolloutCounts, decided])].sort((a, b) => a - b);

    /** Each of a list on its own settings and seeds. */
    async function play<Kind extends { settings: AnySettings; seeds: string | number[] }>(
      kinds: Kind[],
      count: number,
      rollouts = rolloutCounts.at(-1)!,
      games = options.games,
    ): Promise<(Kind & Starts)[]> {
      const played = await lab.play(kinds.map(({ settings, seeds }) => {
        const own = subject.game.job(subject.scenario(settings));
        const params = { ...own.params, standIn: pricingBot(subject.game, rules), rollouts, games };
        // A game's patience is for one game, and each seed here plays many.
        const patience = own.patience && own.patience * (rollouts + games);
        return { ...own, trial: startChanceTrial, params, patience, seeds, count };
      }));
      return kinds.map((kind, i) => ({ ...kind, maps: played[i] }));
    }
    const playOne = async (settings: AnySettings, count: number, rollouts?: number) =>
      (await play([{ settings, seeds: "m6" }], count, rollouts))[0];

    const defaultMaps = subject.sized(options.defaultMaps, LEAST.defaultMaps);
    const idealMaps = subject.sized(options.defaultMaps, LEAST.idealMaps);
    const named = [];
    for (const [name, words] of NAMED) {
      const found = subject.freeGameWith(words);
      named.push(
        "missing" in found
          ? { name, missing: found.missing }
          : { name, starts: await playOne(found.settings, Math.ceil(defaultMaps / 4), decided) },
      );
    }
    const mixes = mixesOf(subject, subject.sized(options.settings, LEAST.settings))
      .map(([name, settings], i) => ({ name, settings, seeds: `m6-${i}` }));
    const days = challengesOf(subject, options.daily).map((day) => ({ ...day, seeds: [day.seed] }));
    return {
      subject,
      players,
      rolloutCounts,
      noRestarts: whyNoRestarts(subject),
      standard: await playOne(subject.standard(players), idealMaps, 0),
      free: await playOne(subject.freeGame, defaultMaps),
      named,
      mixes: await play(mixes, options.maps),
      daily: await play(days, 1, decided, subject.sized(options.daily.games, LEAST.dailyGames)),
    };
  },
});
