import { sum } from "simple-statistics";
import { whyNoSteps } from "../lib/game/engine.ts";
import type { PlayedFacts } from "../lib/game/facts.ts";
import type { GameParams } from "../lib/game/game_trial.ts";
import { minutesOfTurns } from "../lib/game/time.ts";
import { defineExperiment, Unmeasurable } from "../lib/lab/experiment.ts";
import { readSubject } from "../lib/lab/subject.ts";
import { payOfWin, principalitiesTariff } from "../lib/pay/mod.ts";
import { hourOf } from "../lib/pay/tariffs.ts";
import { bootstrap } from "../lib/stats/mod.ts";
import { Tally } from "../lib/trials/mod.ts";
import { usualCount } from "./support/standard_games.ts";
import stretchTrial from "./support/stretch_trial.ts";

/** With four players, that is about 100 honest wins. */
const LEAST_GAMES = 400;

interface Options {
  games: number;
  /** On the attacks of a turn. */
  limits: number[];
  /** The seconds a round that a player in a hurry aims at. */
  hurry: number;
}

/** How a stretcher plays and is paid. What is left out is as in honest play under the decided rules. */
interface Stretch {
  attacks?: number | "any";
  seconds?: number;
  cap?: "on" | "off";
  baseRounds?: number;
}

export default defineExperiment({
  url: import.meta.url,
  question: "What does dragging a game out earn, with and without the cap?",
  work: { games: 80_000, least: 1600 },

  async measure(lab, { games, limits, hurry }: Options) {
    const { pay, time, freeGameTime } = lab.decisions;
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
    const estimate = bootstrap(
      samples,
      (resampled) => resampled.map((sample) => new Tally(sample)),
    );
    const tariff = principalitiesTariff(players, pay);

    const styles = ["any" as const, ...limits];

    function hourIn(tallies: Tally[], stretch: Stretch): number {
      const { attacks = "any", seconds, cap, baseRounds = pay.baseRounds } = stretch;
      const paidBy = cap === "off" ? { ...tariff, cap: Infinity } : tariff;
      const rules = { ...pay, baseRounds };
      const payOf = (turns: number) => payOfWin({ turns }, paidBy, rules);
      const pace = seconds === undefined ? time : { ...time, minutesPerRound: seconds / 60 };
      return hourOf(tallies[styles.indexOf(attacks)], payOf, pace);
    }

    /** The gain is over honest play at the usual pace, with the cap. */
    const play = (stretch: Stretch) => ({
      ...stretch,
      hour: estimate((all) => hourIn(all, stretch)),
      gain: estimate((all) =>
        hourIn(all, stretch) / hourIn(all, { baseRounds: stretch.baseRounds })
      ),
    });

    return {
      subject,
      players,
      play,
      styles: samples.map((games, i) => {
        const attacks = styles[i], tally = new Tally(games);
        const minutes = sum(
          games.map((game) =>
            minutesOfTurns({ playerAttacks: 0, ...game }, hurry / 60, freeGameTime)
          ),
        );
        const pace = 60 * minutes / sum(games.map(({ playerTurns }) => playerTurns));
        return {
          attacks,
          games: tally.games,
          stopped: tally.capped,
          winRate: tally.winPercent(),
          meanWin: estimate((tallies) => tallies[i].winRounds.mean()),
          /** The mean seconds a round in a hurry, since attacks take their time, and its gains. */
          pace,
          uncapped: play({ attacks, seconds: pace, cap: "off" }).gain,
          capped: play({ attacks, seconds: pace }).gain,
        };
      }),
    };
  },
});
