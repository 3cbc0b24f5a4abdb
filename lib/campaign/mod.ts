/**
 * The campaign: its missions, bonuses, bosses and runs. See `docs/campaign.md`.
 *
 * @module
 */

export {
  BONUS_NAMES,
  BONUSES,
  type Bonuses,
  type BonusName,
  formatBonuses,
  parseBonuses,
  typicalBonuses,
} from "./bonuses.ts";
export {
  epithetOf,
  possibleBosses,
  priceOf,
  TRAIT_NAMES,
  type TraitName,
  type TraitPrices,
  TRAITS,
} from "./boss.ts";
export { type Effects } from "./effects.ts";
export { progressOf } from "./goal.ts";
export { type Bank, bankOf, type Chance, type IronOdds, ironOdds } from "./iron.ts";
export { type MissionFacts, missionJob, type MissionParams, winPercent } from "./mission_trial.ts";
export { kindOf, type Mission } from "./mission.ts";
export { parseMission } from "./mission_file.ts";
export {
  type Campaign,
  type CampaignPrices,
  COMPANION_NAMES,
  COMPANIONS,
  DIFFICULTIES,
  type Difficulty,
  MOST_THREAT,
} from "./rules.ts";
export {
  beginTry,
  ironDiceOf,
  loadoutOf,
  loseTry,
  offerOf,
  type Run,
  seedOfTry,
  startRun,
  takeBonus,
  winTry,
} from "./run.ts";
export { type Loadout, missionBots, missionStarter } from "./table.ts";
