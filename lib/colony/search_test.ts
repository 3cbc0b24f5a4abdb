import assert from "node:assert/strict";
import { readBoard } from "../lab/game_files.ts";
import { parseBoard } from "./board_text.ts";
import { formatMove, type Move } from "./move.ts";
import { WIN } from "./negamax.ts";
import { apply, legalMoves, startGame } from "./rules.ts";
import { search } from "./search.ts";
import { type ColonyState, EMPTY, forkGame } from "./state.ts";
import { randomPosition, squareBoard } from "./testing/fixtures.ts";

/** Through the rules themselves, without pruning. The horizon counts pieces, finished or not. */
function plainValue(state: ColonyState, move: Move, depth: number): number {
  const after = forkGame(state), { seat } = state;
  if (depth === 1) Object.assign(after, { rules: { ...state.rules, fill: false } });
  apply(after, move);
  const lead = after.pieces[seat] - after.pieces[1 - seat];
  if (depth === 1) return lead;
  if (after.result) return lead + (after.result.cause === "eliminated" ? WIN : 0);
  return 0 - plainNegamax(after, depth - 1);
}

const plainNegamax = (state: ColonyState, depth: number): number =>
  Math.max(...legalMoves(state).map((move) => plainValue(state, move, depth)));

const SMALL_BOARDS = [
  squareBoard("A.../.-../...B"),
  squareBoard("A..-..B"),
  squareBoard("A.-/.../-.B"),
  parseBoard("grid: hex\n A . .\n. - . .\n . . B", "test"),
];

function assertPlain(state: ColonyState, depth: number): void {
  const found = search(state, { depth, useTable: false });
  assert.ok(found.depth === depth || Math.abs(found.value) > WIN);
  assert.equal(found.value, plainNegamax(state, found.depth));
  assert.equal(found.value, plainValue(state, found.move, found.depth));
}

Deno.test("with its table off, the search equals plain negamax on 4,000 small positions", () => {
  for (let seed = 0; seed < 1000; seed++) {
    for (const board of SMALL_BOARDS) {
      assertPlain(randomPosition(board, seed % 23, seed, { fill: seed % 3 === 0 }), 1 + seed % 4);
    }
  }
});

Deno.test("it also does where a position needs both words", () => {
  for (const board of ["hex58", "hex61", "ataxx"].map(readBoard)) {
    for (let seed = 0; seed < 24; seed++) {
      const state = randomPosition(board, 16 * seed, seed, {
        fill: seed % 2 === 0,
        limit: "clock",
      });
      const isSmall = seed === 0 || state.owners.filter((owner) => owner === EMPTY).length < 8;
      assertPlain(state, isSmall ? 3 : 2);
    }
  }
});

Deno.test("the table saves nodes, and rarely gives the value of a deeper search", () => {
  const board = readBoard("hex58");
  let differing = 0, saved = 0;
  for (let seed = 0; seed < 60; seed++) {
    const state = randomPosition(board, seed, seed);
    const [on, off] = [true, false].map((useTable) => search(state, { depth: 5, useTable }));
    differing += Number(on.value !== off.value);
    saved += off.nodes - on.nodes;
  }
  assert.ok(differing <= 1 && saved > 0, `${differing} differ, ${saved} nodes saved`);
});

Deno.test("a search keeps to its budget, and does not depend on earlier ones", () => {
  const board = readBoard("hex61"), state = randomPosition(board, 40, 1);
  const first = search(state, { nodes: 50_000 });
  assert.ok(first.nodes >= 50_000 && first.nodes < 50_100);
  search(state, { nodes: 500_000 });
  assert.deepEqual(search(state, { nodes: 50_000 }), first);
});

Deno.test("taking the last enemy piece outranks a larger lead", () => {
  const state = startGame(squareBoard("A..B./-----/-----/A...."));
  const { move, value } = search(state, { depth: 6 });
  assert.equal(formatMove(move, state.board), "a4c4");
  assert.ok(value > WIN);
});
