import type { PlayedGame } from "../../lib/mod.ts";

/** About what an honest winner makes in a turn of Principalities. */
const ATTACKS_A_TURN = 6.5;

/** Pays for attacks in place of rounds, so that a turn in which nothing happens earns nothing. */
export default function pay(game: PlayedGame): number {
  if (game.score === undefined) return game.decided;
  const { baseRounds } = game.scoreData().pay, turns = game.playerTurns + game.botTurns;
  return game.decided * (game.attacks / ATTACKS_A_TURN + baseRounds) / (turns + baseRounds);
}
