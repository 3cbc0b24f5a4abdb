import assert from "node:assert/strict";
import { parseBoard } from "../../colony/board_text.ts";
import { COLONY, colonyStart } from "../../colony/engine.ts";
import { recordBotGame } from "../../dice/bot_game.ts";
import { DICE } from "../../dice/engine.ts";
import { DICE_WITH_EXPERT } from "../../dice/expert/engine.ts";
import { playOn } from "../../game/play.ts";
import { Recording } from "../../game/recording.ts";
import { replay } from "../../game/replay.ts";
import { lineupOf, seatBots } from "../../game/seating.ts";
import { analyse } from "./analysis.ts";

const BOARD = parseBoard(`grid: square\nA . . . B\n${". . . . .\n".repeat(3)}B . . . A`, "five");
const LEVELS = { level2: { nodes: 2000 }, level3: { nodes: 100_000 } };

/** A person makes a first move of their own against level 2, and then follows the page's hints. */
function hinted(first: string) {
  const recording = new Recording(COLONY, colonyStart(BOARD, { level: 2 }), "person");
  recording.decide(first);
  playOn(recording, seatBots(COLONY, lineupOf("level3", LEVELS))(recording.start));
  return recording.toRecord();
}

/** The same game with a judge that knows nothing, to show that the stand-in alone gets it wrong. */
const judgedBy = (engine, name: string) => ({
  ...engine,
  strongest: { ...engine.strongest, name },
});

function blamed(engine, record, effort?: number) {
  const recording = replay(engine, record), { player } = engine.turn(recording.state);
  const analysis = analyse(recording, effort);
  const poor = analysis.turningPoints
    .filter(({ roll, decision }) =>
      roll.decision > 0 && roll.seat === player && decision.value < 0
    );
  return { ...analysis, poor };
}

Deno.test("in Colony, no hint is a poor decision, and a game that the hints win is never surely lost", () => {
  const won = ["a4", "b4", "b5", "a5b3", "a5c3"].map(hinted)
    .filter(({ summary }) => summary.outcome === "win");
  const lost = ({ chances }) =>
    chances.slice(1).filter(({ chance }) => chance.value <= 0.05).length;
  const checked = won.map((record) => blamed(COLONY, record));
  assert.deepEqual(checked.flatMap(({ poor }) => poor), []);
  assert.deepEqual(checked.map(lost), won.map(() => 0));
  assert.ok(checked.some(({ premise }) => premise.endsWith("Halfway where level 3 disagrees.")));

  const unchecked = won.map((record) => blamed(judgedBy(COLONY, "random"), record));
  assert.ok(unchecked.some(({ poor }) => poor.length > 0) && unchecked.some(lost));
});

Deno.test("in the dice game, a roll that the strongest bot makes too keeps only its luck", () => {
  const records = [1, 2, 3].map((seed) =>
    recordBotGame({ opponents: 1, mapSize: "small" }, { seed, player: "level1" })
  );
  const judged = (name) => records.map((record) => blamed(judgedBy(DICE, name), record, 0.3));
  assert.ok(judged("level2").some(({ poor }) => poor.length > 0));
  const points = judged("level1");
  assert.deepEqual(points.flatMap(({ poor }) => poor), []);
  for (const { change, luck, decision, before, after } of points.flatMap((a) => a.turningPoints)) {
    assert.ok(Math.abs(luck.value + decision.value - change.value) < 1e-12);
    assert.ok(Math.abs(after - before - change.value) < 1e-12);
  }
});

Deno.test("no move of the expert is a poor decision", () => {
  const record = recordBotGame({ opponents: 1, mapSize: "small" }, { seed: 1, player: "expert" });
  const { turningPoints, poor } = blamed(DICE_WITH_EXPERT, record, 0.3);
  assert.ok(turningPoints.length > 0);
  assert.deepEqual(poor, []);
});
