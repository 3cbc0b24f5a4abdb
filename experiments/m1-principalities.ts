import { mean } from "simple-statistics";
import type { GameFacts } from "../lib/dice/mod.ts";
import { PLAYER_COUNTS } from "../lib/dice/named_settings.ts";
import type { ScoreDecisions } from "../lib/game/decisions.ts";
import { quickWinFactor, quickWinNorm } from "../lib/game/score.ts";
import { defineExperiment } from "../lib/lab/experiment.ts";
import { bootstrap, proportion, scale } from "../lib/stats/mod.ts";
import { Tally } from "../lib/trials/mod.ts";
import { principalitiesJob } from "./support/principalities_games.ts";

function meansOf(samples: GameFacts[][], rules: ScoreDecisions["quickWin"]) {
  return samples.map((games, i) => {
    const { rounds, winRounds } = new Tally(games), norm = quickWinNorm(PLAYER_COUNTS[i], rules);
    const factorOf = (rounds: number) => quickWinFactor(rounds, norm, rules);
    return {
      meanWin: winRounds.mean(),
      meanGame: rounds.mean(),
      quickWin: winRounds.mean(factorOf),
      bonus: 100 * winRounds.mean((rounds) => Number(factorOf(rounds) > 1)),
    };
  });
}

/** How many games were won and lost in each number of rounds. The last bin holds longer ones too. */
function lengthsOf({ games, wins: allWins, rounds: all, winRounds }: Tally, lastBin: number) {
  return Array.from({ length: lastBin }, (_, i) => {
    const isIn = (rounds: number) => Number(Math.min(rounds, lastBin) === i + 1);
    const wins = winRounds.sum(isIn), losses = all.sum(isIn) - wins;
    const winShare = 100 * wins / allWins, lossShare = 100 * losses / (games - allWins);
    return { rounds: i + 1, wins, losses, winShare, lossShare };
  });
}

export default defineExperiment({
  url: import.meta.url,
  question: "How do wins and length vary with the number of players?",

  async measure(lab, { games, lastBin }: { games: number; lastBin: number }) {
    const samples = await lab.play(
      PLAYER_COUNTS.map((players) => principalitiesJob(lab, players, "m1", games)),
    );
    const estimate = bootstrap(
      samples,
      (resampled) => meansOf(resampled, lab.decisions.score.quickWin),
    );

    const tallies = samples.map((sample) => new Tally(sample));
    return {
      counts: tallies.map((tally, i) => ({
        players: PLAYER_COUNTS[i],
        games: tally.games,
        capped: scale(proportion(tally.capped, tally.games), 100),
        winRate: tally.winPercent(),
        medianWin: tally.winRoundsAt(0.5),
        longWin: tally.winRoundsAt(0.9),
        longest: tally.rounds.counts.length - 1,
        meanWin: estimate((all) => all[i].meanWin),
        meanGame: estimate((all) => all[i].meanGame),
        quickWinNorm: quickWinNorm(PLAYER_COUNTS[i], lab.decisions.score.quickWin),
        quickWin: estimate((all) => all[i].quickWin),
        bonus: estimate((all) => all[i].bonus),
      })),
      seats: PLAYER_COUNTS.flatMap((players, i) =>
        [...Map.groupBy(samples[i], ({ seat }) => seat)].sort(([a], [b]) => a - b)
          .map(([seat, games]) => {
            const winRate = new Tally(games).winPercent();
            const gap = Math.abs(winRate.value - 100 / players);
            return { players, seat: seat + 1, games: games.length, winRate, gap };
          })
      ),
      lengths: PLAYER_COUNTS.flatMap((players, i) =>
        lengthsOf(tallies[i], lastBin).map((bin) => ({ players, ...bin }))
      ),
      overall: {
        quickWin: estimate((all) => mean(all.map(({ quickWin }) => quickWin))),
        bonus: estimate((all) => mean(all.map(({ bonus }) => bonus))),
      },
    };
  },
});
