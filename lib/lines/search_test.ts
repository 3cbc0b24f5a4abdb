import assert from "node:assert/strict";
import { Draws } from "../stats/hash.ts";
import { LINES_VARIANTS, LinesGame, type LinesRules, NOBODY } from "./mod.ts";
import { WORTH } from "./search_position.ts";
import { Search, WIN } from "./search.ts";
import { randomPosition } from "./testing/fixtures.ts";

function smallRules(draws: Draws): LinesRules {
  const [width, line] = [4 + draws.below(2), 3 + draws.below(2)];
  return { width, height: 4, line, gravity: draws.below(2) === 0, players: 2 };
}

function after(game: LinesGame, cell: number, value: () => number): number {
  game.play(cell);
  const result = value();
  game.undo();
  return result;
}

/** Every move to the end of the game, with no pruning and no shortcut. */
function plainNegamax(game: LinesGame): number {
  if (game.isOver) return game.winner === NOBODY ? 0 : game.moves.length - WIN;
  return Math.max(
    ...game.legalCells().map((cell) => 0 - after(game, cell, () => plainNegamax(game))),
  );
}

/** The search's own model, stated slowly: forced blocks, and the lead at the end. */
function plainValue(game: LinesGame, depth: number): number {
  const { owners, seat, rules: { line }, spans } = game, cells = game.legalCells();
  const held = Array.from(
    { length: spans.count },
    (_, span) => [...spans.cells.subarray(span * line, (span + 1) * line)],
  ).map((span) => ({ span, seats: span.map((cell) => owners[cell]).filter((by) => by !== NOBODY) }))
    .filter(({ seats }) => new Set(seats).size <= 1);
  const winOf = (by: number) =>
    cells.toSorted((a, b) => game.rules.gravity ? a % game.rules.width - b % game.rules.width : 0)
      .find((cell) =>
        held.some(({ span, seats }) =>
          seats[0] === by && seats.length === line - 1 && span.includes(cell)
        )
      );
  if (winOf(seat) !== undefined) return WIN - game.moves.length - 1;
  if (held.length === 0) return 0;
  const block = winOf(1 - seat);
  if (block !== undefined) return 0 - after(game, block, () => plainValue(game, depth));
  if (depth === 0) {
    const worth = [0, 0];
    for (const { seats } of held) if (seats.length > 0) worth[seats[0]] += WORTH[seats.length];
    return worth[seat] - worth[1 - seat];
  }
  return Math.max(...cells.map((cell) => 0 - after(game, cell, () => plainValue(game, depth - 1))));
}

Deno.test("on 1,000 endings the search has plain negamax's value, and a move that keeps it", () => {
  const draws = new Draws(1), values = new Set<number>();
  for (let count = 0; count < 1000;) {
    const rules = smallRules(draws), size = rules.width * rules.height;
    const game = randomPosition(rules, size - (rules.gravity ? 8 : 6), draws);
    if (size - game.moves.length > 8) continue;
    count++;
    const value = plainNegamax(game);
    values.add(Math.sign(value));
    for (const useTable of [false, true]) {
      assert.equal(new Search(game, { nodes: 1e4, useTable }).valueAt(size), value);
    }
    if (value < 0) continue;
    const cell = new Search(game, { nodes: 1e4, seed: count, noise: 8 }).bestCell();
    assert.equal(Math.sign(0 - after(game, cell, () => plainNegamax(game))), Math.sign(value));
  }
  assert.equal(values.size, 3);
});

Deno.test("on 400 positions, pruning changes no value at a given depth", () => {
  const draws = new Draws(2);
  for (let count = 0; count < 400; count++) {
    const rules = smallRules(draws), depth = 1 + draws.below(rules.gravity ? 4 : 2);
    const game = randomPosition(rules, draws.below(12), draws);
    const search = new Search(game, { nodes: Infinity, seed: count, useTable: false });
    assert.equal(search.valueAt(depth), plainValue(game, depth));
  }
});

// These games have long been solved. 1 is a win of the first seat.
Deno.test("small boards have their known values", () => {
  const cases: [number, number, number, boolean, number][] = [
    [3, 3, 3, false, 0],
    [4, 3, 3, false, 1],
    [4, 4, 4, false, 0],
    [4, 4, 4, true, 0],
    [5, 4, 4, true, 0],
    [6, 4, 4, true, -1],
  ];
  for (const [width, height, line, gravity, value] of cases) {
    const game = new LinesGame({ width, height, line, gravity, players: 2 });
    assert.equal(Math.sign(new Search(game, { nodes: Infinity }).valueAt(width * height)), value);
  }
});

Deno.test("the search stops at its budget", () => {
  const game = randomPosition(LINES_VARIANTS.five, 6, new Draws(3));
  const search = new Search(game, { nodes: 2000, breadth: 10 });
  assert.ok(game.canPlay(search.bestCell()));
  assert.ok(search.nodes > 2000 && search.nodes < 2020, `${search.nodes}`);
});
