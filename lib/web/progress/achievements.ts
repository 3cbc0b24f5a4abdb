import { DICE_SPACE } from "../../dice/named_settings.ts";
import { ORIGINAL_SETTINGS } from "../../dice/settings.ts";
import { achievementScore, stakeIn } from "../../game/score.ts";
import { InputError } from "../../input_error.ts";
import { achievementsOf, type CareerGame, careerOf } from "../../pay/career.ts";
import { site } from "../client/site.ts";

/**
 * The game with the score that counts toward the achievements. On the page, only dice is scored.
 */
function asCounted(game: CareerGame): CareerGame {
  const { score, settings } = game, { data } = site;
  if (score === undefined || !settings) return game;
  try {
    const stake = stakeIn(DICE_SPACE, data, { ...ORIGINAL_SETTINGS, ...settings });
    return { ...game, score: achievementScore(score, stake, data.decisions) };
  } catch (error) {
    // Settings that have lost their price since then keep their score.
    if (error instanceof InputError) return game;
    throw error;
  }
}

/** The achievements that these games have earned, each as the score that it asks for. */
export function achievementsFrom(games: CareerGame[]): number[] {
  const { economy, decisions } = site.data;
  return achievementsOf(careerOf(games.map(asCounted), economy), decisions.achievements);
}
