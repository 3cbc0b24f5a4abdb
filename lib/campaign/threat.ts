import type { Effects } from "./effects.ts";

/** In the order in which they join the party. */
export const COMPANIONS = {
  squire: { name: "Squire", effects: { startDice: 2 } },
  seer: { name: "Seer", effects: { rerolls: 1 } },
  raider: { name: "Raider", effects: { plunder: 1 } },
} satisfies Record<string, { name: string; effects: Partial<Effects> }>;

export type CompanionName = keyof typeof COMPANIONS;
export const COMPANION_NAMES = Object.keys(COMPANIONS) as CompanionName[];

/** By Threat: the dice that the opponents share, at the start and again in every turn. */
const OPPONENTS_DICE = [0, 0.7, 1.3, 3.5, 3.8, 4.1, 4.4, 4.7, 5];

export const MOST_THREAT = OPPONENTS_DICE.length - 1;

/** Threat counts the companions, and climbs on once all have joined. */
export function companionsAt(threat: number): CompanionName[] {
  return COMPANION_NAMES.slice(0, threat);
}

export function opponentsDiceAt(threat: number): number {
  return OPPONENTS_DICE[threat];
}
