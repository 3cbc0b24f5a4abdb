import type { TimedGame } from "./timed_game.ts";

/** One game can well be the sum of two others. */
const LEAST_SUMMED = 3;

const KEYS = ["rounds", "minutes"] as const;

/** The places of unlabelled totals, which would pass for very long games. */
export function findTotals(games: TimedGame[]): number[] {
  const totals: number[] = [];
  let run = { count: 0, rounds: 0, minutes: 0 };
  for (const [i, game] of games.entries()) {
    if (run.count >= LEAST_SUMMED && KEYS.every((key) => isNear(run[key], game[key]))) {
      totals.push(i);
      run = { count: 0, rounds: 0, minutes: 0 };
    } else {
      run.count++;
      for (const key of KEYS) run[key] += game[key];
    }
  }
  if (totals.length > 0 || games.length <= LEAST_SUMMED) return totals;
  // A total may also stand above the games, or among them after a sort.
  const ofAll = games.findIndex((game) =>
    KEYS.every((key) => isNear(run[key] - game[key], game[key]))
  );
  return ofAll < 0 ? [] : [ofAll];
}

const isNear = (a: number, b: number) => Math.abs(a - b) < 0.5;
