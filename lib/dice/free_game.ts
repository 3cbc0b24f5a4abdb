// The free game starts from other settings than Principalities. The score is measured from those.

import { parseWords } from "../game/settings.ts";
import { type Bot, BOT_NAMES, BOTS } from "./bots/bot.ts";
import { parseSettings, SETTINGS, type Settings } from "./settings.ts";

export interface FreeGame {
  /** As words. A setting that they leave out is as in Principalities. */
  defaults: string;
  /** Those whose games give a setting its points and its length. */
  bots: (keyof typeof BOTS)[];
}

/** The free game's defaults, changed by these words. */
export function freeGameWith({ defaults }: Pick<FreeGame, "defaults">, words = ""): Settings {
  return parseWords(SETTINGS, words, parseSettings(defaults));
}

/** Under manual placement they stack, as people do. */
const CALIBRATION_STYLE = { placement: "stack" } as const;

export function calibrationPlayers({ bots }: Pick<FreeGame, "bots">): Bot[] {
  return bots.map((name) => ({ ...BOTS[name], ...CALIBRATION_STYLE }));
}

/** The first calibration player on these settings: by its own name, if a built-in bot is just that. */
export function pricedBy({ bots }: Pick<FreeGame, "bots">, { placement }: Settings) {
  if (placement !== "manual") return { player: bots[0] };
  const [bot] = calibrationPlayers({ bots });
  const name = BOT_NAMES.find((name) => JSON.stringify(BOTS[name]) === JSON.stringify(bot));
  return name ? { player: name } : { player: bots[0], changes: CALIBRATION_STYLE };
}
