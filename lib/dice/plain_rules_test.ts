import assert from "node:assert/strict";
import { Draws } from "../stats/hash.ts";
import { BOTS } from "./bots/bot.ts";
import { chooseMove } from "./bots/choose.ts";
import { compileSettings } from "./compile.ts";
import { makeMove } from "./move.ts";
import { tableMaker } from "./play.ts";
import { apply, legalMoves } from "./rules.ts";
import { DEFAULT_SETTINGS, SETTINGS } from "./settings.ts";
import { forAnyGame } from "./testing/fixtures.ts";
import { PlainGame, plainLevel2 } from "./testing/plain_rules.ts";
import { View } from "./view.ts";

const MOST_MOVES = 1200;

async function compareGames(games: number, isUnlisted: boolean) {
  const endings = new Set<string>();
  function compare(settings, seed) {
    const { state, bots } = tableMaker(settings, { player: BOTS.level2 })(seed);
    const plain = new PlainGame(settings, state.setup, state.salt);
    const view = new View(state);
    const whims = new Draws(seed);

    for (let moves = 0; moves < MOST_MOVES && !state.result; moves++) {
      const legal = legalMoves(state);
      assert.equal(legal.map(makeMove).join(), plain.legalMoves().join());
      const botMove = chooseMove(bots[state.seat], view);
      assert.ok(legal.includes(botMove));
      if (state.phase === "attack" && state.seat === state.setup.player) {
        assert.equal(makeMove(botMove), plainLevel2(plain));
      }

      // One move in ten is any legal one, to reach what bots would not.
      const move = whims.below(10) === 0 ? whims.pick(legal) : botMove;
      apply(state, move);
      plain.play(makeMove(move));

      const { round, seat, phase, owners, dice, stocks, rerollsLeft, result } = state;
      assert.equal(
        [round, seat, phase, owners, dice, stocks, rerollsLeft].join(" "),
        [
          plain.round,
          plain.seat,
          plain.phase,
          plain.territories.map(({ owner }) => owner),
          plain.territories.map(({ dice }) => dice),
          plain.stocks,
          plain.rerolls,
        ].join(" "),
      );
      assert.deepEqual(result, plain.result);
      assert.ok(dice.every((stack) => stack >= 1 && stack <= settings.maxDice));
    }
    if (state.result) {
      endings.add(state.result.isDraw ? "draw" : state.result.onPoints ? "points" : "conquest");
    }
  }
  await forAnyGame(games, compare, { isUnlisted });
  // Random settings seldom end in a draw, and a duel of one round often does.
  const brief = { ...DEFAULT_SETTINGS, opponents: 1, mapSize: "small", roundLimit: 1 };
  for (let seed = 0; seed < 30; seed++) compare(brief, seed);
  assert.deepEqual(endings, new Set(["conquest", "points", "draw"]));
}

Deno.test("the engine agrees with the plain rules, move by move, on random settings", () =>
  compareGames(100, false));

Deno.test("it does so on values outside the table too, up to their limits", () =>
  compareGames(100, true));

Deno.test("the most unowned land leaves every seat a territory, and any more would not", () => {
  const isPlayable = (neutral: number) =>
    SETTINGS.opponents.values.every((opponents) =>
      compileSettings({ ...DEFAULT_SETTINGS, mapSize: "small", opponents, neutral })(1).owners
        .includes(0)
    );
  const { most } = SETTINGS.neutral.limits!;
  assert.deepEqual([most, most + 1].map(isPlayable), [true, false]);
});
