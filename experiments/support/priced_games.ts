import { sum } from "simple-statistics";
import { DICE_SPACE, wordsOf } from "../../lib/dice/named_settings.ts";
import { findUnpriced } from "../../lib/game/score.ts";
import type { Prices } from "../../lib/game/prices.ts";
import type { Settings } from "../../lib/dice/settings.ts";
import { lastRound, seatPoints, termsOf } from "../../lib/game/settings_model.ts";
import type { PersonsGame } from "../../lib/tools/people/comparison.ts";
import type { PricedGame } from "../../lib/tools/people/prices.ts";

/** People's games of dice with what the score data predicts, less those on a value with no price. */
export function pricedGames(games: PersonsGame<Settings>[], data: Prices): PricedGame[] {
  return games.filter(({ settings }) => !findUnpriced(DICE_SPACE, settings, data)).map(
    ({ settings, ...game }) => {
      const { values, pairs } = termsOf(data, wordsOf(settings)), terms = [...values, ...pairs];
      return {
        ...game,
        words: values.map(({ name }) => name).filter((word) => !data.values[word].default),
        points: sum(terms.map(({ points }) => points)) + seatPoints(DICE_SPACE, data, settings),
        length: data.baseLength + sum(terms.map(({ length }) => length)),
        lastRound: lastRound(DICE_SPACE, settings, data.decisions.measuringCap),
      };
    },
  );
}
