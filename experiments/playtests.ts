import { DICE_GAME } from "../lib/dice/game.ts";
import { BOTS, makeSettings, type Settings } from "../lib/dice/mod.ts";
import { defineExperiment } from "../lib/lab/experiment.ts";
import { Histogram, proportion, scale } from "../lib/stats/mod.ts";
import {
  type FiledRecord,
  judge,
  type PersonsGame,
  resultsByPerson,
} from "../lib/tools/people/comparison.ts";
import { overridesLine, type PriceTestOptions, testPrices } from "../lib/tools/people/prices.ts";
import { diceGame, Tally } from "../lib/trials/mod.ts";
import { dicePrices } from "./support/dice_prices.ts";
import { pricedGames } from "./support/priced_games.ts";

interface Options extends PriceTestOptions {
  records: FiledRecord[];
  /** From records and histories alike. */
  outcomes: PersonsGame<Settings>[];
  /** For each setting and bot. */
  games: number;
}

/** The stacker differs from level 2 only where it may place its dice. */
function botsFor({ placement }: Settings): (keyof typeof BOTS)[] {
  return placement === "manual" ? ["level2", "level3", "stacker"] : ["level2", "level3"];
}

const nameOf = (settings: Settings) => makeSettings(settings) || "the defaults";

function winsOf(winRounds: Histogram, games: number) {
  return {
    winRate: games > 0 ? scale(proportion(winRounds.total, games), 100) : undefined,
    meanWin: winRounds.total > 0 ? winRounds.mean() : undefined,
  };
}

export default defineExperiment({
  url: import.meta.url,
  question: "Where do people do far better than the bots?",
  needs: ["length-ridge"],

  async measure(lab, { records, outcomes, games, falseFlagChance, tolerance }: Options) {
    const { data, isShipped } = await dicePrices(lab);
    const priced = pricedGames(outcomes, data);
    const prices = testPrices(priced, data, { falseFlagChance, tolerance });

    const results = resultsByPerson(DICE_GAME, records);
    const played = new Map(results.map(({ settings }) => [nameOf(settings), settings]));
    const seats = [...played].flatMap(([setting, settings]) =>
      botsFor(settings).map((bot) => ({ setting, settings, bot, tally: new Tally() }))
    );
    const { measuringCap } = lab.decisions;
    await lab.fold(
      seats.map(({ settings, bot }) => ({
        trial: diceGame,
        params: { settings, player: BOTS[bot], measuringCap },
        seeds: "playtests",
        count: games,
      })),
      (facts, job) => seats[job].tally.add(facts),
    );

    const bots = seats.map(({ setting, bot, tally: { games, wins, capped, winRounds } }) => (
      { setting, bot, games, wins, capped, ...winsOf(winRounds, games) }
    ));

    const tests = results.filter(({ maps }) => maps > 0).length;
    const people = results.map((result) => {
      const setting = nameOf(result.settings), lengths = new Histogram();
      for (const rounds of result.winRounds) lengths.add(rounds);
      const best = bots.filter((row) => row.setting === setting)
        .reduce((a, b) => b.wins > a.wins ? b : a);
      const verdict = judge(result, proportion(best.wins, best.games), { falseFlagChance, tests });
      return { ...result, setting, best, ...winsOf(lengths, result.games), ...verdict };
    });
    return {
      people,
      bots,
      priced: priced.length,
      prices,
      overrides: overridesLine(prices, data),
      data,
      isShipped,
    };
  },
});
