export { accuracyOf, forecastsOf, LEAST_GAMES_FOR_LENGTH } from "./accuracy.ts";
export { CHANGES, PAIR_CHOICES, TERM_NAMES } from "./design.ts";
export {
  type Calibration,
  CALIBRATION_PLAYERS,
  chanceIn,
  difficultyOf,
  pointsOf,
  type Yardstick,
} from "./difficulty.ts";
export { default as farmTrial } from "./farm_trial.ts";
export { default as fitTrial } from "./fit_trial.ts";
export {
  effectsOf,
  type MeasuredSetting,
  modelOf,
  observationsOf,
  roundTerms,
  TARGETS,
} from "./fitting.ts";
export { default as mixTrial } from "./mix_trial.ts";
