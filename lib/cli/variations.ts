// What `sweep` and `tune` share: their options, and the scenarios that `--vary` asks for.

import { type AnyGame, type AnyScenario, asPriced, describePlayer, GAMES } from "../games.ts";
import { InputError } from "../input_error.ts";
import type { PoolOptions } from "../lab/pool/jobs.ts";
import { strongestIn } from "../tools/tuning/flow.ts";
import { cannotAffect, MEASURES, type MeasureSetup } from "../tools/tuning/measures.ts";
import { parseVariation, type Value } from "../tools/tuning/variation.ts";
import { type LabCommand, wholeNumber } from "./options.ts";
import { commandPool } from "./pool.ts";
import { pricedFor } from "./prices.ts";
import {
  describeScenario,
  gameCommand,
  type GameFlags,
  gameIn,
  opponentsOption,
  playerOption,
  readScenario,
  ruleOption,
} from "./scenario.ts";

export interface VaryingFlags extends GameFlags, PoolOptions {
  vary: string[];
  measure: string;
  games: number;
  json?: boolean;
}

/** Reads what to vary, in about so many steps over a range. */
export async function readVariations(
  command: string,
  words: string[],
  flags: VaryingFlags,
  steps: number,
) {
  // A game may know the settings and bot on which a varied parameter has any effect.
  const showing = (game: AnyGame) =>
    flags.vary.map((text) => game.showing?.(text.trim())).find(Boolean);
  const game = await gameIn({ game: flags.game ?? GAMES.find(showing)?.name });
  const shown = showing(game);
  const typed = readScenario(game, words, flags, {
    settings: { ...game.measuredAt, ...shown?.settings },
    player: shown?.player ?? game.usualPlayer,
  });
  const variations = flags.vary.map((text) => parseVariation(text, game, typed, steps));
  const variants = variations.flatMap(({ parameter, values }) =>
    values.map((value) => parameter.set(typed, value))
  );
  const scenario = await pricedFor(game, typed, flags, variants);
  const setup: MeasureSetup = {
    game,
    measure: flags.measure,
    poolFor: (rootSeed) => commandPool(command, rootSeed, flags),
  };
  const isPlayerNamed = (flags.player ?? shown?.player) !== undefined ||
    variations.some(({ parameter }) => parameter.name === "player");
  if (flags.measure === "skill-edge" && !isPlayerNamed && typed.player === strongestIn(game)) {
    throw new InputError(
      `The usual player of ${game.name}, ${typed.player}, is its strongest bot, and has no edge ` +
        `over itself. Name another with --player: ${game.bots.join(", ")}.`,
    );
  }
  // The bot is chosen last, since it may depend on a setting that is varied.
  const seated = (varied: AnyScenario) => isPlayerNamed ? varied : asPriced(game, varied);
  const variedTo = (values: Value[]) =>
    variations.reduce((now, { parameter }, i) => parameter.set(now, values[i]), scenario);
  /** With one value for each variation. */
  const scenarioAt = (values: Value[]) => seated(variedTo(values));
  /** Who plays there, leaving out the bot's own varied parameters. */
  const playerAt = (values: Value[]) =>
    describePlayer(seated({ ...variedTo(values), changes: undefined }));

  for (const variation of variations) {
    const beside = variations.filter((other) => other !== variation)
      .flatMap(({ parameter, values }) => values.map((value) => parameter.set(scenario, value)));
    const scenarios = beside.length > 0 ? beside : [scenario];
    if (!scenarios.every((one) => cannotAffect(setup, variation, one))) continue;
    throw new InputError(
      `${variation.parameter.name} cannot change the ${flags.measure} of ${
        describeScenario(game, seated(scenario))
      }. ` +
        "Add --measure pay-per-hour or score-per-hour, or choose another --game.",
    );
  }
  return { setup, scenario, variations, scenarioAt, playerAt };
}

export const parseGames = wholeNumber("--games", 2, 1_000_000);

export function varyingCommand(program: LabCommand, name: string, description: string): LabCommand {
  return gameCommand(program, name, description)
    .requiredOption(
      "--vary <NAME=VALUES>",
      "what to vary: a setting, a decision, the bot (player) or its parameter (player.NAME, opponents.NAME). The values are A,B,C or LOW..HIGH",
      (text, earlier?: string[]) => [...earlier ?? [], text],
    )
    .option(
      "--measure <M>",
      `${
        Object.keys(MEASURES).join(", ")
      }, the mean of a number that the game returns, or the share of games with FACT=VALUE`,
      "win-rate",
    )
    .addOption(playerOption())
    .addOption(opponentsOption())
    .addOption(ruleOption())
    .seedOption()
    .poolOptions()
    .jsonOption();
}
