import assert from "node:assert/strict";
import { COLONY, colonyStart } from "../colony/engine.ts";
import { squareBoard } from "../colony/testing/fixtures.ts";
import { receiptOf } from "../pay/testing/receipts.ts";
import { LINES, linesStart } from "../lines/engine.ts";
import { LINES_VARIANTS } from "../lines/mod.ts";
import { DECISIONS } from "../pay/testing/sample_data.ts";
import { boardPay } from "./board_pay.ts";
import { recordGame } from "./play.ts";
import { PERSON } from "./record.ts";
import { Recording } from "./recording.ts";
import { lineupOf } from "./seating.ts";

const { pay } = DECISIONS;

Deno.test("a win pays by its moves and level, a draw half of that, and a loss nothing", () => {
  // The designer's typical wins.
  const wins = ([[1, 52], [2, 59], [3, 58]] as const)
    .map(([level, moves]) => boardPay({ outcome: "win", moves, level }, pay.board));
  assert.deepEqual(wins, [13, 30, 58]);
  assert.equal(boardPay({ outcome: "draw", moves: 58, level: 3 }, pay.board), 29);
  assert.equal(boardPay({ outcome: "loss", moves: 58, level: 3 }, pay.board), 0);
  assert.equal(boardPay({ outcome: "win", moves: 58, level: 3, discount: 0.1 }, pay.board), 6);
});

const receiptFor = (record) => receiptOf(record, { decisions: { pay } });

Deno.test("a pass is not paid, and the autopilot's share is taken off", () => {
  function settle(rows: string, tokens: string, handOverAt?: number) {
    const recording = new Recording(COLONY, colonyStart(squareBoard(rows), { level: 3 }), PERSON);
    for (const [i, token] of tokens.split(" ").entries()) {
      assert.equal(receiptFor(recording.toRecord()), undefined);
      if (i === handOverAt) recording.handOver("level2");
      recording.decide(token);
    }
    const { xp, class: kind } = receiptFor(recording.toRecord())!;
    return [xp, kind];
  }
  assert.deepEqual(settle("AAAA.--B..", "e1 i1 pass j1"), [1, "own"]);
  const long = "b1 pass c1 pass d1 pass e1";
  assert.deepEqual([settle("A....--B", long, 6), settle("A....--B", long, 4)], [[4, "F"], [
    2,
    "P",
  ]]);
});

Deno.test("a record of Lines gets its board's discount", () => {
  const record = recordGame(
    LINES,
    linesStart(LINES_VARIANTS.three, { seed: 1 }),
    lineupOf("level2"),
  );
  assert.equal(receiptFor(record)?.terms.discount, pay.linesDiscount.factor);
});
