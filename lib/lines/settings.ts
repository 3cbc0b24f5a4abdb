import { checkSeat, seatingSettings } from "../game/boards.ts";
import { numbersFrom, override, overridesIn, setting, type SettingsOf } from "../game/settings.ts";
import type { LinesSetup } from "./engine.ts";
import { checkedLinesRules, LINES_LIMITS, LINES_VARIANTS, type LinesRules } from "./variant.ts";

function size(meaning: string, name: keyof typeof LINES_LIMITS) {
  return override(meaning, numbersFrom(LINES_LIMITS[name].least, LINES_LIMITS[name].most));
}

export const LINES_SETTINGS = {
  variant: setting(
    "How many in a row, on the usual board",
    Object.keys(LINES_VARIANTS) as (keyof typeof LINES_VARIANTS)[],
    "four",
  ),
  width: size("Columns", "width"),
  height: size("Rows", "height"),
  line: size("Pieces in a row that win", "line"),
  players: size("Seats", "players"),
  gravity: override("Pieces fall down their column", ["off", "on"]),
  ...seatingSettings(LINES_LIMITS.players.most),
};

export type LinesSettings = SettingsOf<typeof LINES_SETTINGS>;

export function rulesOf(settings: LinesSettings): LinesRules {
  const usual = LINES_VARIANTS[settings.variant], { gravity, ...sizes } = overridesIn(settings);
  return checkedLinesRules({
    ...usual,
    ...sizes,
    gravity: gravity ? gravity === "on" : usual.gravity,
  });
}

export function linesSetup(settings: LinesSettings): LinesSetup {
  const rules = rulesOf(settings), { level, seat } = settings;
  checkSeat(seat, rules.players);
  return { ...rules, level, seat };
}
