import assert from "node:assert/strict";
import { chanceOf } from "./battle.ts";
import { BOTS } from "./bots/bot.ts";
import { chooseMove } from "./bots/choose.ts";
import { addRiver, BARRACKS, TOWER, VAULT } from "./map/game_map.ts";
import { ACCEPT_REROLL, attack, DECLINE_REROLL, END_TURN, makeMove, place } from "./move.ts";
import { attackChance } from "./odds.ts";
import { playOut, tableMaker } from "./play.ts";
import { income } from "./reinforcement.ts";
import { apply, forkGame, IllegalMove, legalMoves } from "./rules.ts";
import { DEFAULT_SETTINGS } from "./settings.ts";
import type { GameState } from "./state.ts";
import { forAnyGame, pictureOf, position } from "./testing/fixtures.ts";
import { View } from "./view.ts";

const tokens = (state: GameState) => legalMoves(state).map(makeMove).join(" ");

Deno.test("a winner moves in, and a loser keeps one die", () => {
  const cases = [
    { settings: "", won: true, after: "A1 A4 B1" },
    { settings: "move=half", won: true, after: "A3 A2 B1" },
    { settings: "", won: false, after: "A1 B2 B1" },
  ];
  for (const { settings, won, after } of cases) {
    const state = position("A5 B2 B1", settings);
    apply(state, attack(0, 1), won);
    assert.equal(pictureOf(state), after);
  }
});

Deno.test("attacks need two dice, a hostile neighbour, and no peace", () => {
  assert.equal(tokens(position("A2 B1 A1 / -1 C1 B1")), "a0-1 a0-3 e");
  assert.equal(tokens(position("A2 B1 / -1 C1", "peace=2")), "a0-2 e");
  assert.equal(tokens(position("A2 B1 / C1 D1", "alliance=ally")), "a0-1 e");
});

Deno.test("the limit on attacks counts lost ones too", () => {
  const state = position("A2 B1 A2 B1 A2", "attackLimit=2");
  apply(state, attack(0, 1), false);
  apply(state, attack(2, 1), true);
  assert.equal(tokens(state), "e");
});

Deno.test("bonus, tower and river add up for the defender", () => {
  const state = position("A5 B2", "defenderBonus=1 ties=attacker", ({ map }) => {
    map.sites.add(TOWER, 1);
    addRiver(map, 0, 1);
  });
  assert.equal(chanceOf(state, attack(0, 1)), attackChance(5, 2, 1 + 3 + 2, "attacker"));
});

Deno.test("income follows the rule of reinforcement, the handicap and the barracks", () => {
  const picture = "A1 A1 B1 A1 B1 A1 B1 A1 B1 A1 B1 A1";
  const cases = {
    "": 2,
    "reinforce=all": 7,
    "reinforce=half": 4,
    "reinforce=third": 3,
    "reinforce=fixed handicap=1": 5,
    "handicap=-2": 0,
  };
  for (const [settings, dice] of Object.entries(cases)) {
    assert.equal(income(position(picture, settings)), dice, settings);
  }
  assert.equal(
    income(position("A1 B1", "handicap=-2", ({ map }) => map.sites.add(BARRACKS, 0))),
    1,
  );
});

Deno.test("a vault pays its first conqueror only", () => {
  const state = position("A3 B1 B8", "", ({ map }) => map.sites.add(VAULT, 1));
  apply(state, attack(0, 1), true);
  assert.equal(income(state), 2 + 6);
  apply(state, END_TURN);
  apply(state, attack(2, 1), true);
  assert.equal(income(state), 2);
});

Deno.test("dice that do not fit go to the stock, up to its limit", () => {
  for (const [stock, kept] of [[0, 0], [16, 2]]) {
    const state = position("A6 A6 A5 B1", `maxDice=6 stock=${stock}`);
    apply(state, END_TURN);
    assert.deepEqual([pictureOf(state), state.stocks[0]], ["A6 A6 A6 B1", kept]);
  }
});

Deno.test("border placement fills the front first", () => {
  const state = position("A1 A1 A1 B1", "placement=border");
  apply(state, END_TURN);
  assert.equal(pictureOf(state), "A1 A1 A4 B1");
});

Deno.test("manual placement is a phase that ends with the last die", () => {
  const state = position("A7 A1 B1", "placement=manual");
  apply(state, END_TURN);
  apply(state, place(0));
  assert.equal(tokens(state), "p1");
  apply(state, place(1));
  assert.deepEqual([pictureOf(state), state.seat, state.phase], ["A8 A2 B1", 1, "attack"]);
});

