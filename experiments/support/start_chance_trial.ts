import { isWon, type PlayedFacts } from "../../lib/game/facts.ts";
import { dealer, type GameParams } from "../../lib/game/game_trial.ts";
import { rollOutMany } from "../../lib/game/play.ts";
import { lineupOf } from "../../lib/game/seating.ts";
import type { Trial } from "../../lib/game/trial.ts";

export interface MapFacts {
  /** Whether each start rollout was won. A shorter estimate is the first of these. */
  rollouts: boolean[];
  /** Games from the same start, on other rolls. */
  games: Pick<PlayedFacts, "outcome" | "onPoints" | "capped" | "rounds" | "playerTurns">[];
}

/** One map: the rollouts that would price it, and the games that show what it is worth. */
const startChanceTrial: Trial<
  GameParams & { standIn: string; rollouts: number; games: number },
  MapFacts
> = {
  url: import.meta.url,
  chunkSize: 6,
  prepare({ standIn, rollouts, games, ...game }, modules) {
    const priced = { ...game, lineup: lineupOf(standIn, game.lineup.player.data, true) };
    const [dealPriced, deal] = [priced, game].map((params) => dealer(params, modules));
    return (seed) => ({
      rollouts: rollOutMany(dealPriced(seed), "start", rollouts).map(isWon),
      games: rollOutMany(deal(seed), "played", games)
        .map(({ outcome, onPoints, capped, rounds, playerTurns }) => ({
          outcome,
          onPoints,
          capped,
          rounds,
          playerTurns,
        })),
    });
  },
};

export default startChanceTrial;
