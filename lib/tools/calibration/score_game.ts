import type { AnyGame, Sources } from "../../games.ts";
import { InputError } from "../../input_error.ts";
import { calibrate } from "./calibrate.ts";
import { fitModel } from "./fit_model.ts";
import { testbedOf, type Workshop } from "./testbed.ts";

export interface ScoreOptions {
  /** The bots whose wins set the points. */
  players: string[];
  /** For each value alone, and each player. */
  games: number;
  /** Random settings to fit to, and others to judge the fit by. */
  mixes: { count: number; games: number };
  unseen: { count: number; games: number };
}

/** All the way from any game that can be measured to its fitted model. */
export async function scoreGame(
  lab: Workshop,
  game: AnyGame,
  sources: Sources,
  { players, games, mixes, unseen }: ScoreOptions,
) {
  const testbed = testbedOf(game, sources, { players, games });
  if (testbed.design.changes.length === 0) {
    throw new InputError(`${game.name} has nothing to price. Give a setting a second value.`);
  }
  const alone = await calibrate(lab, testbed);
  const fit = await fitModel(lab, testbed, alone.calibration, {
    seen: { ...mixes, seeds: "fitted-mixes" },
    unseen: { ...unseen, seeds: "unseen-mixes" },
  });
  return { ...alone, fit, model: fit.model };
}
