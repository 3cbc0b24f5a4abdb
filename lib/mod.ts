/**
 * What notebooks import. Experiments and trials import the folders that they need instead, which
 * spares workers and quick commands the charts.
 *
 * @module
 */

export * from "./analysis/mod.ts";
export * from "./calibration/mod.ts";
export * from "./campaign/mod.ts";
export * from "./charts/mod.ts";
export * from "./colony/mod.ts";
export * from "./dice/mod.ts";
export { isPrincipalities, PLAYER_COUNTS, principalities } from "./dice/principalities.ts";
export { type Figure, figure } from "./figures/figure.ts";
export { defineExperiment, type Experiment, type Lab } from "./lab/experiment.ts";
export { type NotebookLab, openLab } from "./lab/notebook/notebook_lab.ts";
export { readFiledRecords, readPlaytests } from "./lab/playtests.ts";
export { readMissions } from "./lab/missions.ts";
export { loadRecord } from "./lab/records.ts";
export * from "./lines/mod.ts";
export * from "./music/mod.ts";
export * from "./pay/mod.ts";
export * from "./playtest/mod.ts";
export { seedSet } from "./random/seeds.ts";
export * from "./record/mod.ts";
export * from "./score/mod.ts";
export * from "./stats/mod.ts";
export * from "./strategy/mod.ts";
export { formatEstimate, formatNumber, formatSigned } from "./text/format.ts";
export { md } from "./text/markdown.ts";
export type { Row } from "./text/table.ts";
export * from "./trials/mod.ts";
export * from "./tuning/mod.ts";
