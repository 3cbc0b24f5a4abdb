export { predictSetting, type SettingsModel, type Terms, termsOf } from "./model.ts";
export { pointsBetween } from "./points.ts";
export { quickWinFactor, quickWinNorm } from "./quick_win.ts";
export { type LeaderboardEntry, rescore } from "./rescore.ts";
export { roundHalfUp } from "./rounding.ts";
export {
  effortFactor,
  ratingOf,
  scoreWin,
  type Stake,
  stakeOf,
  totalPoints,
  type Win,
} from "./score.ts";
export { assembleScoreData, type FittedModel, pointScaleOf, type ScoreData } from "./score_data.ts";
