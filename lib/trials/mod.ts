export { default as diceGame, type DiceGameParams } from "./dice_game.ts";
export { Tally } from "./tally.ts";
export type { Job, JobPlayer, Trial } from "./trial.ts";
