import type { TimedGame } from "./timed_game.ts";

const DETAILS = ["attacks", "players", "won", "device", "placement"] as const;

/** To a tenth of a minute, since a spreadsheet saves only the digits that it shows. */
const lengthOf = ({ rounds, minutes }: TimedGame) => `${rounds} ${minutes.toFixed(1)}`;

/** A later export may have more columns, so a detail that one side lacks is no difference. */
function agree(a: TimedGame, b: TimedGame): boolean {
  return DETAILS.every((key) => a[key] === undefined || b[key] === undefined || a[key] === b[key]);
}

/** How many games two histories share. Each game is matched at most once. */
export function countShared(ours: TimedGame[], theirs: TimedGame[]): number {
  const unmatched = Map.groupBy(theirs, lengthOf);
  let shared = 0;
  for (const game of ours) {
    const alike = unmatched.get(lengthOf(game)) ?? [];
    const at = alike.findIndex((other) => agree(game, other));
    if (at >= 0) shared += alike.splice(at, 1).length;
  }
  return shared;
}
