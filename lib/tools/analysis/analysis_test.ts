import assert from "node:assert/strict";
import { mean, sampleStandardDeviation } from "simple-statistics";
import { parseBoard } from "../../colony/board_text.ts";
import { COLONY, colonyStart } from "../../colony/engine.ts";
import { recordBotGame } from "../../dice/bot_game.ts";
import { DICE } from "../../dice/engine.ts";
import { eventsOf, expectedDecisions, surpriseOf } from "../../game/events.ts";
import { Recording } from "../../game/recording.ts";
import { replay } from "../../game/replay.ts";
import { LINES, linesStart } from "../../lines/engine.ts";
import { LINES_VARIANTS } from "../../lines/variant.ts";
import { normalEstimate } from "../../stats/mod.ts";
import { runProbes } from "../../trials/probe_trial.ts";
import { analyse, analyseEvents, planAnalysis } from "./analysis.ts";
import { branchesAtOdds, causeOf, type Swing, swingOf } from "./swing.ts";

const duel = (seed: number, player = "level2") =>
  replay(DICE, recordBotGame({ opponents: 1, mapSize: "small", rerolls: 1 }, { seed, player }));

/** An analysis whose curve and luck are whole. Most rollouts confirm turning points, and are left out. */
function screened(recording) {
  const plan = planAnalysis(recording, 0.1);
  const confirming = plan.next(runProbes(recording, plan.next().value)).value;
  const checking =
    plan.next(runProbes(recording, confirming.map((probe) => ({ ...probe, rollouts: 1 })))).value;
  return plan.next(checking.map(() => ({ played: 0, before: [0] }))).value;
}

Deno.test("a swing matches a worked case", () => {
  // Of 10 rollouts, the player wins 8 if the roll is won, 3 if it is lost, and 5 from before it.
  const wins = (count: number) => Array.from({ length: 10 }, (_, i) => Number(i < count));
  const worths = { won: wins(8), lost: wins(3), before: wins(5) };
  const { before, after, change, luck, decision } = swingOf({ chance: 0.6, won: true }, worths);
  const rounded = [before, after, change.value, luck.value, decision.value].map((number) =>
    number.toFixed(3)
  );
  assert.deepEqual(rounded, ["0.500", "0.800", "0.300", "0.200", "0.100"]);
  assert.equal(change.standardError.toFixed(4), Math.sqrt(0.3 * 0.7 / 9).toFixed(4));
});

Deno.test("luck and decision add up to the change, at every turning point", () => {
  const points = [1, 2, 3].flatMap((seed) => analyse(duel(seed, "level1")).turningPoints);
  assert.ok(points.some(({ decision }) => Math.abs(decision.value) > 0.05));
  for (const { change, luck, decision, before, after } of points) {
    assert.ok(Math.abs(luck.value + decision.value - change.value) < 1e-12);
    assert.ok(Math.abs(after - before - change.value) < 1e-12);
    assert.ok(Math.abs(change.value) >= 2 * change.standardError);
  }
});

Deno.test("over many games luck averages zero, and goes with the winner", () => {
  const games = Array.from({ length: 200 }, (_, seed) => {
    const recording = duel(seed);
    return {
      luck: screened(recording).luck.value,
      won: recording.toRecord().summary.outcome === "win",
    };
  });
  assert.equal(games[0].luck, analyse(duel(0), 0.1).luck.value);
  const lucks = games.map(({ luck }) => luck);
  assert.ok(Math.abs(mean(lucks)) < 2.5 * sampleStandardDeviation(lucks) / Math.sqrt(lucks.length));
  assert.ok(mean(games.filter(({ won }) => won).map(({ luck }) => luck)) > 0.15);
});

Deno.test("played out in full, an attack that the rollouts' bot makes too is no decision", () => {
  const recording = duel(4);
  const expected = expectedDecisions(recording);
  const rolls = eventsOf(recording).filter((roll) => surpriseOf(roll) > 0.2).slice(0, 6);
  assert.ok(rolls.length === 6 && rolls.every(({ decision }) => expected.has(decision)));
  for (const roll of rolls) {
    const probe = {
      decision: roll.decision,
      rollouts: 3000,
      series: "test",
      branches: branchesAtOdds(false),
    };
    const { decision } = swingOf(roll, runProbes(recording, [probe])[0]);
    assert.ok(Math.abs(decision.value) <= 3.5 * decision.standardError);
  }
});

/** The turning points of a game without dice, which must have no luck. */
function blundersIn(engine, start, moves: string) {
  const recording = new Recording(engine, start, "person");
  for (const token of moves.split(" ")) recording.decide(token);
  const { turningPoints, luck, battleLuck } = analyse(recording);
  assert.ok([luck, ...turningPoints.map(({ luck }) => luck)].every(({ value }) => value === 0));
  assert.equal(battleLuck, 0);
  return turningPoints.map(({ text, after, cause }) => `${text}: ${cause}, to ${after.toFixed(1)}`);
}

Deno.test("without dice, the planted blunders are found, and no other move", () => {
  const three = linesStart(LINES_VARIANTS.three, { player: 1, seed: 1 });
  // Three in a row is solved. An edge loses against the centre, and here only b3 throws that win away.
  assert.deepEqual(blundersIn(LINES, three, "b2 b1 b3 a1 c1 a3 a2 c2 c3"), [
    "The player takes b1: a poor decision, to 0.0",
    "A takes b3: an opponent's poor decision, to 0.5",
  ]);
  assert.deepEqual(blundersIn(LINES, three, "b2 a1 c3 a3 a2 c2 b1 b3 c1"), []);

  // The player's only piece jumps to where the reply turns it.
  const board = parseBoard(`grid: square\nA . . . .\n${". . . . .\n".repeat(3)}. . . . B`, "five");
  assert.deepEqual(blundersIn(COLONY, colonyStart(board, { level: 3 }), "a5c3 d2"), [
    "The player jumps a5c3: a poor decision, to 0.0",
  ]);
});

Deno.test("rollouts do not see the real rolls: an even start stays open whoever won", () => {
  const openings = Array.from(
    { length: 20 },
    (_, seed) => screened(duel(seed)).chances[0].chance.value,
  );
  assert.ok(openings.filter((chance) => chance > 0.1 && chance < 0.9).length >= 10);
});

Deno.test("a cause is put into words only when it is large and clear", () => {
  const cause = (luck: number, decision: number, error: number, isOwn = true) =>
    causeOf(
      {
        luck: normalEstimate(luck, error, 1),
        decision: normalEstimate(decision, error, 1),
      } as Swing,
      isOwn,
    );
  assert.equal(cause(0.1, 0.029, 0.001), "good luck");
  assert.equal(cause(-0.1, -0.1, 0.06), "bad luck and a poor decision");
  assert.equal(cause(0, 0.1, 0.06, false), "an opponent's poor decision");
  assert.equal(cause(0.1, 0.1, 0.07), "unclear");
});

Deno.test("the events alone come out as in a whole analysis", () => {
  const recording = duel(1, "level1"), { turningPoints, luck } = analyse(recording);
  assert.ok(turningPoints.length > 0);
  assert.deepEqual(analyseEvents(recording), { turningPoints, luck });
});
