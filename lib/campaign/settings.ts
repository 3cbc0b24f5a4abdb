import { numbersFrom, override, setting } from "../game/settings.ts";
import { BONUS_SETTINGS } from "./bonuses.ts";
import { PRESSURE } from "./mission_file.ts";
import { MOST_THREAT } from "./rules.ts";

/** A mission is chosen by its number, or by its name with or without the number in front. */
export function campaignSettings(names: string[]) {
  const aliases = names.flatMap((name, i) =>
    [name, name.replace(/^\d+-/, "")].map((alias) => [alias.toLowerCase(), i + 1] as const)
  );
  return {
    mission: {
      ...setting("A file in experiments/missions", numbersFrom(1, names.length), 1),
      aliases: Object.fromEntries(aliases),
    },
    threat: setting(
      "Companions for the player, and dice for the opponents",
      numbersFrom(0, MOST_THREAT),
      0,
    ),
    pressure: {
      ...override<number>("Dice a turn for each opponent, in place of the mission's", []),
      limits: PRESSURE,
    },
    bonuses: setting("The bonuses that are not named", ["typical", "none"], "typical"),
    ...BONUS_SETTINGS,
  };
}
