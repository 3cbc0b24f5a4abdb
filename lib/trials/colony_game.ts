import { parseBoard } from "../colony/board_text.ts";
import type { ColonyBot } from "../colony/levels.ts";
import { type ColonyFacts, playColony } from "../colony/play.ts";
import type { Trial } from "./trial.ts";

export interface ColonyGameParams {
  /** As `makeBoard` writes it. */
  board: string;
  /** One for each seat. */
  bots: ColonyBot[];
}

const colonyGame: Trial<ColonyGameParams, ColonyFacts> = {
  url: import.meta.url,
  chunkSize: 50,
  prepare({ board: text, bots }) {
    const board = parseBoard(text, "trial");
    return (seed) => playColony(board, bots, seed);
  },
};
export default colonyGame;
