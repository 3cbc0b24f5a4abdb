import { parseBoard } from "../../lib/colony/board_text.ts";
import type { ColonyBot } from "../../lib/colony/bots.ts";
import { type ColonyFacts, playColony } from "../../lib/colony/play.ts";
import type { Trial } from "../../lib/game/trial.ts";

/** One game with the repetition guard and without it. They are the same until a position repeats. */
const colonyCycles: Trial<
  { board: string; bots: ColonyBot[] },
  Record<"guarded" | "unguarded", ColonyFacts>
> = {
  url: import.meta.url,
  chunkSize: 50,
  prepare({ board: text, bots }) {
    const board = parseBoard(text, "trial");
    return (seed) => {
      const unguarded = playColony(board, bots, seed, { guard: false });
      return { unguarded, guarded: unguarded.repeated ? playColony(board, bots, seed) : unguarded };
    };
  },
};
export default colonyCycles;
