import assert from "node:assert/strict";
import {
  chooseLinesCell,
  chooseLinesToken,
  LINES_VARIANTS,
  LinesGame,
  type LinesLevel,
  type LinesRules,
  NOBODY,
} from "./mod.ts";
import { gameAfter } from "./testing/fixtures.ts";

/** The games that a level loses at three in a row, of all that an opponent can play against it. */
function lossesOf(level: LinesLevel, seat: number, seed: number): number {
  const game = new LinesGame(LINES_VARIANTS.three);
  function losses(): number {
    if (game.isOver) return Number(game.winner === 1 - seat);
    const cells = game.seat === seat ? [chooseLinesCell(level, game, seed)] : game.legalCells();
    return cells.reduce((sum, cell) => {
      game.play(cell);
      sum += losses();
      game.undo();
      return sum;
    }, 0);
  }
  return losses();
}

Deno.test("level 3 never loses at three in a row, from either seat, and level 1 can", () => {
  for (const seat of [0, 1]) {
    const losses = (level: LinesLevel) =>
      Array.from({ length: 8 }, (_, seed) => lossesOf(level, seat, seed));
    assert.equal(Math.max(...losses(3)), 0);
    assert.ok(Math.max(...losses(1)) > 0);
  }
});

Deno.test("every level takes a win, and levels 2 and 3 stop the next seat first", () => {
  const rules = { width: 5, height: 5, players: 3 };
  for (let seed = 0; seed < 20; seed++) {
    for (const level of [1, 2, 3] as const) {
      assert.equal(chooseLinesToken(level, gameAfter("a1 a3 a5 b1 b3 b5", rules), seed), "c1");
      if (level === 1) continue;
      assert.equal(chooseLinesToken(level, gameAfter("a1 a3 a5 e2 b3 b5", rules), seed), "c3");
    }
  }
});

/** The wins of one bot, in each seat in turn, and the mean of its rivals'. */
function match(rules: LinesRules, level: LinesLevel, rivals: LinesLevel, games: number): number[] {
  const wins = [0, 0];
  for (let seed = 0; seed < games; seed++) {
    const game = new LinesGame(rules), seat = seed % rules.players;
    while (!game.isOver) {
      game.play(chooseLinesCell(game.seat === seat ? level : rivals, game, seed));
    }
    if (game.winner === seat) wins[0]++;
    else if (game.winner >= 0) wins[1] += 1 / (rules.players - 1);
  }
  return wins;
}

function ownGames(rules: LinesRules, level: LinesLevel, length: number): LinesGame[] {
  return Array.from({ length }, (_, seed) => {
    const game = new LinesGame(rules);
    while (!game.isOver) game.play(chooseLinesCell(level, game, seed));
    return game;
  });
}

Deno.test("seeds give different games at every level, and both seats win some", () => {
  const { four, five } = LINES_VARIANTS;
  const cases = [[four, 1, 100, 80], [four, 2, 100, 95], [five, 2, 40, 38], [
    four,
    3,
    12,
    10,
  ]] as const;
  for (const [rules, level, count, least] of cases) {
    const games = ownGames(rules, level, count);
    assert.ok(new Set(games.map(({ moves }) => moves.join())).size >= least, `level ${level}`);
    for (const seat of [0, 1]) assert.ok(games.some(({ winner }) => winner === seat));
  }
});

Deno.test("the variety costs level 2 no game of three in a row against itself", () => {
  assert.ok(ownGames(LINES_VARIANTS.three, 2, 200).every(({ winner }) => winner === NOBODY));
});

Deno.test("a level beats the one below it, also at a larger table", () => {
  const { four, five } = LINES_VARIANTS;
  const matches: [LinesRules, LinesLevel, LinesLevel, number][] = [
    [four, 2, 1, 40],
    [five, 2, 1, 40],
    [four, 3, 2, 8],
    [{ ...five, width: 9, height: 9, line: 4, players: 3 }, 2, 1, 200],
    [{ ...five, width: 8, height: 8, line: 4, players: 3, gravity: true }, 3, 2, 60],
    [{ ...five, width: 9, height: 9, line: 3, players: 5 }, 3, 1, 50],
  ];
  for (const pairing of matches) {
    const [own, rivals] = match(...pairing);
    assert.ok(own > 1.3 * rivals, `${JSON.stringify(pairing)}: ${own} to ${rivals}`);
  }
});
