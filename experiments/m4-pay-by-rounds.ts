import { mean, sum } from "simple-statistics";
import { isWon, type PlayedFacts } from "../lib/game/facts.ts";
import { playersIn } from "../lib/game/settings_model.ts";
import { defineExperiment, type Lab } from "../lib/lab/experiment.ts";
import { readPayRule } from "../lib/lab/pay_rules.ts";
import { readSubject, type Subject } from "../lib/lab/subject.ts";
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
import { bootstrap, type Estimate, percentOf } from "../lib/stats/mod.ts";
import { Tally } from "../lib/trials/mod.ts";
import { hourIn, paidProfiles } from "./support/profile_games.ts";
import { type MeanGame, paidCounts, scorer, usualCount } from "./support/standard_games.ts";

const CONFIRMATION = "m4-confirmation";

/** With eight players, that is about 50 wins. */
const LEAST_GAMES = 400;

/** To choose a table by, each multiplier must be known to within this many percent. */
export const MOST_MARGIN = 5;

/** Half the width of the 95% interval, in percent of the value. */
const marginOf = ({ value, interval: [, high] }: Estimate) => 100 * (high / value - 1);

/** The games of each number of players, each with its XP under a pay rule. */
async function paidUnder(lab: Lab, subject: Subject, rule: string, samples: PlayedFacts[][]) {
  const seedAt = seedSet(lab.decisions.rootSeed, CONFIRMATION);
  const sources = { ...subject.sources, payRule: () => readPayRule(rule) };
  const claims = paidCounts(subject).map((players, i) => ({
    scenario: subject.scenario(subject.standard(players), { sources }),
    games: samples[i].map((game, at) => Object.assign(game, { seed: seedAt(at), xp: 0 })),
  }));
  const earned = await earningsOf(lab, subject.game, claims);
  return claims.map(({ games }, i) =>
    games.map((game, at) => Object.assign(game, { xp: earned[i][at].xp }))
  );
}

/** What each kind of player earns over the usual mix, and with each number of players. */
async function profileHours(lab: Lab, subject: Subject, rule: string) {
  return (await paidProfiles(lab, subject, await readPayRule(rule))).map((
    { games, ...profile },
  ) => ({
    ...profile,
    wins: profile.missing ? undefined : percentOf(games, ({ game }) => isWon(game)),
    byScore: hourIn(games, "score"),
    byRounds: hourIn(games),
    counts: paidCounts(subject).map((players) => (
      { players, hour: hourIn(games.filter(({ settings }) => playersIn(settings) === players)) }
    )),
  }));
}

export default defineExperiment({
  url: import.meta.url,
  question: "Which multipliers and caps make an hour pay the same, and what moves in the economy?",
  needs: ["length-ridge"],
  work: { games: 750_000, least: 6500 },

  async measure(lab, { games, rule }: { games: number; rule?: string }) {
    const { pay: rules, time } = lab.decisions;
    const subject = await readSubject(lab), counts = paidCounts(subject);
    const scorers = counts.map((players) => scorer(subject, players));
    const count = subject.sized(games, LEAST_GAMES);
    const play = (seeds: string) =>
      lab.play(counts.map((players) => subject.job(subject.standard(players), seeds, count)));
    const payer = (tariff?: Tariff) => (turns: number) =>
      tariff ? payOfWin({ turns }, tariff, rules) : NaN;
    const decided = counts.map((players) => principalitiesTariff(players, rules));

    // The other counts are set to earn what this one does at its decided multiplier.
    const place = counts.indexOf(usualCount(subject));
    const reference = { place, multiplier: decided[place].multiplier };
    const table = deriveTariffs(await play("m1"), reference, lab.decisions);
    const multipliers = table.map(({ multiplier }) => multiplier);
    const derived = table.map(({ tariff }) => tariff);
    const margin = multipliers.every((multiplier) => multiplier !== undefined)
      ? Math.max(...multipliers.map(marginOf))
      : undefined;
    const isFirm = margin !== undefined && margin <= MOST_MARGIN, hasSeveral = counts.length > 1;

    // Everything below is measured on games that had no part in deriving the table.
    const samples = await paidUnder(lab, subject, rule ?? rules.rule, await play(CONFIRMATION));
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

    const shares = counts.map((players) => decidedFor(players, rules).shareOfPlay);
    const byRule = (["score", "decided", "derived"] as const).map((rule) => ({
      rule,
      mix: estimate((all) => sum(all.map((count, i) => shares[i] * count[rule].win)) / sum(shares)),
      // The largest of several noisy gaps is mostly noise.
      largestGap: !isFirm || !hasSeveral ? undefined : estimate((all) => {
        const hours = all.map((count) => count[rule].hour);
        return 100 * Math.max(...hours.map((hour) => Math.abs(hour / mean(hours) - 1)));
      }),
    }));
    return {
      subject,
      games: samples[0].length,
      /** That of the least certain multiplier, and whether it is small enough to choose a table by. */
      margin,
      isFirm,
      counts: counts.map((players, i) => ({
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
        derivedHour: derived[i] && estimate((all) => all[i].derived.hour),
        winsCut: estimate((all) => all[i].winsCut),
        payCut: estimate((all) => all[i].payCut),
      })),
      rules: byRule,
      profiles: await profileHours(lab, subject, rule ?? rules.rule),
      overall: {
        players: counts[place],
        fewestOverMost: hasSeveral
          ? estimate((all) => all[0].score.hour / all.at(-1)!.score.hour)
          : undefined,
        winsCut: estimate((all) => mean(all.map(({ winsCut }) => winsCut))),
        payCut: estimate((all) => mean(all.map(({ payCut }) => payCut))),
        hourOfWins: estimate((all) => all[place].hourOfWins),
      },
      meanGames: exact.map(({ rounds, score, decided }, i): MeanGame => ({
        players: counts[i],
        rounds,
        score: score.game,
        pay: decided.game,
      })),
    };
  },
});
