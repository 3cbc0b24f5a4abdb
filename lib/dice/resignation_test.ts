import assert from "node:assert/strict";
import { recordGame } from "../game/play.ts";
import { makeRecord, parseRecord } from "../game/record_text.ts";
import { replay } from "../game/replay.ts";
import { lineupOf } from "../game/seating.ts";
import { DICE, diceSetup, diceStart } from "./engine.ts";
import { resignation } from "./resignation.ts";
import { DEFAULT_SETTINGS } from "./settings.ts";
import { position } from "./testing/fixtures.ts";

const CASES: [name: string, picture: string, resignAt: number, resigns: boolean, words?: string][] =
  [
    ["a lead of just that much", "A6 B4", 1.5, true],
    ["a die less", "A5 B4", 1.5, false],
    ["never", "A8 A8 B1", 0, false],
    ["rivals of 3 and 4 count as 5", "A5 B3 C4", 1, true],
    ["and no less", "A4 B3 C4", 1, false],
    ["as one team they count as 7", "A6 B3 C4", 1, false, "alliance=against"],
    ["an ally counts for neither side", "A4 B8 C4", 1, true, "alliance=ally"],
    ["and cannot make up the lead", "A3 B8 C4", 1, false, "alliance=ally"],
  ];

Deno.test("the opponents resign when the player's dice outweigh theirs by the decided lead", () => {
  for (const [name, picture, resignAt, resigns, words] of CASES) {
    const state = position(picture, words, (setup) => setup.resignAt = resignAt);
    assert.equal(resignation(state)?.leaders.includes(0) ?? false, resigns, name);
  }
});

Deno.test("a resigned game is the start of the whole one, and its record keeps the rule", () => {
  let resigned = 0;
  for (let seed = 0; seed < 24; seed++) {
    const [whole, cut] = [0, 1.2].map((lead) =>
      recordGame(DICE, DICE.startOn(diceSetup(DEFAULT_SETTINGS, lead), seed), lineupOf("level2"))
    );
    assert.deepEqual(whole.start, diceStart(DEFAULT_SETTINGS, seed));
    assert.deepEqual(cut.turns, whole.turns.slice(0, cut.turns.length));
    const { state } = replay(DICE, parseRecord(makeRecord(cut)));
    if (cut.turns.length === whole.turns.length) continue;
    resigned++;
    assert.ok(DICE.outcome(state) === "win" && state.teamsLeft > 1);
    assert.throws(() => replay(DICE, { ...cut, start: whole.start }));
  }
  assert.ok(resigned >= 3);
  const start = { ...diceStart(DEFAULT_SETTINGS, 1), resignAt: 0.5 };
  assert.throws(() => DICE.parseStart(start), /resignAt must be a number from 1 on/);
});
