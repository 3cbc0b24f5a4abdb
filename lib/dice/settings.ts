import {
  allAt,
  formatAllWords,
  formatWords,
  parsePairs,
  parseWords,
  setting,
  type SettingsOf,
  within,
} from "../game/settings.ts";

/** The exact odds are worked out in advance, for stacks up to this. */
export const MAX_STACK = 36;

/** Every setting, with the values that have a price, and `within` the limits of what the engine can play. */
export const SETTINGS = {
  opponents: setting("Seats besides the player's", [1, 2, 3, 4, 5, 6, 7], 3),
  opponentLevel: setting("The bots in those seats", [1, 2, 3, "mixed"], 2),
  aggression: setting("How much opponents prefer attacking the player", [0, 1, 2, 3, 4], 0),
  alliance: setting("Who is on a team", ["none", "ally", "pairs", "against"], "none"),
  handicap: within(
    -1000,
    1000,
    setting("Dice added to the player's reinforcements", [-2, -1, 0, 1, 2], 0),
  ),
  mapSize: setting("Number of territories", ["small", "medium", "large", "huge"], "medium"),
  tiles: setting("The lattice of territories", ["hex", "square"], "hex"),
  shape: setting("Outline of the land", ["continent", "archipelago", "ring", "lakes"], "continent"),
  startOrder: setting("The player's seat", ["random", "first", "last"], "random"),
  startDice: within(1, MAX_STACK, setting("Mean dice on a territory at the start", [2, 3, 4], 3)),
  startLayout: setting("How land is dealt", ["scattered", "clustered", "capitals"], "scattered"),
  // Any more could leave a seat without land.
  neutral: within(0, 73, setting("Percent of territories that start unowned", [0, 10, 25, 50], 0)),
  maxDice: within(2, MAX_STACK, setting("The largest stack", [6, 8, 12, 16, 24, 36], 8)),
  reinforce: setting("What earns dice", ["region", "all", "half", "third", "fixed"], "region"),
  placement: setting("Where new dice go", ["random", "border", "manual"], "random"),
  opponentPlacement: setting(
    "How the other seats place dice by hand",
    ["spread", "sharpen", "stack"],
    "spread",
  ),
  stock: within(0, 1000, setting("Dice kept for later when none fit", [0, 16, 64], 64)),
  move: setting("What a winner moves in", ["all", "half"], "all"),
  // With a tower and a river on top, this fills the table of odds.
  defenderBonus: within(-6, 10, setting("Added to the defender's sum", [0, 1, 2, 3, 4], 0)),
  ties: setting("Who wins equal sums", ["defender", "attacker", "reroll"], "defender"),
  attackLimit: within(1, 1000, setting("Attacks a turn, for everyone", ["none", 2, 4, 8], "none")),
  rerolls: within(
    0,
    1000,
    setting("Lost attacks that each seat may roll again, per game", [0, 1, 3], 0),
  ),
  peace: within(0, 10_000, setting("Opening rounds without attacks on other seats", [0, 2, 5], 0)),
  fog: setting("Only neighbours' dice are visible", ["off", "on"], "off"),
  terrain: setting(
    "Special places on the map",
    ["none", "barracks", "towers", "vaults", "rivers", "portals", "mixed"],
    "none",
  ),
  roundLimit: within(
    1,
    10_000,
    setting("Rounds until the game is decided on points", ["none", 15, 30, 60], "none"),
  ),
};

export type SettingName = keyof typeof SETTINGS;
/** A value for every setting of the dice game. `settingsWith` and `parseSettings` make one. */
export type Settings = SettingsOf<typeof SETTINGS>;

export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];

export const DEFAULT_SETTINGS = Object.freeze(allAt(SETTINGS, "default"));
export const ORIGINAL_SETTINGS = Object.freeze(allAt(SETTINGS, "original"));

/** The defaults with some values changed. They are checked, since a notebook's types are not. */
export function settingsWith(changes: Partial<Settings> = {}): Settings {
  return parsePairs(SETTINGS, Object.entries(changes));
}

/** Reads `name=value` words, such as `opponents=6 peace=2`, in any case. */
export function parseSettings(text: string): Settings {
  return parseWords(SETTINGS, text);
}

/**
 * The plainest settings that play the same game. A duel has no sides to take, nor anyone to prefer
 * unless some land is unowned, and three seats hold only one pair. Opponents have a way of placing
 * dice only where dice are placed by hand.
 */
export function resolveSettings(chosen: Settings): Settings {
  const opponentPlacement = chosen.placement === "manual" ? chosen.opponentPlacement : "spread";
  const settings = { ...chosen, opponentPlacement };
  const { opponents, alliance, neutral, aggression } = settings;
  if (opponents === 1) {
    return { ...settings, alliance: "none", aggression: neutral === 0 ? 0 : aggression };
  }
  return opponents === 2 && alliance === "pairs" ? { ...settings, alliance: "ally" } : settings;
}

/** The values that differ from the defaults, as `name=value` words. */
export function makeSettings(settings: Settings): string {
  return formatWords(SETTINGS, settings);
}

export const formatAllSettings = (settings: Settings) => formatAllWords(SETTINGS, settings);

/** Reads those words back. A setting that they lack did not exist yet, so it has its original value. */
export function parseAllSettings(text: string): Settings {
  return parseWords(SETTINGS, text, ORIGINAL_SETTINGS);
}
