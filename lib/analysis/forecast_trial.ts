import { SETTINGS } from "../dice/settings.ts";
import { hash, toIndex } from "../random/hash.ts";
import { recordBotGame } from "../record/bot_game.ts";
import { DICE } from "../record/dice.ts";
import { replay } from "../record/replay.ts";
import type { Trial } from "../trials/trial.ts";
import { roundProbes } from "./analysis.ts";
import type { ForecastGame } from "./brier.ts";
import { runProbes } from "./probe.ts";

/** A game of Principalities with 2 to 8 players, through its record. */
export function sampleGame(seed: number, player: string) {
  const { values } = SETTINGS.opponents;
  const opponents = values[toIndex(hash(seed, -1), values.length)];
  const record = recordBotGame({ opponents }, { seed, player });
  return {
    recording: replay(DICE, record),
    players: opponents + 1,
    won: record.summary.outcome === "win",
  };
}

/** Level 2 plays a game, and its win chance is estimated at the start of each round. */
const forecastTrial: Trial<{ rollouts: number }, ForecastGame & { players: number }> = {
  url: import.meta.url,
  chunkSize: 20,
  prepare: ({ rollouts }) => (seed) => {
    const { recording, players, won } = sampleGame(seed, "level2");
    const outcomes = runProbes(recording, roundProbes(recording, rollouts));
    return { players, won, forecasts: outcomes.map(([, wins]) => wins / rollouts) };
  },
};

export default forecastTrial;
