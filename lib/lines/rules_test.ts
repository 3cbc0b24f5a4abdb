import assert from "node:assert/strict";
import {
  LINES_VARIANTS,
  linesCell,
  LinesGame,
  type LinesRules,
  linesToken,
  NOBODY,
} from "./mod.ts";
import { gameAfter } from "./testing/fixtures.ts";

const { three, four, five } = LINES_VARIANTS;

// Positions and nodes are OpenSpiel's figures, and games those of Bruce Downs's gotictactoe.
Deno.test("three in a row has the known positions, games and results", () => {
  const game = new LinesGame(three), positions = new Set<string>();
  const results = [0, 0, 0], chances = [0, 0, 0];
  let nodes = 0;
  function visit(chance: number): void {
    nodes++;
    positions.add(game.owners.join());
    if (game.isOver) {
      results[game.winner + 1]++;
      chances[game.winner + 1] += chance;
    }
    const cells = game.legalCells();
    for (const cell of cells) {
      game.play(cell);
      visit(chance / cells.length);
      game.undo();
    }
  }
  visit(362_880);
  assert.deepEqual([positions.size, nodes], [5478, 549_946]);
  assert.deepEqual(results, [46_080, 131_184, 77_904]);
  assert.deepEqual(chances.map((chance) => chance / 362_880), [8 / 63, 737 / 1260, 121 / 420]);
});

// From Markus Böck's Connect4-Strong-Solver, which agrees with John Tromp's counts.
Deno.test("four in a row has the known positions and wins, move by move", () => {
  const expected = {
    positions: [1, 7, 49, 238, 1120, 4263, 16_422, 54_859, 184_275, 558_186],
    wins: [0, 0, 0, 0, 0, 0, 0, 728, 1892, 19_412],
  };
  const game = new LinesGame(four), seen = new Set<number>();
  const positions = expected.positions.map(() => 0), wins = [...positions];
  // Seven bits a column: its pieces, under a leading 1.
  function visit(key: number): void {
    if (seen.has(key)) return;
    seen.add(key);
    positions[game.moves.length]++;
    if (game.winner !== NOBODY) wins[game.moves.length]++;
    if (game.moves.length === positions.length - 1) return;
    for (const cell of game.legalCells()) {
      const step = (1 + game.seat) * 2 ** (7 * (cell % 7) + Math.floor(cell / 7));
      game.play(cell);
      visit(key + step);
      game.undo();
    }
  }
  visit(0);
  assert.deepEqual({ positions, wins }, expected);
});

Deno.test("the winning cells are those of every line that the last move completes", () => {
  const cases: [string, Partial<LinesRules>, number, string][] = [
    ["a1 b1 b2 c1", {}, NOBODY, ""],
    ["a3 a1 b2 b1 c1", {}, 0, "c1 b2 a3"],
    ["b1 b2 c1 c2 a2 b3 a3 c3 a1", {}, 0, "a1 b1 c1 a2 a3"],
    ["a1 a3 b1 c3 d1 e3 e1 g3 f1 i3 c1", five, 0, "a1 b1 c1 d1 e1 f1"],
    ["a1 a2 a3 c1 c2 b3 e1 e2 c3", { width: 5, players: 3 }, 2, "a3 b3 c3"],
    // A line does not go on round the edge.
    ["c1 a4 d1 b4 a2", { width: 4, height: 4 }, NOBODY, ""],
  ];
  for (const [tokens, rules, winner, cells] of cases) {
    const game = gameAfter(tokens, rules);
    const named = game.winningCells().map((cell) => linesToken(game.rules, cell));
    assert.deepEqual([game.winner, named.join(" ")], [winner, cells], tokens);
  }
});

Deno.test("with gravity a piece lands on top of its column, until that is full", () => {
  const game = gameAfter("a1 a2 a3 b1", { gravity: true });
  assert.deepEqual([0, 1, 7, 8].map((aim) => game.landing(aim)), [undefined, 4, 4, 2]);
  assert.throws(() => game.play(7), RangeError);
});

Deno.test("a cell has one token", () => {
  assert.deepEqual(["a1", "o15"].map((token) => linesCell(five, token)), [0, 224]);
  for (const token of ["", "a", "p1", "a0", "a16", "a01", "A2", "a1.0", "b1.5", "a1 "]) {
    assert.equal(linesCell(five, token), undefined, token);
  }
});

Deno.test("rules outside the limits are refused with the cause", () => {
  const cases: [Partial<LinesRules>, RegExp][] = [
    [{ width: 20 }, /width must be a whole number from 3 to 19/],
    [{ height: 3.5 }, /height must be/],
    [{ line: 2 }, /line must be a whole number from 3 to 6/],
    [{ players: 6 }, /number of players must be a whole number from 2 to 5/],
    [{ gravity: undefined }, /true or false/],
    [{ line: 4 }, /line of 4 does not fit a board of 3 × 3/],
    [{ players: 4 }, /too small to give 4 players 3 pieces each/],
  ];
  for (const [rules, message] of cases) {
    assert.throws(() => gameAfter("", rules), { name: "InputError", message });
  }
});
