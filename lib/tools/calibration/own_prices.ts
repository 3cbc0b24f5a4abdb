// The lab keeps score data only for its subject. Any other game gets its own when it needs some.

import { botsKnownIn, settingsKnownIn } from "../../game/known_words.ts";
import type { FittedModel } from "../../game/settings_model.ts";
import type { JobPlayer } from "../../game/trial.ts";
import { type AnyGame, isSubject, type Sources } from "../../games.ts";
import { assembleScoreData } from "../../pay/score_data.ts";
import { calibrate } from "./calibrate.ts";
import { baselineIn, measured } from "./difficulty.ts";
import { fitModel } from "./fit_model.ts";
import { playMixes, testbedOf } from "./testbed.ts";

/** The games for each value alone, which give its price to within about two points. */
const GAMES = 1000;

const MIXES = { seeds: "fitted-mixes", count: 200, games: 20 };

/** As the notebooks calibration and length-ridge do, but on a few random mixes, and without a duel's seats. */
async function fitQuickly(pool: JobPlayer, game: AnyGame, sources: Sources): Promise<FittedModel> {
  const { decisions } = sources, { freeGame } = decisions;
  const lab = { play: pool.play.bind(pool), decisions };
  const testbed = testbedOf(game, sources, {
    players: botsKnownIn(game, freeGame.bots),
    games: GAMES,
    from: settingsKnownIn(game.settings(sources), freeGame.defaults, game.measuredAt),
  });
  const { calibration } = await calibrate(lab, testbed);
  const baseline = baselineIn(lab, testbed.space, calibration);
  const mixes = (await playMixes(lab, testbed, MIXES)).map((one) => measured(one, baseline));
  return { ...(await fitModel(lab, testbed, calibration, { mixes })).model, freeGame };
}

/** The same sources, with score data for this game if it is scored by rounds. */
export async function withPrices(
  pool: JobPlayer,
  game: AnyGame,
  sources: Sources,
): Promise<Sources> {
  if (!game.score || isSubject(game, sources)) return sources;
  const model = await fitQuickly(pool, game, sources);
  return {
    ...sources,
    scoreData(this: Sources, name?: string) {
      return name === game.name
        ? assembleScoreData(model, this.decisions)
        : sources.scoreData.call(this, name);
    },
  };
}
