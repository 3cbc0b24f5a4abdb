// The function that scores a win in the game. `export --part scorer` bundles it with what it imports.

import { ratingOf, scoreWin, stakeIn, type Win } from "../../game/score.ts";
import type { Value } from "../../game/settings.ts";
import { type Dialect, ourData, ourSettings } from "./translate.ts";

export function scorer(dialect: Dialect) {
  return (theirData: object, settings: Record<string, Value>, win: Win = {}) => {
    const data = ourData(theirData, dialect);
    const stake = stakeIn(dialect.space, data, ourSettings(settings, data, dialect));
    const { points, expectedRounds } = stake, rating = ratingOf(points, data.decisions.ratings);
    const { effort, quickWin, score } = scoreWin(stake, win, data.decisions);
    return { points, rating, expectedRounds, effort, quickWin, score };
  };
}
