// What the expert's thought costs. All play the same deals, on the default settings.

import { dealer } from "../../game/game_trial.ts";
import { playOut } from "../../game/play_out.ts";
import { lineupOf } from "../../game/seating.ts";
import engine from "./engine.ts";

const GAMES = 50;

for (const player of ["level2", "level3", "expert"]) {
  const deal = dealer({ setup: "", lineup: lineupOf(player) }, { engine });
  const options = { group: `${GAMES} games`, baseline: player === "level2", n: 3, warmup: 1 };
  Deno.bench(player, options, () => {
    for (let seed = 0; seed < GAMES; seed++) playOut(deal(seed), 400);
  });
}
