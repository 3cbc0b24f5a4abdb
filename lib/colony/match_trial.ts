import type { Trial } from "../game/trial.ts";
import { parseBoard } from "./board_text.ts";
import type { ColonyBot } from "./bots.ts";
import { type ColonyFacts, playColony } from "./play.ts";

export interface MatchParams {
  /** As `makeBoard` writes it. */
  board: string;
  bots: ColonyBot[];
}

/** One game with a bot of any parameters in each seat. */
const matchTrial: Trial<MatchParams, ColonyFacts> = {
  url: import.meta.url,
  chunkSize: 50,
  prepare({ board: text, bots }) {
    const board = parseBoard(text, "trial");
    return (seed) => playColony(board, bots, seed);
  },
};
export default matchTrial;

/** The nodes of one round, over all the games of a chunk. That makes a third of a second. */
const CHUNK_NODES = 200_000;

/** Fewer games go in a chunk if these bots search deep, so that a few games keep all threads busy. */
export function chunkSizeFor(bots: (ColonyBot | undefined)[]): number {
  const nodes = bots.reduce((sum, bot) => sum + (bot && "nodes" in bot ? bot.nodes : 0), 0);
  return Math.min(matchTrial.chunkSize, Math.ceil(CHUNK_NODES / nodes));
}

export const matchTrialFor = (bots: ColonyBot[]) => ({
  ...matchTrial,
  chunkSize: chunkSizeFor(bots),
});
