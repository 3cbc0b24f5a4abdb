import {
  isStandard,
  predict,
  type SettingsModel,
  type SettingsSpace,
  valuesIn,
  wordsIn,
} from "../game/settings_model.ts";
import { DEFAULT_SETTINGS, resolveSettings, SETTINGS, type Settings } from "./settings.ts";

export const DICE_SPACE: SettingsSpace<Settings> = {
  table: SETTINGS,
  resolve: resolveSettings,
  needs: { opponentPlacement: { placement: "manual" } },
  duel: {
    first: "opponents=1 startOrder=first",
    last: "opponents=1 startOrder=last",
    maps: ["mapSize", "shape"],
  },
  proposedPairs: ["mapSize shape", "reinforce placement"],
  marks: {
    "fog=on": "bots barely notice",
    "opponentPlacement=sharpen": "on top of manual placement",
    "opponentPlacement=stack": "on top of manual placement",
  },
  roundLimit: ({ roundLimit }) => roundLimit === "none" ? undefined : roundLimit,
};

export const SETTING_VALUES = valuesIn(SETTINGS);

export const wordsOf = (settings: Settings) => wordsIn(DICE_SPACE, settings);

export const predictSetting = (model: SettingsModel, settings: Settings, measuringCap: number) =>
  predict(DICE_SPACE, model, settings, measuringCap);

/** Free games that the designer's articles discuss, as changes to that game's defaults. */
export const NAMED_SETTINGS = {
  /** A person won this in 199 rounds, and scored less than for a game of ten. */
  long: "mapSize=large tiles=square shape=archipelago reinforce=half maxDice=36 defenderBonus=2 " +
    "startOrder=last fog=on opponentLevel=mixed roundLimit=none",
  /** The designer's table prices this as hard, and bots find it easy. */
  r16: "opponents=6 reinforce=fixed peace=2 alliance=ally",
};

/** Principalities is the default settings with any number of opponents. */
export const PLAYER_COUNTS = SETTINGS.opponents.values.map((opponents) => opponents + 1);

/** The settings of the standard mode for 2 to 8 players, as in `principalities(4)`. */
export function principalities(players: number): Settings {
  return { ...DEFAULT_SETTINGS, opponents: players - 1 as Settings["opponents"] };
}

export const isPrincipalities = (settings: Settings) => isStandard(DICE_SPACE, settings);
