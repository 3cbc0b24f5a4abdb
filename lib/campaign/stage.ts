import { type Bonuses, typicalBonuses } from "./bonuses.ts";
import { drawBoss, type TraitName } from "./boss.ts";
import type { Loadout } from "./table.ts";

/** What the measured tries at a mission share. Each try draws its own bonuses and boss from this. */
export interface Stage extends Pick<Loadout, "extra"> {
  /** The mission's place in the campaign, from 0, and so the number of offers before it. */
  index: number;
  /** Each game draws one of these. */
  bosses: TraitName[][];
  threat?: number;
  /** The player's bonuses, in place of typical ones. */
  bonuses?: Bonuses;
  /** Bonuses that the player has at exactly this tier. They are kept out of the offers. */
  given?: Bonuses;
  /** If set, every game has the offers and the boss of this run, and only its rolls differ. */
  runSeed?: number;
}

/** What both sides bring to the try on this seed. */
export function loadoutOn(seed: number, stage: Stage): Loadout {
  const { index, bosses, threat = 0, bonuses, given, extra, runSeed = seed } = stage;
  return {
    bonuses: bonuses ? { ...bonuses, ...given } : typicalBonuses(runSeed, index, given),
    threat,
    traits: drawBoss(bosses, runSeed, index),
    extra,
  };
}
