// Cases to test a port of the scorer on.

import { freeGameIn, ratingOf, scoreWin, stakeIn } from "../../game/score.ts";
import { allAt } from "../../game/settings.ts";
import { type AnySettings, randomMix, valuesIn, withDefaults } from "../../game/settings_model.ts";
import { Draws, hash } from "../../stats/hash.ts";
import { type GameNames, renameSettings } from "../game_names.ts";
import { type ScoreData, spaceOf } from "../score_data.ts";

/** The lab's own answers: for the defaults, each value alone, and so many random free games. */
export function scorerCases(data: ScoreData, names: GameNames, mixes: number) {
  const space = spaceOf(data), usual = allAt(space.table, "default");
  const freeGame = freeGameIn(space, data), around = withDefaults(space.table, freeGame);
  const list: AnySettings[] = [
    usual,
    ...Object.values(data.values).some((value) => value.freeGame) ? [freeGame] : [],
    ...valuesIn(space.table).filter(({ isDefault }) => !isDefault)
      .map(({ name, value }) => ({ ...usual, ...space.needs?.[name], [name]: value })),
    ...Array.from({ length: mixes }, (_, i) => randomMix(around, hash(i, 0))),
  ];
  return list.map((settings, i) => {
    const stake = stakeIn(space, data, settings), { points, expectedRounds } = stake;
    const draws = new Draws(hash(i, 1)), limit = space.roundLimit?.(settings);
    // Up to three times the expected length, which passes the norm of a quick win.
    const rounds = Math.min(1 + draws.below(Math.ceil(3 * expectedRounds)), limit ?? Infinity);
    const win = { rounds, onPoints: rounds === limit, usedHints: draws.below(4) === 0 };
    const { effort, quickWin, score } = scoreWin(stake, win, data.decisions);
    const rating = ratingOf(points, data.decisions.ratings);
    return {
      settings: renameSettings(settings, space.table, names),
      win,
      expected: { points, rating, expectedRounds, effort, quickWin, score },
    };
  });
}
