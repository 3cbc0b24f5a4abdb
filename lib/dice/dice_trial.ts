import type { Trial } from "../game/trial.ts";
import { InputError } from "../input_error.ts";
import type { Players } from "./bots/bot.ts";
import { type GameFacts, playOut, tableMaker } from "./play.ts";
import type { Settings } from "./settings.ts";

export interface DiceGameParams extends Players {
  settings: Settings;
  measuringCap: number;
}

/** One game of dice between bots, on a new map. */
const diceGame: Trial<DiceGameParams, GameFacts> = {
  url: import.meta.url,
  chunkSize: 200,
  prepare({ settings, player, opponents, measuringCap, ...unknown }) {
    const [mistyped] = Object.keys(unknown);
    if (mistyped || !settings || !(measuringCap >= 1)) {
      throw new InputError(
        `A dice game takes settings, player, measuringCap and, if wanted, opponents` +
          (mistyped ? `, but not "${mistyped}".` : "."),
      );
    }
    const tableFor = tableMaker(settings, { player, opponents });
    return (seed) => playOut(tableFor(seed), measuringCap);
  },
};

export default diceGame;
