import assert from "node:assert/strict";
import { hash, toFraction } from "../../stats/hash.ts";
import { END_TURN, makeMove } from "../move.ts";
import { playOut, tableMaker } from "../play.ts";
import { apply, forkGame } from "../rules.ts";
import { forAnyGame, inFog, position } from "../testing/fixtures.ts";
import { View } from "../view.ts";
import { BOTS, checkBot, learnedBot } from "./bot.ts";
import { chooseMove } from "./choose.ts";
import { WEIGHTS } from "./weights.ts";

const choice = (bot, state) => makeMove(chooseMove(bot, new View(state)));
const weighing = (valueOf) =>
  Object.fromEntries(Object.entries(WEIGHTS).map(([name, one], i) => [name, valueOf(one, i)]));
const only = (weights) => learnedBot({ ...weighing(() => 0), ...weights });
const anyLearner = (seed) =>
  learnedBot(
    weighing(({ start, spread }, i) => start + spread * (toFraction(hash(seed, i)) - 0.4)),
  );

Deno.test("a weight alone picks the attack that it names", () => {
  const cases = [
    [{}, "B1 A8 C1", "e"],
    [{ enemyDice: 1 }, "B1 A8 C3", "a1-2"],
    [{ joining: 1 }, "B1 A8 C1 A1", "a1-2"],
    [{ conquest: 1, weakEnemy: -1 }, "B8 B1 A8 C1", "a2-1"],
    [{ conquest: 1, weakEnemy: 1 }, "B8 B1 A8 C1", "a2-3"],
    [{ loneTarget: 1 }, "B1 B1 A8 C1", "a2-3"],
    [{ onward: 1 }, "B1 B1 A6 C1 C8", "a2-1"],
    [{ conquest: 1, targetRisk: -1 }, "C8 C1 A6 B1 B1", "a2-3"],
    [{ relief: 1 }, "A1 B4 A8 C4 C1", "a2-1"],
    [{ strandedDice: 1 }, "B1 A8 C1 C1", "a1-0"],
    [{ fullStack: 1 }, "B1 A7 A8 C1", "a2-3"],
  ];
  for (const [weights, picture, move] of cases) {
    assert.equal(choice(only(weights), position(picture)), move, JSON.stringify(weights));
  }
});

Deno.test("an untrained player spreads its dice, and one weight makes it stack", () => {
  const state = position("B2 A2 A1 A7 B1 A1 B1 A3 B8", "placement=manual");
  apply(state, END_TURN);
  assert.equal(choice(learnedBot({}), state), choice(BOTS.level2, state));
  assert.equal(choice(learnedBot({ placeOnStack: 1 }), state), choice(BOTS.stacker, state));
});

Deno.test("a learned player sees neither the fog nor the salt", async () => {
  let hidden = 0;
  await forAnyGame(60, (settings, seed) => {
    const player = anyLearner(seed);
    const game = inFog(settings, seed, player, seed % 60);
    if (!game) return;
    const { state, altered } = game;
    hidden += game.hidden;
    const salt = state.phase === "place" ? state.salt : seed;
    assert.equal(choice(player, forkGame(altered, salt)), choice(player, state));
  });
  assert.ok(hidden > 100);
});

Deno.test("its whole turns are its single moves, on any settings", async () => {
  await forAnyGame(40, (settings, seed) => {
    const tableFor = tableMaker(settings, { player: anyLearner(seed) });
    const quick = tableFor(seed), { state, bots } = tableFor(seed);
    playOut(quick, 6);
    while (!state.result && state.round <= 6 && state.isTeamIn(state.setup.player)) {
      apply(state, chooseMove(bots[state.seat], new View(state)));
    }
    assert.deepEqual([state.owners, state.dice], [quick.state.owners, quick.state.dice]);
  });
});

Deno.test("weights survive JSON, and bad ones are refused by name", () => {
  const bot = anyLearner(1);
  assert.deepEqual(checkBot(JSON.parse(JSON.stringify(bot))), bot);
  assert.throws(() => learnedBot({ atack: 1 }), /Unknown weight "atack"/);
  assert.throws(() => learnedBot({ attack: NaN }), /Bad value NaN for the weight attack/);
  assert.throws(() => learnedBot({ attack: "1" }), /Bad value "1"/);
  assert.throws(() => checkBot({ ...bot, weights: null }), /numbers by name/);
});
