import assert from "node:assert/strict";
import { LINES } from "../../lib/lines/engine.ts";
import { identityOf } from "../../lib/lines/identity.ts";
import { NOBODY } from "../../lib/lines/mod.ts";
import { gameAfter } from "../../lib/lines/testing/fixtures.ts";
import { boardJob, judgeBoard } from "../support/lines_boards.ts";

Deno.test("a game of Lines repeats another only if the board's symmetry makes it the same", () => {
  const count = (games: string[], rules = {}) =>
    new Set(games.map((tokens) => identityOf(gameAfter(tokens, rules)))).size;
  assert.equal(count(["a1 b1", "c1 b1", "a3 b3", "a1 a2", "c3 c2"]), 1);
  assert.equal(count(["a1 b1", "a1 c1", "b1 a1", "a1 b2"]), 4);
  assert.equal(count(["a1 b1", "a1 a2"], { width: 4 }), 2);
  assert.equal(count(["a1 b1", "c1 b1", "a1 a2"], { gravity: true }), 2);
});

Deno.test("more seeds on a board of few games make no verdict surer", async () => {
  const rules = { width: 4, height: 4, line: 3, gravity: true, players: 2 };
  const { trial, params } = boardJob(rules), play = await trial.prepare(params, { engine: LINES });
  const { seats: [first], independent } = judgeBoard(
    rules,
    Array.from({ length: 500 }, (_, seed) => play(seed)),
    { mostDrawPercent: 50, mostSeatPercent: 85, leastMedianRounds: 10 },
  );
  assert.ok(independent <= 3 && first.value > 90 && first.interval[0] < 50);
});

Deno.test("a board's verdict names the bound that it breaks, and is sure only far from it", () => {
  const criterion = { mostDrawPercent: 50, mostSeatPercent: 85, leastMedianRounds: 10 };
  const cases = [
    [{ first: 40, draws: 20, rounds: 10 }, "worth playing", true],
    [{ first: 25, draws: 50, rounds: 10 }, "worth playing", false],
    [{ first: 10, draws: 80, rounds: 10 }, "drawn", true],
    [{ first: 14, draws: 0, rounds: 10 }, "one-sided", false],
    [{ first: 50, draws: 0, rounds: 9 }, "short", true],
  ];
  for (const [{ first, draws, rounds }, ...expected] of cases) {
    const games = Array.from({ length: 100 }, (_, identity) => ({
      winner: identity < first ? 0 : identity < first + draws ? NOBODY : 1,
      rounds,
      identity,
    }));
    const { verdict, isSure } = judgeBoard({ players: 2 }, games, criterion);
    assert.deepEqual([verdict, isSure], expected);
  }
});
