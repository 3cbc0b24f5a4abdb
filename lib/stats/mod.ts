/**
 * Estimates with their 95% intervals, computed from played games.
 *
 * @module
 */

export { bootstrap } from "./bootstrap.ts";
export { matchStrength } from "./elo.ts";
export { type Estimate, normalEstimate, scale } from "./estimate.ts";
export { Histogram } from "./histogram.ts";
export { percentOf, proportion } from "./estimate.ts";
