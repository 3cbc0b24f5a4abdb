import { mean } from "simple-statistics";
import type { TimeDecisions } from "../lib/game/decisions.ts";
import { PLAYER_COUNTS } from "../lib/dice/named_settings.ts";
import { defineExperiment } from "../lib/lab/experiment.ts";
import { payOfWin, perHour, principalitiesTariff } from "../lib/pay/mod.ts";
import { bootstrap } from "../lib/stats/mod.ts";
import {
  fitMinutes,
  groupsOf,
  LEAST_GAMES,
  type TimedGame,
} from "../lib/tools/people/timed_game.ts";
import { type MeanGame, scorer } from "./support/principalities_games.ts";

interface Options {
  games: TimedGame[];
  /** Time models to try in place of the decided one. */
  models: TimeDecisions[];
}

export default defineExperiment({
  url: import.meta.url,
  question: "How long does a round take a person, and how much do the conclusions depend on it?",
  needs: ["length-ridge", "m4-pay-by-rounds"],

  measure(lab, { games, models }: Options) {
    const { pay: rules, time } = lab.decisions;
    const scorers = new Map(PLAYER_COUNTS.map((players) => [players, scorer(lab, players)]));
    const meanGames = lab.read<MeanGame[]>("m4-pay-by-rounds", "mean-games");

    const priced = games.flatMap(({ players, won, rounds, minutes, isFreeGame }) =>
      players === undefined || won === undefined || isFreeGame ? [] : {
        minutes,
        score: won ? scorers.get(players)!(rounds) : 0,
        pay: won ? payOfWin({ turns: rounds }, principalitiesTariff(players, rules), rules) : 0,
      }
    );
    const hourOf = (rule: "score" | "pay", menuMinutes: number) =>
      priced.length < LEAST_GAMES
        ? undefined
        : bootstrap([priced], ([sample]) =>
          60 * mean(sample.map((game) => game[rule])) /
          (menuMinutes + mean(sample.map(({ minutes }) => minutes))))((hour) => hour);

    function conclusionsUnder(model: TimeDecisions) {
      const hours = (rule: "score" | "pay") =>
        meanGames.map((game) => perHour(game[rule], game.rounds, model));
      const duelOverEight = (rule: "score" | "pay") => hours(rule)[0] / hours(rule).at(-1)!;
      return {
        ...model,
        byScore: duelOverEight("score"),
        byRounds: duelOverEight("pay"),
        hourOfFour: hours("pay")[2],
      };
    }

    return {
      fits: groupsOf(games).flatMap(({ name, games }) =>
        (["round", "attack"] as const).map((per) => {
          const fit = fitMinutes(games, `${per}s`), hasLine = typeof fit !== "string";
          const { intercept, slope, r2 } = hasLine ? fit : {};
          return { group: name, per, intercept, slope, r2, problem: hasLine ? undefined : fit };
        })
      ),
      hours: (["score", "pay"] as const).map((rule) => ({
        paidBy: rule === "pay" ? "rounds" : rule,
        games: priced.length,
        active: hourOf(rule, 0),
        withMenus: hourOf(rule, time.minutesPerGame),
      })),
      decided: conclusionsUnder(time),
      varied: models.map(conclusionsUnder),
    };
  },
});
