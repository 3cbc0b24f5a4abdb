export {
  allowanceFor,
  type AutopilotClass,
  CLASSES,
  classOf,
  type Counters,
  countersOf,
  paidPart,
  settlePay,
  shareOf,
} from "./autopilot.ts";
export { boardPay, settleBoardGame } from "./board_pay.ts";
export {
  capFor,
  decidedFor,
  paidRounds,
  payOfWin,
  principalitiesTariff,
  startChanceTariff,
  type Tariff,
} from "./by_rounds.ts";
export { dailyChallenge } from "./daily.ts";
export {
  type AutopilotGrade,
  canBuy,
  hoursToBuy,
  type Quest,
  questPay,
  type Realm,
  weeklyQuestCap,
  weekOfQuests,
} from "./economy.ts";
export { forecastHandover } from "./forecast.ts";
export { tariffOf } from "./game_pay.ts";
export { freeGameTime, perHour } from "./time.ts";
export { linesDiscount } from "./lines_discount.ts";
export { payOfMission, settleMission } from "./mission_pay.ts";
