import { hash, hashText, toIndex } from "../stats/hash.ts";
import type { Effects } from "./effects.ts";

function trait(name: string, epithet: string, effects: Partial<Effects>) {
  return { name, epithet, effects };
}

/** The traits that a boss can have, by name. */
export const TRAITS = {
  citadel: trait("Citadel", "the Mason", { forts: 4 }),
  stoneSkin: trait("Stone Skin", "the Stony", { guard: 1 }),
  rage: trait("Rage", "the Furious", { edge: 1 }),
  horde: trait("Horde", "the Teeming", { income: 1 }),
  hoard: trait("Hoard", "the Rich", { startDice: 3 }),
  fortune: trait("Fortune", "the Lucky", { rerolls: 2 }),
  greed: trait("Greed", "the Greedy", { plunder: 1 }),
  drill: trait("Drill", "the Strict", { regroup: 2 }),
  wraith: trait("Wraith", "the Undying", { plunder: 1, plundersAlways: 1 }),
};

export type TraitName = keyof typeof TRAITS;

/** A mission's boss: the traits that it always has, and the points to spend on drawn ones. */
export interface Boss {
  budget: number;
  traits: TraitName[];
}

export const TRAIT_NAMES = Object.keys(TRAITS) as TraitName[];

/** The points by which each trait makes a boss harder, as the lab measured them. */
export type TraitPrices = Record<TraitName, number>;

/** A boss has these traits only if its mission names them. */
const NEVER_DRAWN: TraitName[] = ["wraith"];

/** A boss may miss its budget by this many points. */
const LEEWAY = 1;

export function priceOf(traits: TraitName[], prices: TraitPrices): number {
  return traits.reduce((sum, name) => sum + prices[name], 0);
}

/**
 * Every boss that a mission can have: its own traits, plus any set of others whose prices add up to
 * the budget. If no set does, the nearest ones count. Each level of Threat adds a point to the
 * budget. Drawn traits are listed from the most expensive down.
 */
export function possibleBosses(
  { boss }: { boss?: Boss },
  threat: number,
  prices: TraitPrices,
): TraitName[][] {
  if (!boss) return [[]];
  const sets = TRAIT_NAMES.filter((name) =>
    !NEVER_DRAWN.includes(name) && !boss.traits.includes(name)
  )
    .toSorted((a, b) => prices[b] - prices[a])
    .reduce<TraitName[][]>((sets, name) => sets.flatMap((set) => [set, [...set, name]]), [[]]);
  const missOf = (set: TraitName[]) => Math.abs(priceOf(set, prices) - (boss.budget + threat));
  const allowed = Math.max(LEEWAY, Math.min(...sets.map(missOf)));
  return sets.filter((set) => missOf(set) <= allowed).map((set) => [...boss.traits, ...set]);
}

/** The boss that a run with this seed meets in the mission at this index. */
export function drawBoss(bosses: TraitName[][], seed: number, index: number): TraitName[] {
  return bosses[toIndex(hash(hashText(seed, "boss"), index), bosses.length)];
}

/** A boss is named after its first trait, as in "the Furious". */
export function epithetOf([first]: TraitName[]): string | undefined {
  return first && TRAITS[first].epithet;
}
