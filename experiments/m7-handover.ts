import { whyNoSteps } from "../lib/game/engine.ts";
import { defineExperiment, Unmeasurable } from "../lib/lab/experiment.ts";
import { readSubject } from "../lib/lab/subject.ts";
import handoverTrial from "./support/handover_trial.ts";

interface Options {
  /** For one that the subject lacks, its nearest is measured. */
  playerCounts: number[];
  games: number;
  rollouts: number;
  turnsLeft: number[];
  thresholds: number[];
  /** The chance at or under which someone hands a game over to hide its loss. */
  hopeless: number;
}

/** The floors of a small sample. With more players, more games are needed for as many wins. */
const LEAST = { gamesPerPlayer: 12, rollouts: 4 };

/** The most bots that are compared as finishers, besides the average player. */
const FINISHERS = 3;

export default defineExperiment({
  url: import.meta.url,
  question: "Which autopilot rule is fair, and can be known in advance?",
  work: { games: 120_000, least: 4400 },

  async measure(
    lab,
    { playerCounts, games, rollouts, turnsLeft, thresholds, hopeless }: Options,
  ) {
    const { pay: { startChance } } = lab.decisions;
    const subject = await readSubject(lab), { game } = subject;
    const noSteps = whyNoSteps(game.engine, "hand one of its games over");
    if (noSteps) throw new Unmeasurable(`${noSteps}.`);
    const measured = [...new Set(playerCounts.map((players) => subject.nearest(players)))];
    const finishers = [...new Set([...game.bots.slice(0, FINISHERS), game.usualPlayer])];
    const played = await lab.play(measured.map((players) => {
      const count = subject.sized(games, LEAST.gamesPerPlayer * players);
      const job = subject.job(subject.standard(players), "m7", count);
      const params = {
        ...job.params,
        finishers,
        turnsLeft,
        thresholds,
        hopeless,
        rollouts: subject.sized(rollouts, LEAST.rollouts),
        chanceRollouts: startChance.rollouts,
      };
      // A game's patience is for one game, and each seed here plays many.
      const handovers = turnsLeft.length + thresholds.length * finishers.length;
      const patience = job.patience &&
        job.patience * (params.chanceRollouts + handovers * params.rollouts);
      return { ...job, trial: handoverTrial, params, patience };
    }));
    const samples = played.map((games, i) => ({ players: measured[i], games }));
    return { subject, finishers, samples };
  },
});
