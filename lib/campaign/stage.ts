import { BONUSES, type Bonuses, type BonusName, typicalBonuses } from "./bonuses.ts";
import { drawBoss, type TraitName } from "./boss.ts";
import type { Effects } from "./effects.ts";
import type { Loadout } from "./table.ts";

/** Where in the campaign a mission is tried, and so what both sides may bring to it. */
export interface Stage {
  /** Its place in the campaign, from 0, and so the number of offers before it. */
  index: number;
  /** Each game draws one of these. */
  bosses: TraitName[][];
  threat?: number;
  /** In place of typical ones. */
  bonuses?: Bonuses;
  /** These are kept out of the offers, and given at their tier. */
  given?: Bonuses;
  /** The same for one bonus. */
  fixed?: { name: BonusName; tier: number };
  trial?: Partial<Effects>;
  /** Every game has the offers and the boss of this run, and only its rolls differ. */
  runSeed?: number;
}

/** What both sides bring to the try on this seed. */
export function loadoutOn(seed: number, stage: Stage): Loadout {
  const { index, bosses, threat = 0, bonuses, fixed, trial, runSeed = seed } = stage;
  const given = { ...stage.given, ...fixed && { [fixed.name]: fixed.tier } };
  const struck = Object.keys(given).map((name) => [name, BONUSES[name as BonusName].tiers.length]);
  return {
    bonuses: { ...bonuses ?? typicalBonuses(runSeed, index, Object.fromEntries(struck)), ...given },
    threat,
    traits: drawBoss(bosses, runSeed, index),
    trial,
  };
}
