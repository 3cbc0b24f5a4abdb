import {
  DEFAULT_SETTINGS,
  makeSettings,
  resolveSettings,
  SETTINGS,
  type Settings,
} from "./settings.ts";

/** Principalities is the default settings with any number of opponents. */
export const PLAYER_COUNTS = SETTINGS.opponents.values.map((opponents) => opponents + 1);

export function principalities(players: number): Settings {
  return { ...DEFAULT_SETTINGS, opponents: players - 1 as Settings["opponents"] };
}

export function isPrincipalities(settings: Settings): boolean {
  return makeSettings({ ...resolveSettings(settings), opponents: DEFAULT_SETTINGS.opponents }) ===
    "";
}
