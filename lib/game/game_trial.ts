// The one trial that plays any game between any bots.

import { engineIn } from "./engine.ts";
import type { PlayedFacts } from "./facts.ts";
import { playOut, type Table } from "./play.ts";
import { type Lineup, mapRoles, seatBots, withExport } from "./seating.ts";
import type { Trial } from "./trial.ts";

export interface GameParams {
  /** What the engine's `startOn` takes. */
  setup: unknown;
  lineup: Lineup;
  /** The round after which a game is stopped. */
  cap?: number;
}

type Modules = Record<string, unknown> | undefined;

/** A job's lineup, with the designer's bots from its modules. Each is there under its role. */
export function lineupIn({ lineup }: Pick<GameParams, "lineup">, modules: Modules): Lineup {
  const entrants = mapRoles((role) =>
    lineup[role].file ? withExport(engineIn(modules), lineup[role], modules![role]) : lineup[role]
  );
  return { ...lineup, ...entrants };
}

/** For any trial that is given a game's job: the function from a seed to that game, ready to play. */
export function dealer(params: GameParams, modules: Modules) {
  const engine = engineIn(modules), seat = seatBots(engine, lineupIn(params, modules));
  return (seed: number): Table & { start: unknown } => {
    const start = engine.parseStart(engine.startOn(params.setup, seed));
    return { engine, start, state: engine.start(start), bots: seat(start) };
  };
}

const gameTrial: Trial<GameParams, PlayedFacts> = {
  url: import.meta.url,
  chunkSize: 50,
  prepare(params, modules) {
    const deal = dealer(params, modules);
    return (seed) => {
      const table = deal(seed);
      return Object.assign(playOut(table, params.cap), table.engine.facts?.(table.state));
    };
  },
};
export default gameTrial;
