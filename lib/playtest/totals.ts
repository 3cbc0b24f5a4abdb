// Unlabelled totals, which would pass for very long games.

import type { TimedGame } from "./timed_game.ts";

const KEYS = ["rounds", "minutes"] as const;

/** The places of the totals among the games, each with how many games it sums. */
export function findTotals(games: TimedGame[]): { at: number; summed: number }[] {
  const totals = [];
  let run = { count: 0, rounds: 0, minutes: 0 };
  for (const [at, game] of games.entries()) {
    const isTotal = run.count === 2
      ? isSumOfTwo(game, games[at - 2], games[at - 1])
      : run.count > 2 && KEYS.every((key) => isNear(run[key], game[key]));
    if (isTotal) {
      totals.push({ at, summed: run.count });
      run = { count: 0, rounds: 0, minutes: 0 };
    } else {
      run.count++;
      for (const key of KEYS) run[key] += game[key];
    }
  }
  if (totals.length > 0 || games.length < 3) return totals;
  // A total may also stand above the games, or among three or more after a sort.
  const at = games.length === 3
    ? isSumOfTwo(games[0], games[1], games[2]) ? 0 : -1
    : games.findIndex((game) => KEYS.every((key) => isNear(run[key] - game[key], game[key])));
  return at < 0 ? [] : [{ at, summed: games.length - 1 }];
}

/** One game can well be as long as two others, so its other numbers must add up too. */
function isSumOfTwo(total: TimedGame, a: TimedGame, b: TimedGame): boolean {
  return ([...KEYS, "attacks", "players"] as const).every((key) =>
    total[key] === undefined || isNear((a[key] ?? 0) + (b[key] ?? 0), total[key])
  );
}

const isNear = (a: number, b: number) => Math.abs(a - b) < 0.5;
