export { type MeasureName, MEASURES, measureScenarios } from "./measures.ts";
export type { Scenario } from "./parameter.ts";
export { tune, type TuneOptions, type Tuning } from "./tune.ts";
export { parseVariation, type Variation } from "./variation.ts";
