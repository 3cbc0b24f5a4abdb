import { sumSimple } from "simple-statistics";
import { engineIn } from "../../lib/game/engine.ts";
import { type GameParams, lineupIn } from "../../lib/game/game_trial.ts";
import { recordGame } from "../../lib/game/play.ts";
import { replay } from "../../lib/game/replay.ts";
import type { Trial } from "../../lib/game/trial.ts";
import { hash, toIndex } from "../../lib/stats/hash.ts";
import { roundProbes } from "../../lib/tools/analysis/analysis.ts";
import { runProbes, worthOf } from "../../lib/trials/probe_trial.ts";

/** The forecasts that were made during one game, and whether it was won. */
export interface ForecastGame {
  forecasts: number[];
  /** 1 or 0, or a half for a draw that counts so. */
  won: number;
}

export interface SampleParams {
  /** One for each number of players. The seed picks among them. */
  tables: (GameParams & { players: number })[];
}

/** A game between bots, through its record. */
export function sampleGame(
  { tables }: SampleParams,
  modules: Record<string, unknown> | undefined,
  seed: number,
  engine = engineIn(modules),
) {
  const table = tables[toIndex(hash(seed, -1), tables.length)];
  const start = engine.startOn(table.setup, seed);
  const record = recordGame(engine, start, lineupIn(table, modules), table.cap);
  return { recording: replay(engine, record), players: table.players };
}

/** A bot plays a game, and its win chance is estimated at the start of each round. */
const forecastTrial: Trial<
  SampleParams & { rollouts: number },
  ForecastGame & { players: number }
> = {
  url: import.meta.url,
  chunkSize: 5,
  prepare: ({ rollouts, ...sample }, modules) => (seed) => {
    const { recording, players } = sampleGame(sample, modules, seed), { engine, state } = recording;
    const outcomes = runProbes(recording, roundProbes(recording, rollouts));
    return {
      players,
      won: worthOf(engine.outcome(state) ?? engine.judge(state), engine.events.odds !== undefined),
      forecasts: outcomes.map(({ before }) => sumSimple(before!) / rollouts),
    };
  },
};

export default forecastTrial;
