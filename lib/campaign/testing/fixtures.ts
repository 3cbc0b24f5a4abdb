import type { GameState } from "../../dice/state.ts";
import { TRAIT_NAMES, type TraitPrices } from "../boss.ts";
import { parseMission } from "../mission_file.ts";
import { type Loadout, missionStarter } from "../table.ts";

/** Round numbers to reason with. They are no measurement. */
export const PRICES = Object.fromEntries(
  TRAIT_NAMES.map((name, i) => [name, i + 2]),
) as TraitPrices;

/** A mission file from a picture in which `/` starts a row, and the fields that matter. */
export function missionText(picture: string, fields: Record<string, string | number> = {}): string {
  const all = {
    name: "Test",
    chapter: "Dawn",
    goal: "conquer",
    rounds: 9,
    opponents: 2,
    xp: 10,
    gold: 60,
    ...fields,
  };
  const lines = Object.entries(all).map(([name, value]) => `${name}: ${value}`);
  return [...lines, "map:", ...picture.split(" / ")].join("\n");
}

export function missionOf(...args: Parameters<typeof missionText>) {
  return parseMission(missionText(...args), "test.txt");
}

export function begin(
  picture: string,
  loadout: Partial<Loadout> = {},
  fields = {},
  seed = 1,
): GameState {
  return missionStarter(missionOf(picture, fields))({
    bonuses: {},
    threat: 0,
    traits: [],
    ...loadout,
  }, seed);
}
