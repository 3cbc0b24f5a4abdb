import assert from "node:assert/strict";
import { DICE } from "../../lib/dice/engine.ts";
import { isWon } from "../../lib/game/facts.ts";
import { dealer } from "../../lib/game/game_trial.ts";
import { rollOutMany } from "../../lib/game/play.ts";
import { lineupOf } from "../../lib/game/seating.ts";
import { chanceOf } from "../support/handover_trial.ts";

Deno.test("rollouts that stop early give the answers of all of them", () => {
  const tableFor = dealer({ setup: "opponents=1", lineup: lineupOf("level2") }, { engine: DICE });
  for (let seed = 0; seed < 30; seed++) {
    const table = tableFor(seed), passes = chanceOf(table, 12);
    const chance = rollOutMany(table, "chance", 12).filter(isWon).length / 12;
    for (const mark of [0.05, 0.9, 0.5, chance, 1, 0]) {
      assert.equal(passes((chance) => chance >= mark), chance >= mark);
      assert.equal(passes((chance) => chance <= mark), chance <= mark);
    }
  }
});
