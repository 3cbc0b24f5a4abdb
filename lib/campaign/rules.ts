import type { BonusName } from "./bonuses.ts";
import type { TraitPrices } from "./boss.ts";
import type { Effects } from "./effects.ts";
import type { Mission } from "./mission.ts";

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

/** The companions that Threat gives the player, in the order in which they join. */
export const COMPANIONS = {
  squire: { name: "Squire", effects: { startDice: 2 } },
  seer: { name: "Seer", effects: { rerolls: 1 } },
  raider: { name: "Raider", effects: { plunder: 1 } },
} satisfies Record<string, { name: string; effects: Partial<Effects> }>;

export type CompanionName = keyof typeof COMPANIONS;
export const COMPANION_NAMES = Object.keys(COMPANIONS) as CompanionName[];

/** By Threat: the extra dice of a lone opponent, at the start and again in every turn. */
const OPPONENTS_DICE = [0, 0.75, 1.5, 4.5, 5, 5.5, 6, 6.5, 7];

export const MOST_THREAT = OPPONENTS_DICE.length - 1;

/** Each level of Threat brings one more companion, until all have joined. */
export function companionsAt(threat: number): CompanionName[] {
  return COMPANION_NAMES.slice(0, threat);
}

/**
 * Each opponent's extra dice. Shared out evenly they would hardly be felt among several, who also
 * fight each other, and given in full they would crush the player. Dividing by the square root of
 * their number lies between the two.
 */
export function opponentsDiceAt(threat: number, opponents: number): number {
  return OPPONENTS_DICE[threat] / Math.sqrt(opponents);
}
