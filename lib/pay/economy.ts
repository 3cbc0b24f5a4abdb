import type { Decisions } from "../decisions/schema.ts";

export type Economy = Decisions["economy"];
export type Realm = keyof Economy["realms"];
export type AutopilotGrade = keyof Economy["realms"][Realm]["prices"];
export const GRADES: AutopilotGrade[] = ["weak", "normal", "strong"];
export type Quest = "daily" | "weekly";

/** Where a game's XP and coins go. */
export function realmOf(game: string, { rokgardGames }: Economy): Realm {
  return rokgardGames.includes(game) ? "rokgard" : "kastgard";
}

/** The level that `levelGate` is the XP of. */
export const SHOP_LEVEL = 10;

/** The XP from which a player has this level. Level 1 needs none. */
export function xpOfLevel(level: number, { levelGate, levelCurve }: Economy): number {
  return Math.ceil(levelGate * ((level - 1) / (SHOP_LEVEL - 1)) ** levelCurve);
}

/** With a level gate of 0 no level needs any XP, so everyone has the level that opens the shop. */
export function levelOf(xp: number, economy: Economy): number {
  if (economy.levelGate === 0) return SHOP_LEVEL;
  const share = Math.max(0, xp) / economy.levelGate;
  const nearest = 1 + Math.round((SHOP_LEVEL - 1) * share ** (1 / economy.levelCurve));
  return Math.max(1, xp >= xpOfLevel(nearest, economy) ? nearest : nearest - 1);
}

/**
 * Whether a player can buy an autopilot. That takes the XP of `economy.levelGate` and its price in
 * coins, both in the same realm.
 */
export function canBuy(
  player: { xp: number; coins: number },
  realm: Realm,
  grade: AutopilotGrade,
  economy: Economy,
): boolean {
  return player.xp >= economy.levelGate && player.coins >= economy.realms[realm].prices[grade];
}

/** Hours of play until `canBuy`. Outside the campaign, a game pays as many coins as XP. */
export function hoursToBuy(
  realm: Realm,
  grade: AutopilotGrade,
  xpPerHour: number,
  economy: Economy,
  coinsPerHour = xpPerHour,
): number {
  return Math.max(
    economy.levelGate / xpPerHour,
    economy.realms[realm].prices[grade] / coinsPerHour,
  );
}

export function weeklyQuestCap(realm: Realm, economy: Economy): number {
  return economy.quests.weeklyCap * economy.realms[realm].referenceGame;
}

/** What a quest pays, after this much was paid for quests in the realm this week. */
export function questPay(
  quest: Quest,
  realm: Realm,
  paidThisWeek: number,
  economy: Economy,
): number {
  const reward = economy.quests[quest] * economy.realms[realm].referenceGame;
  return Math.max(0, Math.min(reward, weeklyQuestCap(realm, economy) - paidThisWeek));
}
