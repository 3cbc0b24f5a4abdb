import type { Decisions } from "../../decisions/schema.ts";
import type { Terms } from "../../game/settings_model.ts";
import type { AnyGame, Sources } from "../../games.ts";
import { InputError } from "../../input_error.ts";
import { gameScoreData } from "../../pay/score_data.ts";
import { calibrate } from "./calibrate.ts";
import { fitModel } from "./fit_model.ts";
import { payTable } from "./pay_table.ts";
import { subjectOf, type Workshop } from "./subject.ts";

export interface ScoreOptions {
  /** The bots whose wins set the points. The first also sets the pay. */
  players: string[];
  /** For each value alone, and each player. */
  games: number;
  /** Random settings to fit to, and others to judge the fit by. */
  mixes: { count: number; games: number };
  unseen: { count: number; games: number };
  /** The designer's own terms for some values, by their words. */
  overrides?: Record<string, Partial<Terms>>;
}

/** All the way from any game that can be measured to its score data. */
export async function scoreGame(
  lab: Workshop & { decisions: Decisions },
  game: AnyGame,
  sources: Sources,
  { players, games, mixes, unseen, overrides = {} }: ScoreOptions,
) {
  const subject = subjectOf(game, sources, { players, games });
  if (subject.design.changes.length === 0) {
    throw new InputError(`${game.name} has nothing to price. Give a setting a second value.`);
  }
  const alone = await calibrate(lab, subject, games);
  if (Number.isNaN(alone.calibration.baseLength)) {
    throw new InputError(
      `${
        players.join(" and ")
      } lost every game of ${game.name} on its defaults, which all else is ` +
        "measured against. Choose a stronger player, or easier defaults.",
    );
  }
  const fit = await fitModel(lab, subject, alone.calibration, {
    seen: { ...mixes, seeds: "fitted-mixes" },
    unseen: { ...unseen, seeds: "unseen-mixes" },
  });
  const tariffs = await payTable(lab, subject, games), { table } = subject.space;
  const measured = { name: game.name, table, model: fit.model, tariffs, overrides };
  return { ...alone, fit, tariffs, data: gameScoreData(measured, lab.decisions) };
}
