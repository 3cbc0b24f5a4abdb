import { type Engine, engineIn, type StoredStart } from "./engine.ts";
import { isWon } from "./facts.ts";
import { rollOutMany } from "./play.ts";
import type { GameRecord } from "./record.ts";
import { lineupOf, seatBots } from "./seating.ts";
import type { Trial } from "./trial.ts";

/**
 * Asks how often a built-in bot wins from a game's first position. That is the same however the
 * game is then played.
 */
export interface Pricing {
  start: GameRecord["start"];
  player: string;
  /** The decisions that steer the game's bots. */
  data?: unknown;
  rollouts: number;
}

/** In a game without chance the seed only steers the bots, so all seeds have one price. */
export function pricedStart(engine: Engine, start: StoredStart): StoredStart {
  return engine.hasChance ? start : { ...start, seed: 0 };
}

/** Counts the wins from a start that is already parsed. */
export function winsFrom<Start>(
  engine: Engine<Start>,
  start: Start,
  { player, data, rollouts }: Omit<Pricing, "start">,
): number {
  const bots = seatBots(engine, lineupOf(player, data, true))(start);
  const table = { engine, state: engine.start(start), bots };
  return rollOutMany(table, "start", rollouts).filter(isWon).length;
}

export function countStartWins(engine: Engine, pricing: Pricing): number {
  return winsFrom(engine, engine.parseStart(pricing.start), pricing);
}

/** Its modules are the engine's. One start is one entry of the cache, whoever asks for it. */
const startTrial: Trial<Pricing, number> = {
  url: import.meta.url,
  chunkSize: 1,
  prepare: (pricing, modules) => () => countStartWins(engineIn(modules), pricing),
};

export default startTrial;
