import type { Result } from "./setup.ts";
import type { GameState } from "./state.ts";

/**
 * The player's win, if the player's own dice are at least `resignAt` times the opponents' strength.
 * Rival teams also fight each other, so their strength is the root of the sum of their dice squared:
 * two of 30 count as 42. Dice in stock count. An ally's do not, or it would win some games at the deal.
 */
export function resignation({ setup, armies, stocks }: GameState): Result | undefined {
  const { teams, player, resignAt } = setup, dice = teams.map(() => 0);
  if (!resignAt) return undefined;
  teams.forEach((team, seat) => {
    if (team !== teams[player] && armies[seat] > 0) dice[team] += armies[seat] + stocks[seat];
  });
  const squares = dice.reduce((sum, own) => sum + own * own, 0);
  if (armies[player] + stocks[player] < resignAt * Math.sqrt(squares)) return undefined;
  const leaders = teams.flatMap((team, seat) => team === teams[player] ? [seat] : []);
  return { leaders, isDraw: false, onPoints: false };
}
