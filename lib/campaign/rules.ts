import type { BonusName } from "./bonuses.ts";
import type { TraitPrices } from "./boss.ts";
import type { Mission } from "./mission.ts";
import type { CompanionName } from "./threat.ts";

/** Raise it when a change to `lib/campaign/` changes how a recorded mission plays. */
export const CAMPAIGN_VERSION = 1;

export const DIFFICULTIES = ["iron", "steel", "adamant"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** What the lab measured, in points. As everywhere, plus means harder, so all help is negative. */
export interface CampaignPrices {
  /** By tier. */
  bonuses: Record<BonusName, number[]>;
  companions: Record<CompanionName, number>;
  traits: TraitPrices;
}

/** The decisions that a run follows. `decisions.jsonc` gives each its reason. */
export interface CampaignRules {
  iron: {
    attempts: number;
    firstChapterRefill: number;
    refill: number;
    difficulties: Record<Difficulty, { threat: number; multiplier: number }>;
  };
}

/** All that a run is played on. */
export interface Campaign {
  missions: Mission[];
  prices: TraitPrices;
  rules: CampaignRules;
}
