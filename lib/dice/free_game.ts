// The free game starts from other settings than Principalities. The score is measured from those.

import { botsKnownIn, settingsKnownIn } from "../game/known_words.ts";
import { parseWords } from "../game/settings.ts";
import { type Bot, BOT_NAMES, BOTS } from "./bots/bot.ts";
import { SETTINGS, type Settings } from "./settings.ts";

/** The decision is the subject's. Under another subject, dice takes from it what it has. */
export interface FreeGame {
  /** As words. A setting that they leave out is as in Principalities. */
  defaults: string;
  /** Those whose games give a setting its points and its length. */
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

/** The first calibration player on these settings: by its own name, if a built-in bot is just that. */
export function pricedBy({ bots }: Pick<FreeGame, "bots">, { placement }: Settings) {
  const [player] = ownBots(bots);
  if (placement !== "manual") return { player };
  const [bot] = calibrationPlayers({ bots });
  const name = BOT_NAMES.find((name) => JSON.stringify(BOTS[name]) === JSON.stringify(bot));
  return name ? { player: name } : { player, changes: CALIBRATION_STYLE };
}
