import assert from "node:assert/strict";
import { recordBotGame } from "../../dice/bot_game.ts";
import { DICE_GAME } from "../../dice/game.ts";
import { asPersons } from "../../game/testing/random_games.ts";
import { proportion } from "../../stats/mod.ts";
import { chanceOfAtLeast, judge, otherResults, resultsByPerson } from "./comparison.ts";

Deno.test("the binomial tail matches worked cases", () => {
  const cases = [[8, 10, 0.5, 56 / 1024], [1, 3, 0.1, 0.271], [0, 5, 0.2, 1], [1, 5, 0, 0], [
    5,
    5,
    1,
    1,
  ], [2001, 4001, 0.5, 0.5]];
  for (const [wins, games, chance, tail] of cases) {
    assert.ok(Math.abs(chanceOfAtLeast(wins, games, chance) - tail) < 1e-9, `${wins} of ${games}`);
  }
});

Deno.test("a flag needs more when there are more tests, or the bots' share is less sure", () => {
  const isFlagged = (botGames: number, tests: number) =>
    judge({ maps: 3, mapsWon: 3 }, proportion(botGames / 4, botGames), {
      falseFlagChance: 0.05,
      tests,
    }).isFlagged;
  assert.deepEqual([isFlagged(1000, 1), isFlagged(1000, 5), isFlagged(8, 1)], [true, false, false]);
});

Deno.test("only a person's own finished games count, and a map counts once", () => {
  const bots = recordBotGame({}, { seed: 1 }), own = asPersons(bots, { tester: "A" });
  const [results, ...others] = resultsByPerson(DICE_GAME, [
    own,
    { ...own, tester: " a" },
    { ...own, hands: [...own.hands, { by: "level2", turns: 1 }] },
    asPersons(recordBotGame({}, { seed: 2, cap: 1 }), { tester: "A" }),
    bots,
  ]);
  const { games, maps, handedOver, unfinished } = results;
  assert.deepEqual([games, maps, handedOver, unfinished, others.length], [2, 1, 1, 1, 0]);
});

Deno.test("a game that no longer replays counts by its summary, and is marked", () => {
  const [own, other] = [1, 2].map((seed) => asPersons(recordBotGame({}, { seed })));
  const old = { ...other, replayProblem: "Outdated." };
  const records = [own, old, { ...old, start: { ...old.start, settings: "dragons=3" } }];
  assert.deepEqual(
    resultsByPerson(DICE_GAME, records).map((
      { games, bySummary, maps },
    ) => [games, bySummary, maps]),
    [[2, 1, 2]],
  );
  assert.deepEqual(
    otherResults(records).map((row) => [row.game, row.wins + row.losses, row.bySummary]),
    [["dice", 1, 1]],
  );
});
