import { DICE, recordBotGame } from "../../lib/dice/engine.ts";
import { SETTINGS } from "../../lib/dice/settings.ts";
import { replay } from "../../lib/game/replay.ts";
import type { Trial } from "../../lib/game/trial.ts";
import type { ForecastGame } from "../../lib/stats/brier.ts";
import { hash, toIndex } from "../../lib/stats/hash.ts";
import { roundProbes } from "../../lib/tools/analysis/analysis.ts";
import { runProbes } from "../../lib/trials/probe_trial.ts";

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

/** A bot plays a game, and its win chance is estimated at the start of each round. */
const forecastTrial: Trial<
  { rollouts: number; player?: string },
  ForecastGame & { players: number }
> = {
  url: import.meta.url,
  chunkSize: 20,
  prepare: ({ rollouts, player = "level2" }) => (seed) => {
    const { recording, players, won } = sampleGame(seed, player);
    const outcomes = runProbes(recording, roundProbes(recording, rollouts));
    return { players, won, forecasts: outcomes.map(([, wins]) => wins / rollouts) };
  },
};

export default forecastTrial;
