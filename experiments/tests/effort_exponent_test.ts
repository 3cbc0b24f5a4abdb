import assert from "node:assert/strict";
import { parseSettings } from "../../lib/dice/mod.ts";
import { DATA, DECISIONS } from "../../lib/pay/testing/sample_data.ts";
import { readSubject } from "../../lib/lab/subject.ts";
import { scorable } from "../effort-exponent.ts";

const subject = await readSubject({ decisions: DECISIONS });

Deno.test("an hour counts lost games, and is confirmed on the games that did not pick it", () => {
  // A game of 116 rounds takes 2 + 58 minutes, and is too slow for a bonus.
  const games = ["win", "win", "win", "loss"]
    .map((outcome) => ({ outcome, onPoints: false, rounds: 116, playerTurns: 116 }));
  // A huge map is worth 103 points, and is twice as long.
  const played = { settings: parseSettings("mapSize=huge"), byPlayer: [games, games] };
  const { under, searchedHour, confirmedHour } = scorable(played, DATA, subject);
  const [none, full] = [0, 1].map((exponent) => ({ ...DECISIONS.score.effort, exponent }));
  assert.deepEqual(under(none), { winScore: 103, hour: 103 * 3 / 4, hourOfWins: 103 });
  assert.equal(under(full).winScore, 206);
  assert.deepEqual([searchedHour(full), confirmedHour(full).value], [206, 103]);
});
