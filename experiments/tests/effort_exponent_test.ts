import assert from "node:assert/strict";
import { parseSettings } from "../../lib/dice/mod.ts";
import { DATA, DECISIONS } from "../../lib/pay/testing/sample_data.ts";
import { readSubject } from "../../lib/lab/subject.ts";
import { baselineIn } from "../../lib/tools/calibration/difficulty.ts";
import { scorable } from "../effort-exponent.ts";

const subject = await readSubject({ decisions: DECISIONS });

Deno.test("a setting has the fit's stake, and the points and length that its games give", () => {
  // Three wins in four are nine times the odds of one in four, and so 8 ln 9 points easier.
  const games = ["win", "win", "win", "loss"]
    .map((outcome) => ({ outcome, onPoints: false, rounds: 116, playerTurns: 116 }));
  // The fit gives a huge map 103 points, and twice the length.
  const played = { settings: parseSettings("mapSize=huge"), byPlayer: [games, games] };
  const baseline = baselineIn({ decisions: DECISIONS }, subject.space, {
    referenceChances: [0.25, 0.25],
  });
  const { stake, truth, games: rows } = scorable(played, DATA, subject, baseline);
  assert.deepEqual([stake.points, truth.points], [103, 82]);
  assert.equal(Math.round(truth.lengthRatio * Math.exp(DATA.baseLength)), 116);
  // A game of 116 rounds takes 2 + 58 minutes.
  assert.deepEqual(rows.at(-1), {
    deal: 3,
    isWon: false,
    rounds: 116,
    onPoints: false,
    minutes: 60,
  });
});
