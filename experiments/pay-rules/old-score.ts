import { scoreWin, totalPoints } from "../../lib/game/score.ts";
import { shareOf } from "../../lib/game/autopilot.ts";
import { playersIn, wordsIn } from "../../lib/game/settings_model.ts";
import type { PlayedGame } from "../../lib/mod.ts";
import { spaceOf } from "../../lib/pay/score_data.ts";

/**
 * Audamir's first score. It summed each value's points as measured alone, and knew nothing of length.
 * Its bots did not stack, so manual placement looked harmless.
 */
export default function pay(game: PlayedGame): number {
  if (game.score === undefined || game.outcome !== "win") return game.decided;
  const data = game.scoreData(), { values, decisions } = data, { settings } = game;
  const terms = wordsIn(spaceOf(data), settings).filter((word) => word !== "placement=manual")
    .reduce((sum, word) => sum + (values[word]?.measured.points ?? 0), 0);
  const points = Math.round(totalPoints(terms, decisions));
  const stake = { players: playersIn(settings), points, lengthRatio: 1 };
  return scoreWin(stake, game, decisions).score * shareOf(game.class, game);
}
