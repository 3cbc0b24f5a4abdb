/**
 * What an experiment needs to describe the games that it plays, and to sum them up. See
 * `docs/experiments.md`.
 *
 * @module
 */

export { default as diceGame } from "../dice/dice_trial.ts";
export { proportionOfGames } from "../game/repeats.ts";
export { Tally } from "../game/tally.ts";
export type { Job, JobPlayer, Trial } from "../game/trial.ts";
