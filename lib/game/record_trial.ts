import { engineIn } from "./engine.ts";
import { type GameParams, lineupIn } from "./game_trial.ts";
import { recordGame } from "./play.ts";
import type { GameRecord } from "./record.ts";
import type { Trial } from "./trial.ts";

/** The game that `gameTrial` plays on a seed, as a record. A pool can stop a bot that never returns. */
const recordTrial: Trial<GameParams, GameRecord> = {
  url: import.meta.url,
  chunkSize: 1,
  prepare(params, modules) {
    const engine = engineIn(modules), lineup = lineupIn(params, modules);
    return (seed) => recordGame(engine, engine.startOn(params.setup, seed), lineup, params.cap);
  },
};
export default recordTrial;
