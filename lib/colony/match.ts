import { independentCount, proportionOfGames } from "../game/repeats.ts";
import type { JobPlayer } from "../game/trial.ts";
import { InputError } from "../input_error.ts";
import { type MatchCounts, matchStrength } from "../stats/elo.ts";
import { type Estimate, scale } from "../stats/estimate.ts";
import { meanDeviations, replicatesFrom } from "../stats/replicates.ts";
import type { Board } from "./board.ts";
import { makeBoard } from "./board_text.ts";
import type { ColonyBot } from "./bots.ts";
import { matchTrialFor } from "./match_trial.ts";
import type { ColonyFacts } from "./play.ts";

export interface Pairing {
  player: ColonyBot;
  opponent: ColonyBot;
  /** Half of them from each seat, on the same seeds. */
  games: number;
  seeds: string;
}

/** A game from one seat's side. */
export interface SeatGame {
  score: number;
  moves: number;
  capped: boolean;
  identity: number;
}

/** Two games on one seed, with the seats swapped. */
export type GamePair = [SeatGame, SeatGame];

export function fromSeat({ scores, moves, capped, identity }: ColonyFacts, seat: number): SeatGame {
  return { score: scores[seat], moves: moves[seat], capped, identity };
}

/** The pairs of each match, from the player's side and from the opponent's. */
export async function playColonyMatches(pool: JobPlayer, board: Board, pairings: Pairing[]) {
  if (board.starts.length !== 2) {
    throw new InputError(`A match needs two seats, and ${board.name} has ${board.starts.length}.`);
  }
  const played = await pool.play(
    pairings.flatMap(({ player, opponent, games, seeds }) =>
      [[player, opponent], [opponent, player]].map((bots) => ({
        trial: matchTrialFor(bots),
        params: { board: makeBoard(board), bots },
        seeds,
        count: Math.ceil(games / 2),
      }))
    ),
  );
  return pairings.map((_, match) => {
    const pairsOf = (seat: number) =>
      played[2 * match].map((game, i): GamePair => [
        fromSeat(game, seat),
        fromSeat(played[2 * match + 1][i], 1 - seat),
      ]);
    return { player: pairsOf(0), opponent: pairsOf(1) };
  });
}

/** Pairs are worth no more than their games from the seat that repeats most. */
export function independentPairs(pairs: GamePair[]): number {
  return Math.min(...[0, 1].map((i) => independentCount(pairs.map((pair) => pair[i].identity))));
}

export function strengthOf(pairs: GamePair[]) {
  const counts = [0, 0, 0, 0, 0], independent = independentPairs(pairs);
  for (const [first, second] of pairs) counts[2 * (first.score + second.score)]++;
  const strength = matchStrength(
    counts.map((count) => count * independent / pairs.length) as MatchCounts,
  );
  // Elo rises with the score, so in standard errors the two have the same replicates.
  const scores = pairs.map(([first, second]) => (first.score + second.score) / 2);
  const standardError = strength.score.standardError * Math.sqrt(independent / pairs.length);
  const paired = replicatesFrom(meanDeviations(scores), { standardError, sampleSize: independent });
  return {
    ...strength,
    score: { ...strength.score, ...paired },
    elo: { ...strength.elo, ...paired },
  };
}

export function winPercentOf(pairs: GamePair[]): Estimate {
  return scale(
    proportionOfGames(pairs.flat(), ({ identity }) => identity, ({ score }) => score === 1),
    100,
  );
}
