import assert from "node:assert/strict";
import { recordGame } from "../game/play.ts";
import { type GameRecord, PERSON } from "../game/record.ts";
import { makeLink, parseRecord } from "../game/record_text.ts";
import { Recording } from "../game/recording.ts";
import { replay } from "../game/replay.ts";
import { lineupOf } from "../game/seating.ts";
import { DECISIONS } from "../pay/testing/sample_data.ts";
import { COLONY, colonyStart } from "./engine.ts";
import { squareBoard } from "./testing/fixtures.ts";

function recorded(start: GameRecord["start"], tokens: string): GameRecord {
  const recording = new Recording(COLONY, start, PERSON);
  for (const token of tokens.split(" ")) recording.decide(token);
  return recording.toRecord();
}

const withSummary = (record: GameRecord, change: object) => ({
  ...record,
  summary: { ...record.summary, ...change },
});

Deno.test("teams survive a replay, and a record without them is refused", () => {
  const board = squareBoard("A.....B/C.....D/......./......./.......", "teams: AC BD");
  const record = parseRecord(
    makeLink(
      recordGame(COLONY, colonyStart(board), lineupOf("level2", DECISIONS.colony.levels)),
    ),
  );
  const { state } = replay(COLONY, record);
  assert.deepEqual(state.board.teams, [0, 1, 0, 1]);
  const start = { ...record.start, board: String(record.start.board).replace(/teams.*/, "") };
  assert.throws(() => replay(COLONY, { ...record, start }), /the start was changed/);
});

Deno.test("replay checks the passes", () => {
  const record = recorded(colonyStart(squareBoard("ABB...")), "pass d1 pass e1");
  assert.equal(replay(COLONY, record).state.passes[0], 2);
  const refused = (turns: string[]) => () => replay(COLONY, { ...record, turns });
  assert.throws(refused(["d1", "pass", "e1"]), /Turn 1 .*"d1", is not legal/);
  assert.throws(refused(["pass", "pass", "pass", "e1"]), /Turn 2 .*"pass", is not legal/);
  assert.throws(() => replay(COLONY, withSummary(record, { passes: 0 })), /gives passes as 0/);
});

Deno.test("replay checks the eliminations", () => {
  const record = recorded(colonyStart(squareBoard("A.B....C")), "b1 g1");
  assert.equal(record.summary.eliminated, "B");
  assert.throws(() => replay(COLONY, withSummary(record, { eliminated: "" })), /lead to B/);
});

Deno.test("a bad start gets its cause", () => {
  const start = colonyStart(squareBoard("A..B"));
  const cases: [object, RegExp][] = [
    [{ board: "constructor" }, /Its board: it needs the line "grid/],
    [{ board: undefined }, /needs its board/],
    [{ fill: "on" }, /true or false/],
    [{ board: "grid: square\nABB.", fill: true }, /over before its first move/],
    [{ player: 2 }, /seat from 0 to 1/],
    [{ player: "length" }, /seat from 0 to 1/],
    [{ level: 4 }, /1, 2 or 3/],
    [{ seed: -1 }, /seed/],
    [{ dice: 1 }, /"dice", which Colony does not know/],
  ];
  for (const [change, message] of cases) {
    assert.throws(() => COLONY.parseStart({ ...start, ...change }), {
      name: "InputError",
      message,
    });
  }
});
