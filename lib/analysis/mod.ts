export { analyse, type Analysis, type TurningPoint } from "./analysis.ts";
export { default as auditTrial } from "./audit_trial.ts";
export { BINS, brierOf } from "./brier.ts";
export { describeRoll } from "./describe.ts";
export { default as forecastTrial } from "./forecast_trial.ts";
export { analyseOn } from "./probe_trial.ts";
