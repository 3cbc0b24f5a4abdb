// What an hour of Colony earns a person. The pace comes from the one game that was timed.

import { mean } from "simple-statistics";
import type { ColonyLevel } from "../../lib/colony/bots.ts";
import { type GamePair, independentPairs, type SeatGame } from "../../lib/tools/match/pairs.ts";
import type { Decisions } from "../../lib/decisions/schema.ts";
import type { Outcome } from "../../lib/game/facts.ts";
import { widened } from "../../lib/game/repeats.ts";
import { boardPay, perHour } from "../../lib/pay/mod.ts";
import { bootstrap } from "../../lib/stats/mod.ts";

export const outcomeOf = ({ score }: SeatGame): Outcome =>
  score === 1 ? "win" : score === 0 ? "loss" : "draw";

/** The XP an hour of games with this mean pay and length, by default at the decided pace. */
export function colonyHour(
  { xp, moves }: { xp: number; moves: number },
  { colony: { time } }: Decisions,
  secondsPerMove = time.secondsPerMove,
): number {
  return perHour(xp, moves, { ...time, minutesPerRound: secondsPerMove / 60 });
}

/** What the player of a match earns against this level. */
export function earningsOf(pairs: GamePair[], level: ColonyLevel, decisions: Decisions) {
  const paid = pairs.map((pair) =>
    pair.map((game) => ({
      ...game,
      xp: boardPay({ outcome: outcomeOf(game), moves: game.moves, level }, decisions.pay.board),
    }))
  );
  const meansOf = (games: (typeof paid)[number]) => ({
    xp: games.length > 0 ? mean(games.map(({ xp }) => xp)) : NaN,
    moves: games.length > 0 ? mean(games.map(({ moves }) => moves)) : NaN,
  });
  const resample = bootstrap([paid], ([resampled]) => {
    const games = resampled.flat();
    return { all: meansOf(games), wins: meansOf(games.filter(({ score }) => score === 1)) };
  });
  const independent = independentPairs(pairs);
  const estimate: typeof resample = (read) => widened(resample(read), independent);
  return {
    winMoves: estimate(({ wins }) => wins.moves),
    winPay: estimate(({ wins }) => wins.xp),
    /** Games that never paid have no spread to resample, so they give no estimate. */
    hour: (seconds?: number) =>
      paid.flat().some(({ xp }) => xp > 0)
        ? estimate(({ all }) => colonyHour(all, decisions, seconds))
        : undefined,
    hourOfWins: (seconds?: number) => estimate(({ wins }) => colonyHour(wins, decisions, seconds)),
    /**
     * The pay for a move at which an hour of these games would earn `target`. The target's
     * error is not known here, so the rate has no interval, and is rounded to two decimals.
     */
    rateFor(target: number, seconds?: number, of: "all" | "wins" = "all") {
      const hour = estimate((means) => colonyHour(means[of], decisions, seconds))?.value;
      return hour ? Math.round(100 * decisions.pay.board.perMove * target / hour) / 100 : undefined;
    },
  };
}
