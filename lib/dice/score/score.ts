// The score of a win at dice. The formulas are any game's, in `lib/game/score.ts`.

import type { Prices } from "../../game/prices.ts";
import { effortFactor, type Stake, stakeIn } from "../../game/score.ts";
import { InputError } from "../../input_error.ts";
import { roundHalfUp } from "../../stats/rounding.ts";
import { DICE_SPACE } from "../named_settings.ts";
import type { Settings } from "../settings.ts";

// Pay rules that designers have stored import these from here.
export { scoreWin, totalPoints } from "../../game/score.ts";

/** The points and expected length of a dice game on these settings, for `scoreWin`. */
export function stakeOf(
  settings: Settings,
  data: Prices & { game?: string },
): Stake & { expectedRounds: number } {
  if (data.game) {
    throw new InputError(`stakeOf is for dice, and this score data is of ${data.game}.`);
  }
  return stakeIn(DICE_SPACE, data, settings);
}

/** A line of a leaderboard. `base` is its points times its effort, before any other factor. */
export interface LeaderboardEntry {
  mode: "principalities" | "free" | "daily";
  settings: Settings;
  base: number;
  score: number;
}

/**
 * Works out a free game's leaderboard entry again, under new score data. It keeps the ratio of the
 * score to the base, and so the factors for a quick win, hints and a win on points. Entries of
 * other modes, and other fields such as XP, are unchanged.
 */
export function rescore<Entry extends LeaderboardEntry>(entry: Entry, data: Prices): Entry {
  if (entry.mode !== "free") return entry;
  const { points, lengthRatio } = stakeOf(entry.settings, data);
  const base = points * effortFactor(lengthRatio, data.decisions.effort);
  const ratio = entry.base > 0 ? entry.score / entry.base : 1;
  return { ...entry, base, score: roundHalfUp(base * ratio) };
}
