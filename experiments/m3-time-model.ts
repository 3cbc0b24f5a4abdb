import { mean } from "simple-statistics";
import type { TimeDecisions } from "../lib/game/decisions.ts";
import { defineExperiment } from "../lib/lab/experiment.ts";
import { readSubject } from "../lib/lab/subject.ts";
import { payOfWin, perHour, principalitiesTariff } from "../lib/pay/mod.ts";
import { bootstrap } from "../lib/stats/mod.ts";
import {
  fitMinutes,
  groupsOf,
  LEAST_GAMES,
  type TimedGame,
} from "../lib/tools/people/timed_game.ts";
import { type MeanGame, scorer, usualCount } from "./support/standard_games.ts";
import { type FiledGame, payFiled, proposeProfiles } from "./support/tester_profiles.ts";

interface Options {
  games: TimedGame[];
  /** Time models to try in place of the decided one. */
  models: TimeDecisions[];
}

export default defineExperiment({
  url: import.meta.url,
  question: "How long does a round take a person, and how much do the conclusions depend on it?",
  needs: ["length-ridge", "m4-pay-by-rounds"],

  async measure(lab, { games, models }: Options) {
    const { pay: rules, time } = lab.decisions;
    const subject = await readSubject(lab);
    const meanGames = lab.read<MeanGame[]>("m4-pay-by-rounds", "mean-games");
    const counts = meanGames.map(({ players }) => players), usual = usualCount(subject);
    const scorers = new Map(counts.map((players) => [players, scorer(subject, players)]));

    // A person's game is priced as the subject's standard game, if that can have as many players.
    const filed = games.filter((game): game is FiledGame =>
      scorers.has(game.players!) && game.won !== undefined && !game.isFreeGame
    );
    const paid = await payFiled(lab, subject, filed);
    const priced = {
      score: filed.map(({ players, won, rounds, minutes }) => (
        { minutes, xp: won ? scorers.get(players)!(rounds) : 0 }
      )),
      rounds: filed.map(({ players, won, rounds: turns, minutes }) => (
        { minutes, xp: won ? payOfWin({ turns }, principalitiesTariff(players, rules), rules) : 0 }
      )),
      rule: [...paid.values()].flat().map(({ xp, minutes }) => (
        { xp, minutes: minutes - time.minutesPerGame }
      )),
    };
    const hourOf = (all: { xp: number; minutes: number }[], menuMinutes: number) =>
      all.length < LEAST_GAMES
        ? undefined
        : bootstrap([all], ([sample]) =>
          60 * mean(sample.map(({ xp }) => xp)) /
          (menuMinutes + mean(sample.map(({ minutes }) => minutes))))((hour) => hour);

    function conclusionsUnder(model: TimeDecisions) {
      const hours = (rule: "score" | "pay") =>
        meanGames.map((game) => perHour(game[rule], game.rounds, model));
      function fewestOverMost(rule: "score" | "pay") {
        const [fewest, ...others] = hours(rule), most = others.at(-1);
        return most ? fewest / most : undefined;
      }
      return {
        ...model,
        byScore: fewestOverMost("score"),
        byRounds: fewestOverMost("pay"),
        usualHour: hours("pay")[counts.indexOf(usual)],
      };
    }

    return {
      subject,
      players: { fewest: counts[0], usual, most: counts.at(-1)! },
      fits: groupsOf(games).flatMap(({ name, games }) =>
        (["round", "attack"] as const).map((per) => {
          const fit = fitMinutes(games, `${per}s`), hasLine = typeof fit !== "string";
          const { intercept, slope, r2 } = hasLine ? fit : {};
          return { group: name, per, intercept, slope, r2, problem: hasLine ? undefined : fit };
        })
      ),
      hours: Object.entries(priced).map(([paidBy, all]) => ({
        paidBy,
        games: all.length,
        active: hourOf(all, 0),
        withMenus: hourOf(all, time.minutesPerGame),
      })),
      proposals: await proposeProfiles(lab, subject, filed, paid),
      decided: conclusionsUnder(time),
      varied: models.map(conclusionsUnder),
    };
  },
});
