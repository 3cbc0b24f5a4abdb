/**
 * What games pay, and what that adds up to: XP, coins, quests and careers. See `docs/pay.md`.
 *
 * @module
 */

export {
  allowanceFor,
  type AutopilotClass,
  CLASSES,
  classOf,
  type Counters,
  countersOf,
  paidPart,
  shareOf,
} from "../game/autopilot.ts";
export { settlePay } from "../game/pay.ts";
export { boardPay } from "../game/board_pay.ts";
export {
  capFor,
  decidedFor,
  paidRounds,
  payOfWin,
  principalitiesTariff,
  startChanceTariff,
  type Tariff,
} from "../game/pay.ts";
export { dailyChallenge } from "../dice/random_settings.ts";
export {
  achievementsOf,
  afterGame,
  afterPurchase,
  type Career,
  type CareerGame,
  careerOf,
  NEW_CAREER,
} from "./career.ts";
export {
  type AutopilotGrade,
  canBuy,
  hoursToBuy,
  levelOf,
  type Quest,
  questPay,
  type Realm,
  weeklyQuestCap,
} from "./economy.ts";
export { forecastHandover, tariffOf } from "../dice/pay.ts";
export { freeGameTime } from "../game/time.ts";
export { perHour } from "../game/time.ts";
export { linesDiscount } from "../lines/pay.ts";
export { payOfMission } from "../campaign/mission_pay.ts";
