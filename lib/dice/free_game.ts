// The free game starts from other settings than Principalities. The score is measured from those.

import { botsKnownIn, settingsKnownIn } from "../game/known_words.ts";
import { parseWords } from "../game/settings.ts";
import { type Bot, BOT_NAMES, BOTS } from "./bots/bot.ts";
import { SETTINGS, type Settings } from "./settings.ts";

/**
 * The decision `freeGame`. It is written for the subject, so if that is another game, dice uses
 * only the settings and bots in it that it knows.
 */
export interface FreeGame {
  /** As words. A setting that they leave out is as in Principalities. */
  defaults: string;
  /** The bots whose games give each setting its points and its length. */
  bots: string[];
}

/** The free game's defaults, changed by these words. */
export function freeGameWith({ defaults }: Pick<FreeGame, "defaults">, words = ""): Settings {
  return parseWords(SETTINGS, words, settingsKnownIn(SETTINGS, defaults) as Settings);
}

/** Under manual placement they stack, as people do. */
const CALIBRATION_STYLE = { placement: "stack" } as const;

const ownBots = (names: string[]) => botsKnownIn({ bots: BOT_NAMES, usualPlayer: "level2" }, names);

export function calibrationPlayers({ bots }: Pick<FreeGame, "bots">): Bot[] {
  return ownBots(bots).map((name) => ({ ...BOTS[name], ...CALIBRATION_STYLE }));
}

/**
 * The first calibration player on these settings. If a built-in bot plays in exactly that way, its
 * name is used.
 */
export function pricedBy({ bots }: Pick<FreeGame, "bots">, { placement }: Settings) {
  const [player] = ownBots(bots);
  if (placement !== "manual") return { player };
  const [bot] = calibrationPlayers({ bots });
  const name = BOT_NAMES.find((name) => JSON.stringify(BOTS[name]) === JSON.stringify(bot));
  return name ? { player: name } : { player, changes: CALIBRATION_STYLE };
}
