import assert from "node:assert/strict";
import { fromSeat, type GamePair, strengthOf, winPercentOf } from "../tools/match/pairs.ts";
import { playColony } from "../colony/play.ts";
import { squareBoard } from "../colony/testing/fixtures.ts";
import { normalEstimate, proportion } from "../stats/estimate.ts";
import { hash } from "../stats/hash.ts";
import { REPLICATES } from "../stats/replicates.ts";
import { independentCount, medianOfGames, proportionOfGames, widened } from "./repeats.ts";

function shareOf(games: string) {
  const { [REPLICATES]: _, ...share } = proportionOfGames(
    [...games],
    (game) => game,
    (game) => game < "c",
  );
  return share;
}

Deno.test("different games all count, and playing them again adds nothing", () => {
  assert.deepEqual(shareOf("abcde"), proportion(2, 5));
  assert.deepEqual(shareOf("abcde".repeat(20)), proportion(2, 5));
  assert.deepEqual(shareOf("a".repeat(100)), proportion(1, 1));
});

Deno.test("a game that comes often keeps its weight, and makes the sample worth less", () => {
  const { value, sampleSize } = shareOf("a".repeat(92) + "cdefghij");
  assert.deepEqual([value, sampleSize], [0.92, 1]);
  assert.equal(independentCount([..."aabcdefghi"]), 8);
});

Deno.test("a review can still pair the games", () => {
  const games = Array.from({ length: 400 }, (_, i) => hash(0, i));
  const share = proportionOfGames(games, (game) => game, (game) => game > 0);
  assert.ok(share[REPLICATES] && widened(share, 200)![REPLICATES]);
});

Deno.test("a median and a bootstrap are as wide as their independent games make them", () => {
  const lengths = Array.from({ length: 20 }, (_, i) => i);
  const repeated = lengths.flatMap((length) => Array(50).fill(length));
  assert.deepEqual(medianOfGames(repeated, 20), medianOfGames(lengths, 20));
  assert.equal(medianOfGames(repeated, 3), undefined);
  assert.deepEqual(widened(normalEstimate(7, 1, 100), 25), normalEstimate(7, 2, 25));
  assert.equal(widened(normalEstimate(7, 0, 100), 1), undefined);
});

Deno.test("in Colony, a mirror image is a repeat, and so is one game seen from both seats", () => {
  const pairsOn = (rows: string) =>
    Array.from({ length: 100 }, (_, seed): GamePair => {
      const game = playColony(squareBoard(rows), [{ nodes: 50 }, { nodes: 50 }], seed);
      return [fromSeat(game, 0), fromSeat(game, 1)];
    });
  const tiny = pairsOn(".A./---/---/.B.");
  assert.deepEqual([winPercentOf(tiny).sampleSize, strengthOf(tiny).score.sampleSize], [1, 2]);
  const { sampleSize } = winPercentOf(pairsOn("A.....B/......./......./......./B.....A"));
  assert.ok(sampleSize > 75 && sampleSize <= 100);
});
