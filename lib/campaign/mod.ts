export {
  BONUS_NAMES,
  BONUSES,
  type Bonuses,
  type BonusName,
  makeBonuses,
  parseBonuses,
  typicalBonuses,
} from "./bonuses.ts";
export {
  budgetOf,
  drawBoss,
  epithetOf,
  possibleBosses,
  priceOf,
  TRAIT_NAMES,
  type TraitName,
  type TraitPrices,
  TRAITS,
} from "./boss.ts";
export { type Effects, LARGE_STACK, SMALL_STACK } from "./effects.ts";
export { progressOf } from "./goal.ts";
export { type Bank, bankOf, type Chance, type IronOdds, ironOdds } from "./iron.ts";
export { missionJob, winPercent } from "./jobs.ts";
export { kindOf, markedPlaces, type Mission, type MissionGoal } from "./mission.ts";
export { parseMission } from "./mission_file.ts";
export { default as missionGame, type MissionFacts, type MissionParams } from "./mission_trial.ts";
export {
  type Campaign,
  type CampaignPrices,
  type CampaignRules,
  DIFFICULTIES,
  type Difficulty,
} from "./rules.ts";
export {
  beginTry,
  ironDiceOf,
  isPaid,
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
export {
  COMPANION_NAMES,
  type CompanionName,
  COMPANIONS,
  companionsAt,
  MOST_THREAT,
  opponentsDiceAt,
} from "./threat.ts";
