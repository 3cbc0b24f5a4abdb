export { predictSetting, termsOf } from "./model.ts";
export { pointsBetween } from "./points.ts";
export { quickWinFactor, quickWinNorm } from "./quick_win.ts";
export { rescore } from "./rescore.ts";
export { roundHalfUp } from "./rounding.ts";
export { effortFactor, ratingOf, scoreWin, stakeOf, totalPoints } from "./score.ts";
export { assembleScoreData, type FittedModel, pointScaleOf, type ScoreData } from "./score_data.ts";
