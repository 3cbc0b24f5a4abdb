import assert from "node:assert/strict";
import { BOTS } from "./bots/bot.ts";
import { chooseMove } from "./bots/choose.ts";
import { attackChance } from "./odds.ts";
import { tableMaker } from "./play.ts";
import { apply } from "./rules.ts";
import { NEUTRAL } from "./setup.ts";
import { forAnyGame } from "./testing/fixtures.ts";
import { dangerOf, worstThreat } from "./threats.ts";
import { View } from "./view.ts";

function checkThreats(settings, seed) {
  const { state, bots } = tableMaker(settings, { player: BOTS.level3 })(seed);
  const view = new View(state), guess = view.maxDice >> 1;
  const seen = (territory) => state.diceSeen(territory) || guess;
  for (let moves = 0; moves < 40 && !state.result; moves++) {
    for (let territory = 0; territory < state.map.size; territory++) {
      const around = state.neighbours.toArray(territory), except = around[moves % around.length];
      const [source] = around
        .filter((other) => other !== except && view.isEnemy(other))
        .filter((other) => state.owners[other] !== NEUTRAL && seen(other) > 1)
        .sort((a, b) => seen(b) - seen(a) || b - a);
      const expected = source === undefined
        ? 0
        : attackChance(seen(source), 3, state.ownDefenceBonus(source, territory), settings.ties);
      assert.equal(dangerOf(state, worstThreat(state, territory, except, guess), 3, 0), expected);
    }
    apply(state, chooseMove(bots[state.seat], view));
  }
}

Deno.test("a kept threat is that of the largest stack beside a territory now", async () => {
  await forAnyGame(30, checkThreats);
});

Deno.test("a threat takes a defence bonus below 0 into account", () => {
  checkThreats({ defenderBonus: -2, ties: "defender" }, 1);
});
