import { whyNoSteps } from "../lib/game/engine.ts";
import type { PlayedFacts } from "../lib/game/facts.ts";
import type { GameParams } from "../lib/game/game_trial.ts";
import { defineExperiment, Unmeasurable } from "../lib/lab/experiment.ts";
import { readSubject } from "../lib/lab/subject.ts";
import { usualCount } from "./support/standard_games.ts";
import stretchTrial from "./support/stretch_trial.ts";

/** With four players, that is about 100 honest wins. */
const LEAST_GAMES = 400;

interface Options {
  games: number;
  /** On the attacks of a turn. */
  limits: number[];
}

export default defineExperiment({
  url: import.meta.url,
  question: "What does dragging a game out earn, with and without the cap?",
  work: { games: 80_000, least: 1600 },

  async measure(lab, { games, limits }: Options) {
    const subject = await readSubject(lab), { engine } = subject.game;
    if (engine.endTurn === undefined) {
      const noSteps = whyNoSteps(engine, "end a turn early");
      throw new Unmeasurable(
        noSteps
          ? `${noSteps}, and endTurn.`
          : `${engine.name} names no move that ends a turn, so the lab cannot end one early. Its file would need endTurn.`,
      );
    }
    const players = usualCount(subject);
    const honest = subject.job(subject.standard(players), "m5", subject.sized(games, LEAST_GAMES));
    const samples = await lab.play<GameParams, PlayedFacts>([
      honest,
      ...limits.map((mostAttacks) => ({
        ...honest,
        trial: { ...stretchTrial, chunkSize: honest.trial.chunkSize },
        params: { ...honest.params, mostAttacks },
      })),
    ]);
    const styles = ["any" as const, ...limits];
    return {
      subject,
      players,
      samples: new Map(styles.map((attacks, i) => [attacks, samples[i]])),
    };
  },
});
