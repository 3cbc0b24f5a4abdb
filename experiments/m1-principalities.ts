import { mean } from "simple-statistics";
import type { ScoreDecisions } from "../lib/game/decisions.ts";
import type { PlayedFacts } from "../lib/game/facts.ts";
import { quickWinFactor, quickWinNorm } from "../lib/game/score.ts";
import { defineExperiment } from "../lib/lab/experiment.ts";
import { readSubject } from "../lib/lab/subject.ts";
import { bootstrap, proportion, scale } from "../lib/stats/mod.ts";
import { Tally } from "../lib/trials/mod.ts";

/** With eight players, that is about 25 wins. */
const LEAST_GAMES = 200;

function meansOf(samples: PlayedFacts[][], counts: number[], rules: ScoreDecisions["quickWin"]) {
  return samples.map((games, i) => {
    const { rounds, winRounds } = new Tally(games), norm = quickWinNorm(counts[i], rules);
    const factorOf = (rounds: number) => quickWinFactor(rounds, norm, rules);
    return {
      meanWin: winRounds.mean(),
      meanGame: rounds.mean(),
      quickWin: winRounds.mean(factorOf),
      bonus: 100 * winRounds.mean((rounds) => Number(factorOf(rounds) > 1)),
    };
  });
}

/** How many games were won and lost in each number of rounds. The outer bins hold those beyond too. */
function lengthsOf(tally: Tally, lastBin: number) {
  const { games, wins: allWins, draws, rounds: all, winRounds, unbeatenRounds } = tally;
  const percent = (part: number, whole: number) => whole > 0 ? 100 * part / whole : undefined;
  return Array.from({ length: lastBin }, (_, i) => {
    const isIn = (rounds: number) => Number(Math.min(Math.max(1, rounds), lastBin) === i + 1);
    const wins = winRounds.sum(isIn), losses = all.sum(isIn) - unbeatenRounds.sum(isIn);
    const winShare = percent(wins, allWins), lossShare = percent(losses, games - allWins - draws);
    return { rounds: i + 1, wins, losses, winShare, lossShare };
  });
}

/** The wins from each seat, in a game that tells the player's. */
function seatsOf(games: PlayedFacts[], players: number, fairShare: number) {
  const bySeat = Map.groupBy(games.filter(({ seat }) => seat !== undefined), ({ seat }) => seat!);
  return [...bySeat].sort(([a], [b]) => a - b).map(([seat, games]) => {
    const winRate = new Tally(games).winPercent();
    const gap = Math.abs(winRate.value - fairShare);
    return { players, seat: seat + 1, games: games.length, winRate, gap };
  });
}

export default defineExperiment({
  url: import.meta.url,
  question: "How do wins and length vary with the number of players?",
  work: { games: 150_000, least: 1600 },

  async measure(lab, { games, lastBin }: { games: number; lastBin: number }) {
    const subject = await readSubject(lab), counts = subject.playerCounts;
    const count = subject.sized(games, LEAST_GAMES);
    const samples = await lab.play(
      counts.map((players) => subject.job(subject.standard(players), "m1", count)),
    );
    const estimate = bootstrap(
      samples,
      (resampled) => meansOf(resampled, counts, lab.decisions.score.quickWin),
    );

    const tallies = samples.map((sample) => new Tally(sample));
    // A game of long rounds gets more bins, so that the last one does not hold most of its wins.
    const medians = tallies.map((tally) => tally.winRoundsAt(0.5)?.value ?? 0);
    const bins = Math.max(lastBin, Math.ceil(1.5 * Math.max(...medians)));
    // Only in our own game do we know that the opponents are the player's equals.
    const fairShares = counts.map((players, i) =>
      subject.isReconstruction ? 100 / players : tallies[i].winPercent().value
    );
    return {
      subject,
      counts: tallies.map((tally, i) => ({
        players: counts[i],
        games: tally.games,
        capped: scale(proportion(tally.capped, tally.games), 100),
        fairShare: fairShares[i],
        winRate: tally.winPercent(),
        medianWin: tally.winRoundsAt(0.5),
        longWin: tally.winRoundsAt(0.9),
        longest: tally.rounds.counts.length - 1,
        meanWin: estimate((all) => all[i].meanWin),
        meanGame: estimate((all) => all[i].meanGame),
        quickWinNorm: quickWinNorm(counts[i], lab.decisions.score.quickWin),
        quickWin: estimate((all) => all[i].quickWin),
        bonus: estimate((all) => all[i].bonus),
      })),
      seats: counts.flatMap((players, i) => seatsOf(samples[i], players, fairShares[i])),
      lengths: counts.flatMap((players, i) =>
        lengthsOf(tallies[i], bins).map((bin) => ({ players, ...bin }))
      ),
      overall: {
        quickWin: estimate((all) => mean(all.map(({ quickWin }) => quickWin))),
        bonus: estimate((all) => mean(all.map(({ bonus }) => bonus))),
      },
    };
  },
});
