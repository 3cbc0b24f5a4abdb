import type { Cast } from "../dice/bots/lineup.ts";
import { type GameFacts, playOut, tableMaker } from "../dice/play.ts";
import type { Settings } from "../dice/settings.ts";
import type { Trial } from "./trial.ts";

export interface DiceGameParams extends Cast {
  settings: Settings;
  measuringCap: number;
}

/** One game of dice between bots, on a new map. */
const diceGame: Trial<DiceGameParams, GameFacts> = {
  url: import.meta.url,
  chunkSize: 200,
  prepare(params) {
    const makeTable = tableMaker(params.settings, params);
    return (seed) => playOut(makeTable(seed), params.measuringCap);
  },
};

export default diceGame;
