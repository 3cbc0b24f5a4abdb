import { mean, sum } from "simple-statistics";
import { PLAYER_COUNTS, principalities } from "../lib/dice/named_settings.ts";
import type { GameFacts } from "../lib/dice/play.ts";
import { GAMES } from "../lib/games.ts";
import { defineExperiment, type Lab } from "../lib/lab/experiment.ts";
import { readPayRule } from "../lib/lab/pay_rules.ts";
import { labSources } from "../lib/lab/subject.ts";
import { earningsOf } from "../lib/pay/earnings.ts";
import {
  decidedFor,
  payOfWin,
  perHour,
  principalitiesTariff,
  type Tariff,
} from "../lib/pay/mod.ts";
import { deriveTariffs, hourOf } from "../lib/pay/tariffs.ts";
import { seedSet } from "../lib/stats/hash.ts";
import { bootstrap } from "../lib/stats/mod.ts";
import { Tally } from "../lib/trials/mod.ts";
import { type MeanGame, principalitiesJob, scorer } from "./support/principalities_games.ts";

/** The other counts are set to earn what this one does at its decided multiplier. */
const REFERENCE = PLAYER_COUNTS.indexOf(4);

const CONFIRMATION = "m4-confirmation";

/** The games of each number of players, each with its XP under a pay rule. */
async function paidUnder(lab: Lab, rule: string, samples: GameFacts[][]) {
  const { decisions } = lab, seedAt = seedSet(decisions.rootSeed, CONFIRMATION), [dice] = GAMES;
  const sources = { ...labSources(lab), payRule: () => readPayRule(rule) };
  const claims = samples.map((sample, i) => ({
    scenario: { settings: principalities(PLAYER_COUNTS[i]), player: dice.usualPlayer, sources },
    games: sample.map((game, at) => Object.assign(game, { seed: seedAt(at), xp: 0 })),
  }));
  const earned = await earningsOf(lab, dice, claims);
  return claims.map(({ games }, i) =>
    games.map((game, at) => Object.assign(game, { xp: earned[i][at].xp }))
  );
}

export default defineExperiment({
  url: import.meta.url,
  question: "Which multipliers and caps make an hour pay the same, and what moves in the economy?",
  needs: ["length-ridge"],

  async measure(lab, { games, rule }: { games: number; rule?: string }) {
    const { pay: rules, time } = lab.decisions;
    const scorers = PLAYER_COUNTS.map((players) => scorer(lab, players));
    const play = (seeds: string) =>
      lab.play(PLAYER_COUNTS.map((players) => principalitiesJob(lab, players, seeds, games)));
    const payer = (tariff: Tariff) => (turns: number) => payOfWin({ turns }, tariff, rules);
    const decided = PLAYER_COUNTS.map((players) => principalitiesTariff(players, rules));

    const reference = { place: REFERENCE, multiplier: decided[REFERENCE].multiplier };
    const table = deriveTariffs(await play("m1"), reference, lab.decisions);
    const multipliers = table.map(({ multiplier }) => multiplier);
    const derived = table.map(({ tariff }, i) => tariff ?? decided[i]);

    // Everything below is measured on games that had no part in deriving the table.
    const samples = await paidUnder(lab, rule ?? rules.rule, await play(CONFIRMATION));
    const summarise = (resampled: typeof samples) =>
      resampled.map((sample, i) => {
        const tally = new Tally(sample), { winRounds } = tally;
        const under = (payOf: (rounds: number) => number) => ({
          win: winRounds.mean(payOf),
          game: winRounds.sum(payOf) / tally.games,
          hour: hourOf(tally, payOf, time),
        });
        let xp = 0;
        for (const game of sample) xp += game.xp;
        const meanPay = xp / tally.games, byTable = winRounds.mean(payer(decided[i]));
        const byRules = {
          score: under(scorers[i]),
          decided: {
            win: xp / tally.wins,
            game: meanPay,
            hour: perHour(meanPay, tally.rounds.mean(), time),
          },
          derived: under(payer(derived[i])),
        };
        return {
          ...byRules,
          capped: tally.capped,
          rounds: tally.rounds.mean(),
          hourOfWins: perHour(byRules.decided.win, winRounds.mean(), time),
          winsCut: 100 * winRounds.mean((rounds) => Number(rounds > decided[i].cap)),
          payCut: 100 *
            (1 - byTable / winRounds.mean(payer({ ...decided[i], cap: Infinity }))),
        };
      });
    const estimate = bootstrap(samples, summarise), exact = summarise(samples);

    const shares = PLAYER_COUNTS.map((players) => decidedFor(players, rules).shareOfPlay);
    const byRule = (["score", "decided", "derived"] as const).map((rule) => ({
      rule,
      mix: estimate((all) => sum(all.map((count, i) => shares[i] * count[rule].win)) / sum(shares)),
      largestGap: estimate((all) => {
        const hours = all.map((count) => count[rule].hour);
        return 100 * Math.max(...hours.map((hour) => Math.abs(hour / mean(hours) - 1)));
      }),
    }));
    return {
      games: samples[0].length,
      counts: PLAYER_COUNTS.map((players, i) => ({
        players,
        decided: decided[i],
        derived: derived[i],
        multiplier: multipliers[i],
        share: shares[i] / sum(shares),
        capped: exact[i].capped,
        medianWin: new Tally(samples[i]).winRoundsAt(0.5),
        scoreWin: estimate((all) => all[i].score.win),
        scoreHour: estimate((all) => all[i].score.hour),
        decidedWin: estimate((all) => all[i].decided.win),
        decidedHour: estimate((all) => all[i].decided.hour),
        derivedWin: estimate((all) => all[i].derived.win),
        derivedHour: estimate((all) => all[i].derived.hour),
        winsCut: estimate((all) => all[i].winsCut),
        payCut: estimate((all) => all[i].payCut),
      })),
      rules: byRule,
      overall: {
        duelOverEight: estimate((all) => all[0].score.hour / all.at(-1)!.score.hour),
        winsCut: estimate((all) => mean(all.map(({ winsCut }) => winsCut))),
        payCut: estimate((all) => mean(all.map(({ payCut }) => payCut))),
        hourOfWins: estimate((all) => all[REFERENCE].hourOfWins),
      },
      meanGames: exact.map(({ rounds, score, decided }, i): MeanGame => ({
        players: PLAYER_COUNTS[i],
        rounds,
        score: score.game,
        pay: decided.game,
      })),
    };
  },
});
