import assert from "node:assert/strict";
import { setOf } from "./cell_set.ts";
import { parseMove } from "./move.ts";
import { apply, isLegal, legalMoves, MOVE_CAP, outcomeFor, startGame } from "./rules.ts";
import { EMPTY, forkGame, movesMade, setIndex } from "./state.ts";
import { played, randomPosition, squareBoard, tokensOf } from "./testing/fixtures.ts";

Deno.test("a copy stays, a jump leaves, and both turn the enemies beside the target", () => {
  const copied = played(startGame(squareBoard("A.B.B")), "b1");
  assert.deepEqual([...copied.owners], [0, 0, 0, -1, 1]);
  assert.deepEqual(copied.last?.flipped, [2]);
  const jumped = played(startGame(squareBoard("AB.B.B")), "a1c1");
  assert.deepEqual([...jumped.owners], [-1, 0, 0, 0, -1, 1]);
});

Deno.test("a move is legal exactly if it is listed, and an illegal one changes nothing", () => {
  for (let seed = 0; seed < 50; seed++) {
    const state = randomPosition(squareBoard("A..B/.-../C..."), seed, seed);
    const legal = legalMoves(state), before = forkGame(state);
    for (let move = -1; move < 64 * 12; move++) {
      assert.equal(isLegal(state, move), legal.includes(move));
    }
    assert.throws(() => apply(state, legal.includes(-1) ? 0 : -1), /is not legal here/);
    assert.deepEqual(state, before);
  }
});

Deno.test("the bit sets hold the same pieces as the list of owners", () => {
  const board = squareBoard("A......B/" + "......../".repeat(6) + "C.....-.");
  for (let seed = 0; seed < 30; seed++) {
    const { owners, sets } = randomPosition(board, 10 * seed, seed);
    for (const owner of [EMPTY, 0, 1, 2]) {
      const cells = [...owners.keys()].filter((cell) => owners[cell] === owner);
      assert.deepEqual(sets.slice(setIndex(owner), setIndex(owner) + 2), setOf(cells));
    }
  }
});

Deno.test("a pass before the first move is a move of its own, and so is seen", () => {
  const state = startGame(squareBoard("ABB.."));
  assert.deepEqual([state.seat, tokensOf(state)], [0, ["pass"]]);
  played(state, "pass");
  assert.deepEqual([state.last, state.passes, state.moves], [{ seat: 0, move: -1, flipped: [] }, [
    1,
    0,
  ], [0, 0]]);
});

Deno.test("when nobody can move the pieces count, and the empty cells do not", () => {
  const state = played(startGame(squareBoard("A.--B--..")), "b1");
  assert.deepEqual(state.result, { leaders: [0], isDraw: false, cause: "blocked" });
  assert.equal(outcomeFor(played(startGame(squareBoard("A.--BB")), "b1"), 1), "draw");
});

Deno.test("fill gives the empty cells to the one who can still move", () => {
  const board = squareBoard("A.A--B.--B.../-------------");
  const [plain, filled] = [false, true].map((fill) => played(startGame(board, { fill }), "b2"));
  assert.deepEqual([plain.result, plain.pieces], [undefined, [3, 2]]);
  assert.deepEqual([filled.result?.cause, filled.pieces], ["filled", [3, 6]]);
});

Deno.test("the game ends at 400 moves, and the most pieces win", () => {
  const state = startGame(squareBoard("A-.--B-.--B"));
  for (let i = 0; i < MOVE_CAP / 4; i++) played(state, "a1c1 f1h1 c1a1 h1f1");
  assert.deepEqual([movesMade(state), state.round], [400, 200]);
  assert.deepEqual(state.result, { leaders: [1], isDraw: false, cause: "cap" });
});

Deno.test("a seat without pieces has lost, and the others play on without it", () => {
  const state = played(startGame(squareBoard("A.B....C")), "b1");
  assert.deepEqual([state.eliminated, state.seat, state.result], [[1], 2, undefined]);
  assert.deepEqual([0, 1].map((seat) => outcomeFor(state, seat)), [undefined, "loss"]);
  assert.deepEqual([played(state, "g1").seat, state.round], [0, 2]);
});

Deno.test("teammates do not turn each other, and win together", () => {
  const state = played(startGame(squareBoard("A.C--BBB", "teams: AC B")), "b1");
  assert.deepEqual(state.pieces, [2, 3, 1]);
  assert.equal(outcomeFor(state, 2), "draw");
  const won = played(startGame(squareBoard("C.A.B", "teams: AC B")), "d1");
  assert.deepEqual(won.result, { leaders: [0, 2], isDraw: false, cause: "eliminated" });
});

Deno.test("text that is no move gets its cause", () => {
  const board = squareBoard("A-.B");
  assert.throws(() => parseMove("b1", board), /no cell b1/);
  for (const text of ["", "c1c1", "a1 c1", "constructor"]) {
    assert.throws(() => parseMove(text, board), /is no move/);
  }
});
