import {
  numbersFrom,
  override,
  overridesIn,
  parseWords,
  type Setting,
  splitWords,
  type USUAL,
} from "../game/settings.ts";
import { Draws, hash, hashText, toIndex } from "../stats/hash.ts";
import type { Effects } from "./effects.ts";

function bonus(name: string, effect: keyof Effects, tiers: number[]) {
  return { name, effect, tiers };
}

/** The campaign's bonuses, by name. Each has one effect, and the amount of it at each tier. */
export const BONUSES = {
  supplies: bonus("Supplies", "startDice", [2, 4, 6]),
  recruiting: bonus("Recruiting", "income", [0.5, 1, 1.5]),
  tactician: bonus("Tactician", "regroup", [1, 2, 3]),
  commander: bonus("Commander", "frontPercent", [10, 20, 30]),
  sharpshooter: bonus("Sharpshooter", "aim", [1, 2, 3]),
  armour: bonus("Armour", "armour", [1, 2, 3]),
  loot: bonus("Loot", "loot", [1, 1.5, 2]),
  reroll: bonus("Reroll", "rerolls", [1, 2, 3]),
  retaliation: bonus("Retaliation", "spared", [1, 2, 3]),
};

export type BonusName = keyof typeof BONUSES;
export const BONUS_NAMES = Object.keys(BONUSES) as BonusName[];

/** A player's tier of each bonus. One that is missing or 0 is not owned. */
export type Bonuses = Partial<Record<BonusName, number>>;

const OFFER_SIZE = 3;

const NO_BONUSES = Object.fromEntries(BONUS_NAMES.map((name) => [name, 0])) as Required<Bonuses>;

export function effectOfBonus(name: BonusName, tier: number): Partial<Effects> {
  const { effect, tiers } = BONUSES[name];
  return { [effect]: tiers[tier - 1] };
}

export function withBonus(bonuses: Bonuses, name: BonusName): Bonuses {
  return { ...bonuses, [name]: (bonuses[name] ?? 0) + 1 };
}

const isBelowTopTier = (name: BonusName, tier = 0) => tier < BONUSES[name].tiers.length;

function drawOffer(seed: number, index: number, open: BonusName[]): BonusName[] {
  return new Draws(hash(hashText(seed, "offer"), index)).shuffle([...open]).slice(0, OFFER_SIZE);
}

/** The offer after the mission at this index, drawn from the bonuses that can still be raised. */
export function offerAfter(seed: number, index: number, owned: Bonuses): BonusName[] {
  return drawOffer(seed, index, BONUS_NAMES.filter((name) => isBelowTopTier(name, owned[name])));
}

/** What a player without a plan takes from that offer. */
export function typicalPick(seed: number, index: number, offer: BonusName[]): BonusName {
  return offer[toIndex(hash(hashText(seed, "pick"), index), offer.length)];
}

/**
 * The bonuses of a player who took one at random from each offer before the mission at this index.
 * The `given` ones keep their tier, and are left out of the offers.
 */
export function typicalBonuses(seed: number, index: number, given: Bonuses = {}): Bonuses {
  const owned = { ...NO_BONUSES, ...given };
  const open = BONUS_NAMES.filter((name) => !(name in given));
  for (let won = 0; won < index && open.length > 0; won++) {
    const name = typicalPick(seed, won, drawOffer(seed, won, open));
    if (!isBelowTopTier(name, ++owned[name])) open.splice(open.indexOf(name), 1);
  }
  return owned;
}

/** As words, such as `armour=1 loot=2`. */
export function formatBonuses(bonuses: Bonuses): string {
  return BONUS_NAMES.filter((name) => bonuses[name]).map((name) => `${name}=${bonuses[name]}`)
    .join(" ");
}

/** Each bonus as a setting. */
export const BONUS_SETTINGS = Object.fromEntries(BONUS_NAMES.map((name) => {
  const { name: title, tiers } = BONUSES[name];
  return [name, override(`The tier of ${title}`, numbersFrom(0, tiers.length))];
})) as Record<BonusName, Setting<number | typeof USUAL>>;

/** Reads such words, in any case. A bare name is its first tier. */
export function parseBonuses(text: string): Bonuses {
  const words = splitWords(text).map((word) => word.includes("=") ? word : `${word}=1`);
  return overridesIn(parseWords(BONUS_SETTINGS, words.join(" ")));
}
