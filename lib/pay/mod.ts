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
export { boardPay, type BoardSettlement, settleBoardGame } from "./board_pay.ts";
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
export { forecastHandover, type HandoverForecast } from "./forecast.ts";
export { tariffOf } from "./game_pay.ts";
export { freeGameTime, minutesFor, perHour } from "./time.ts";
export { linesDiscount } from "./lines_discount.ts";
export { type MissionSettlement, payOfMission, settleMission } from "./mission_pay.ts";
