import { wordsOf } from "../../lib/dice/named_settings.ts";
import { scoreWin, totalPoints } from "../../lib/game/score.ts";
import { shareOf } from "../../lib/game/autopilot.ts";
import type { PlayedGame, Settings } from "../../lib/mod.ts";

/**
 * Audamir's first score. It summed each value's points as measured alone, and knew nothing of length.
 * Its bots did not stack, so manual placement looked harmless.
 */
export default function pay(game: PlayedGame): number {
  if (game.game !== "dice" || game.outcome !== "win") return game.decided;
  const { values, decisions } = game.scoreData(), settings = game.settings as Settings;
  const terms = wordsOf(settings).filter((word) => word !== "placement=manual")
    .reduce((sum, word) => sum + (values[word]?.measured.points ?? 0), 0);
  const points = Math.round(totalPoints(terms, decisions));
  const stake = { players: settings.opponents + 1, points, lengthRatio: 1 };
  return scoreWin(stake, game, decisions).score * shareOf(game.class, game);
}
