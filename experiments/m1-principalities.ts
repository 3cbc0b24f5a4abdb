import type { Decisions } from "../lib/decisions/schema.ts";
import { BOTS, DEFAULT_SETTINGS, type GameFacts, SETTINGS, settingsWith } from "../lib/dice/mod.ts";
import { defineExperiment } from "../lib/lab/experiment.ts";
import { perHour } from "../lib/pay/mod.ts";
import { pointsBetween, quickWinNorm, scoreWin, totalPoints } from "../lib/score/mod.ts";
import { bootstrap } from "../lib/stats/mod.ts";
import { diceGame, Tally } from "../lib/trials/mod.ts";

const OPPONENTS = SETTINGS.opponents.values;

/** What each player count pays. Its points come from the same games, so they share their error. */
function priceWins(samples: GameFacts[][], { score: rules, time }: Decisions) {
  const tallies = samples.map((games) => new Tally(games));
  const reference = tallies[OPPONENTS.indexOf(DEFAULT_SETTINGS.opponents)];
  return tallies.map(({ games, wins, rounds, winRounds }, i) => {
    const players = OPPONENTS[i] + 1;
    const points = pointsBetween(reference.wins / reference.games, wins / games, rules);
    const stake = { players, points: totalPoints(points, rules), lengthRatio: 1 };
    const scoreOf = (rounds: number) => scoreWin(stake, { rounds }, rules).score;
    const factorOf = (rounds: number) => scoreWin(stake, { rounds }, rules).quickWin;
    return {
      points,
      meanWinRounds: winRounds.mean(),
      meanRounds: rounds.mean(),
      winScore: winRounds.mean(scoreOf),
      scorePerHour: perHour(winRounds.sum(scoreOf) / games, rounds.mean(), time),
      quickWin: winRounds.mean(factorOf),
      bonusPercent: 100 * winRounds.mean((rounds) => Number(factorOf(rounds) > 1)),
    };
  });
}

export default defineExperiment({
  url: import.meta.url,
  question: "How do wins, length and score vary with the number of players?",

  async measure(lab, { games }: { games: number }) {
    const { measuringCap, score } = lab.decisions;
    const samples = await lab.play(OPPONENTS.map((opponents) => ({
      trial: diceGame,
      params: { settings: settingsWith({ opponents }), player: BOTS.level2, measuringCap },
      seeds: "m1",
      count: games,
    })));
    const estimate = bootstrap(samples, (resampled) => priceWins(resampled, lab.decisions));

    const counts = samples.map((sample, i) => {
      const players = OPPONENTS[i] + 1;
      const tally = new Tally(sample);
      const seats = Array.from({ length: players }, (_, seat) => ({
        seat: seat + 1,
        tally: new Tally(sample.filter((game) => game.seat === seat)),
      }));
      return {
        players,
        tally,
        winRate: tally.winPercent(),
        seats: seats.filter(({ tally }) => tally.games > 0)
          .map(({ seat, tally }) => ({ seat, winRate: tally.winPercent() })),
        medianWinRounds: tally.winRoundsAt(0.5),
        longWinRounds: tally.winRoundsAt(0.9),
        meanWinRounds: estimate((all) => all[i].meanWinRounds),
        meanRounds: estimate((all) => all[i].meanRounds),
        points: estimate((all) => all[i].points),
        winScore: estimate((all) => all[i].winScore),
        scorePerHour: estimate((all) => all[i].scorePerHour),
        quickWinNorm: quickWinNorm(players, score.quickWin),
        quickWin: estimate((all) => all[i].quickWin),
        bonusPercent: estimate((all) => all[i].bonusPercent),
      };
    });
    return {
      counts,
      duelOverEight: estimate((all) => all[0].scorePerHour / all.at(-1)!.scorePerHour),
      quickWin: estimate((all) => all.reduce((sum, count) => sum + count.quickWin, 0) / all.length),
      bonusPercent: estimate((all) =>
        all.reduce((sum, count) => sum + count.bonusPercent, 0) / all.length
      ),
    };
  },
});