Deno.test("a lost attack may be rolled again while rerolls last", () => {
  const state = position("A4 B1 A4 B1 A4", "rerolls=1");
  apply(state, attack(0, 1), false);
  assert.equal(tokens(state), "r0 r1");
  apply(state, DECLINE_REROLL);
  apply(state, attack(2, 1), false);
  apply(state, ACCEPT_REROLL, true);
  apply(state, attack(4, 3), false);
  assert.deepEqual([pictureOf(state), state.phase], ["A1 A3 A1 B1 A1", "attack"]);
});

Deno.test("the last team wins, whatever is still unowned", () => {
  const state = position("A2 B1 C1 -3", "alliance=against");
  apply(state, END_TURN);
  apply(state, END_TURN);
  apply(state, END_TURN);
  apply(state, END_TURN);
  apply(state, attack(1, 0), true);
  assert.deepEqual(state.result, { leaders: [1, 2], isDraw: false, onPoints: false });
  assert.equal(tokens(state), "");
});

Deno.test("at the round limit most territories win, and a tie is a draw", () => {
  const cases = { "A1 B1 B1": [1], "A1 B1 C1 C1 A1": [0, 2] };
  for (const [picture, leaders] of Object.entries(cases)) {
    const state = position(picture, "roundLimit=15");
    while (!state.result) apply(state, END_TURN);
    assert.deepEqual(state.result, { leaders, isDraw: leaders.length > 1, onPoints: true });
    assert.equal(state.round, 15);
  }
});

Deno.test("seats can have rules of their own, and a game a goal of its own", () => {
  const state = position("A5 B2 B1", "", (setup) => {
    setup.seats[1] = { ...setup.seats[1], defenderBonus: 4 };
    setup.goal = ({ owners }) =>
      owners[1] === 0 ? { leaders: [0], isDraw: false, onPoints: false } : undefined;
  });
  assert.equal(chanceOf(state, attack(0, 1)), attackChance(5, 2, 4, "defender"));
  apply(state, attack(0, 1), true);
  assert.deepEqual(state.result?.leaders, [0]);
});

Deno.test("an illegal move is refused and changes nothing", () => {
  const state = position("A3 B1 A1 B2");
  const moves = [attack(0, 2), attack(0, 3), attack(2, 1), attack(1, 0), attack(0, 200)];
  for (const move of [...moves, place(0), ACCEPT_REROLL, -1, NaN, 1.5, 2 ** 32 + 1]) {
    assert.throws(() => apply(state, move), IllegalMove, `${move}`);
  }
  assert.deepEqual([pictureOf(state), state.attacksMade], ["A3 B1 A1 B2", 0]);
});

Deno.test("a fork from any move plays on as the original does, also move about with it", async () => {
  await forAnyGame(60, (settings, seed) => {
    const { state, bots } = tableMaker(settings, { player: BOTS.level3 })(seed);
    const step = (game: GameState) => apply(game, chooseMove(bots[game.seat], new View(game)));
    for (let moves = seed % 300; moves > 0 && !state.result; moves--) step(state);
    const [fork, untouched] = [forkGame(state), forkGame(state)];
    for (let moves = 0; moves < 100 && !state.result; moves++) [state, fork].forEach(step);
    assert.equal(pictureOf(fork), pictureOf(state));
    for (let moves = 0; moves < 100 && !untouched.result; moves++) step(untouched);
    assert.equal(pictureOf(untouched), pictureOf(state));
  });
});

Deno.test("rollouts with new salts differ, and leave the game as it was", () => {
  const { state, bots } = tableMaker(DEFAULT_SETTINGS, { player: BOTS.level2 })(1);
  const before = pictureOf(state);
  const rollouts = Array.from(
    { length: 50 },
    (_, salt) => playOut({ state: forkGame(state, salt), bots }, 400),
  );
  assert.ok(new Set(rollouts.map(({ attacks }) => attacks)).size > 25);
  assert.equal(pictureOf(state), before);
});

Deno.test("one more attack in a turn does not change the rolls of later turns", () => {
  const outcomes = (isWasted: boolean) =>
    Array.from({ length: 40 }, (_, salt) => {
      const state = forkGame(position("A2 -8 B5 -5"), salt);
      if (isWasted) apply(state, attack(0, 1), false);
      apply(state, END_TURN);
      apply(state, attack(2, 3));
      return state.owners[3];
    });
  assert.deepEqual(outcomes(true), outcomes(false));
  assert.equal(new Set(outcomes(true)).size, 2);
});
