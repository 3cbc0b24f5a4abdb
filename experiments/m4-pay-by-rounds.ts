import type { PlayedFacts } from "../lib/game/facts.ts";
import { defineExperiment, type Lab } from "../lib/lab/experiment.ts";
import { readPayRule } from "../lib/lab/pay_rules.ts";
import { readSubject, type Subject } from "../lib/lab/subject.ts";
import { earningsOf } from "../lib/pay/earnings.ts";
import { seedSet } from "../lib/stats/hash.ts";
import { paidProfiles } from "./support/profile_games.ts";
import { paidCounts } from "./support/standard_games.ts";

const CONFIRMATION = "m4-confirmation";

/** With eight players, that is about 50 wins. */
const LEAST_GAMES = 400;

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

export default defineExperiment({
  url: import.meta.url,
  question: "Which multipliers and caps make an hour pay the same, and what moves in the economy?",
  needs: ["length-ridge"],
  work: { games: 750_000, least: 6500 },

  async measure(lab, { games, rule }: { games: number; rule: string }) {
    const subject = await readSubject(lab), playerCounts = paidCounts(subject);
    const count = subject.sized(games, LEAST_GAMES);
    const play = (seeds: string) =>
      lab.play(playerCounts.map((players) => subject.job(subject.standard(players), seeds, count)));
    return {
      subject,
      playerCounts,
      toDerive: await play("m1"),
      toJudge: await paidUnder(lab, subject, rule, await play(CONFIRMATION)),
      profileGames: await paidProfiles(lab, subject, await readPayRule(rule)),
    };
  },
});
