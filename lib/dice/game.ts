import { paidByRounds, type RoundsSources } from "../game/by_rounds.ts";
import type { BotChanges } from "../game/engine.ts";
import type { BotFiles } from "../game/function_bots.ts";
import { type BotParameters, defineGame, type Playtest } from "../game/game.ts";
import type { GameRecord } from "../game/record.ts";
import { InputError } from "../input_error.ts";
import { BOTS, checkBot, parseBot, PLACEMENT_STYLES } from "./bots/bot.ts";
import { diceLearning } from "./bots/learning.ts";
import { DICE, diceSetup, type DiceStart } from "./engine.ts";
import { DICE_WITH_EXPERT, EXPERT } from "./expert/engine.ts";
import { type FreeGame, pricedBy } from "./free_game.ts";
import { DICE_SPACE, isPrincipalities, NAMED_SETTINGS } from "./named_settings.ts";
import { makeSettings, SETTINGS, type Settings } from "./settings.ts";
import { UNLIMITED } from "./setup.ts";

type Sources = RoundsSources & BotFiles & {
  decisions: { measuringCap: number; resignAt: number; freeGame: FreeGame };
};

export const BOT_PARAMETERS: BotParameters = {
  names: Object.keys(BOTS.level2),
  check(typed) {
    const changes = typed.attacksPerTurn === "none"
      ? { ...typed, attacksPerTurn: UNLIMITED }
      : typed;
    const { attacksPerTurn } = checkBot({ ...BOTS.level2, ...changes });
    if (Number.isInteger(attacksPerTurn)) return changes;
    throw new InputError(
      `Bad value ${attacksPerTurn} for a bot's attacksPerTurn. Choose a whole number.`,
    );
  },
  of({ name, weights }): BotChanges {
    if (weights) return { attacksPerTurn: UNLIMITED };
    return name === EXPERT ? {} : { ...parseBot(name!) };
  },
  tried: ({ placement }) => ({
    threshold: [0.2, 0.5, 0.7, 0.8, 0.9],
    attacksPerTurn: [1, 2, 3, 4, 8, UNLIMITED],
    placement: placement === "manual" ? PLACEMENT_STYLES : [],
  }),
};

function playtestOf(start: GameRecord["start"]): Playtest<Settings> {
  try {
    const { settings } = DICE.parseStart(start);
    return {
      known: { settings, words: makeSettings(settings) },
      players: isPrincipalities(settings) ? settings.opponents + 1 : undefined,
      placement: settings.placement,
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { placement: String(start.settings).match(/\bplacement=(\w+)/)?.[1] };
  }
}

export const DICE_GAME = defineGame<Settings, Sources, DiceStart>({
  engine: DICE_WITH_EXPERT,
  settings: () => SETTINGS,
  setup: (settings, { decisions }) => diceSetup(settings, decisions.resignAt),
  ...paidByRounds({ engine: DICE_WITH_EXPERT, space: DICE_SPACE }),

  space: DICE_SPACE,
  spaceUrl: new URL("./space.ts", import.meta.url).href,
  usualPlayer: "level2",
  pricedBy: (settings, { decisions }, bot) =>
    pricedBy(bot ? { bots: [bot] as FreeGame["bots"] } : decisions.freeGame, settings),
  autopilot: "level3",
  skippedBots: ["level1", "stacker", "careful", EXPERT],
  slowBots: [EXPERT],
  farmedRounds: 100,
  botParameters: BOT_PARAMETERS,
  cap: ({ decisions }) => decisions.measuringCap,
  chunkSize: ({ player }) => player === EXPERT ? 5 : 200,
  show: ({ settings }) => ({ settings: makeSettings(settings) || "the defaults" }),
  learning: diceLearning(({ placement, neutral, roundLimit }) => (
    { placing: placement === "manual", unowned: neutral > 0, closing: roundLimit !== "none" }
  )),
  playtest: playtestOf,
  namedSettings: Object.values(NAMED_SETTINGS),
});
