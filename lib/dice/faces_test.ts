import assert from "node:assert/strict";
import { shownRollOf } from "./faces.ts";
import { legalMoves, parseSettings } from "./mod.ts";
import { isAttack } from "./move.ts";
import { DICE, diceStart } from "./engine.ts";

const sumOf = (faces: number[]) => faces.reduce((sum, face) => sum + face);

for (const words of ["ties=defender", "ties=attacker defenderBonus=2"]) {
  Deno.test(`faces agree with the outcome, and are fair dice: ${words}`, () => {
    const settings = parseSettings(`mapSize=small ${words}`), counts = Array(6).fill(0);
    for (let seed = 0; seed < 3000; seed++) {
      const state = DICE.start(DICE.parseStart(diceStart(settings, seed)));
      const move = legalMoves(state).find(isAttack);
      if (move === undefined) continue;
      const { attackFaces, defenceFaces, won } = shownRollOf(state, move, 0, settings.ties)!;
      const lead = sumOf(attackFaces) - sumOf(defenceFaces) - settings.defenderBonus;
      assert.equal(won, settings.ties === "attacker" ? lead >= 0 : lead > 0);
      for (const face of attackFaces) counts[face - 1]++;
    }
    const expected = sumOf(counts) / 6;
    const chiSquare = sumOf(counts.map((count) => (count - expected) ** 2 / expected));
    assert(chiSquare < 20.5, `Fair dice exceed this once in a thousand: ${counts}`);
  });
}
