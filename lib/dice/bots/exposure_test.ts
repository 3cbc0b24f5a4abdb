import assert from "node:assert/strict";
import { tableMaker } from "../play.ts";
import { growthWith } from "../regions.ts";
import { apply } from "../rules.ts";
import { MAX_OPENINGS, openings } from "../survey.ts";
import { forAnyGame } from "../testing/fixtures.ts";
import { View } from "../view.ts";
import { BOTS } from "./bot.ts";
import { chooseMove } from "./choose.ts";
import { weighExposure } from "./exposure.ts";

Deno.test("asking only for the best attack spares others, and never one of the best", async () => {
  const worths = new Int32Array(MAX_OPENINGS);
  let spared = 0;
  await forAnyGame(60, (settings, seed) => {
    const { state, bots } = tableMaker(settings, { player: BOTS.level3 })(seed);
    const view = new View(state);
    for (let moves = 0; moves < 150 && !state.result; moves++) {
      const count = view.surveyAttacks(BOTS.level3);
      const [all, best] = [false, true].map((bestOnly) => {
        for (let i = 0; i < count; i++) worths[i] = growthWith(openings[i] & 0xff);
        weighExposure(view, worths, count, bestOnly);
        return [...worths.subarray(0, count)];
      });
      const most = Math.max(...all);
      assert.deepEqual(best.map((worth) => worth === most), all.map((worth) => worth === most));
      spared += all.filter((worth, i) => worth !== best[i]).length;
      apply(state, chooseMove(bots[state.seat], view));
    }
  });
  assert.ok(spared > 1000);
});
