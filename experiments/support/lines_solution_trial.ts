import type { Trial } from "../../lib/game/trial.ts";
import { chooseLinesCell } from "../../lib/lines/bots.ts";
import { LinesGame, NOBODY } from "../../lib/lines/rules.ts";
import { Search } from "../../lib/lines/search.ts";
import type { LinesRules } from "../../lib/lines/variant.ts";

/** Who wins a small board of two under perfect play, and who does when level 3 plays both seats. */
const linesSolutionTrial: Trial<LinesRules, { perfect: number; level3: number }> = {
  url: import.meta.url,
  chunkSize: 1,
  prepare: (rules) => (seed) => {
    const game = new LinesGame(rules);
    const value = new Search(game, { nodes: Infinity }).valueAt(game.owners.length);
    while (!game.isOver) game.play(chooseLinesCell(3, game, seed));
    return { perfect: value === 0 ? NOBODY : value > 0 ? 0 : 1, level3: game.winner };
  },
};

export default linesSolutionTrial;
