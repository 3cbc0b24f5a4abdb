// A match of two bots, as pairs of games with the seats swapped.

import { independentCount, proportionOfGames } from "../../game/repeats.ts";
import { type MatchCounts, matchStrength } from "../../stats/elo.ts";
import { type Estimate, scale } from "../../stats/mod.ts";
import { meanDeviations, replicatesFrom } from "../../stats/replicates.ts";

/** A game from one seat's side. */
export interface SeatGame {
  score: number;
  moves: number;
  capped: boolean;
  identity: number;
}

/** Two games on one seed, with the seats swapped. */
export type GamePair = [SeatGame, SeatGame];

/** A game of two, with each seat's share of the win and its moves. */
export interface Duel extends Pick<SeatGame, "capped" | "identity"> {
  scores: number[];
  moves: number[];
}

export function fromSeat({ scores, moves, capped, identity }: Duel, seat: number): SeatGame {
  return { score: scores[seat], moves: moves[seat], capped, identity };
}

/** The effective number of pairs, which is limited by the seat whose games repeat most. */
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
