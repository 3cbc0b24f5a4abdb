// The iron dice of finished runs, which outlast those runs.

import { deviceGames } from "../client/device_games.ts";

const PREFIX = "audamir-iron-";

/** A run counts once, however often this is called. */
export function keepIronDice({ seed, salt }: { seed: number; salt: number }, dice: number): void {
  if (dice > 0) deviceGames.keep(`${PREFIX}${seed}-${salt}`, `${dice}`);
}

export const keptIronDice = () =>
  [...deviceGames.kept(PREFIX).values()].reduce((sum, dice) => sum + (Number(dice) || 0), 0);
