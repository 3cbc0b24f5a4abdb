import assert from "node:assert/strict";
import {
  BOTS,
  chooseMove,
  makeMove,
  makeSettings,
  type Outcome,
  parseSettings,
  View,
} from "../dice/mod.ts";
import { PLAYER_COUNTS } from "../dice/named_settings.ts";
import { DICE, diceStart } from "../dice/engine.ts";
import { botsOf } from "../dice/testing/fixtures.ts";
import { PERSON } from "../game/record.ts";
import { Recording } from "../game/recording.ts";
import {
  allowanceFor,
  canBuy,
  countersOf,
  dailyChallenge,
  forecastHandover,
  hoursToBuy,
  paidPart,
  payOfWin,
  principalitiesTariff,
  questPay,
  settlePay,
  startChanceTariff,
  tariffOf,
} from "./mod.ts";
import { DATA, DECISIONS } from "./testing/sample_data.ts";

const { pay: rules, economy } = DECISIONS;
const four = principalitiesTariff(4, rules);

/** Hands are written like `person 12, level2 3`. */
function settle(hands: string, outcome: Outcome = "win") {
  const counters = countersOf(
    hands.split(", ").map((hand) => ({
      by: hand.split(" ")[0],
      turns: Number(hand.split(" ")[1]),
    })),
  );
  const { class: kind, xp } = settlePay({ outcome }, counters, four, rules);
  return `${kind} ${xp}`;
}

const newGame = (settings: string, seed = 1) =>
  new Recording(DICE, diceStart(parseSettings(`startOrder=first ${settings}`), seed), PERSON);

Deno.test("caps are the designer's, and halves round up", () => {
  assert.deepEqual(PLAYER_COUNTS.map((players) => principalitiesTariff(players, rules).cap), [
    14,
    20,
    23,
    24,
    29,
    33,
    32,
  ]);
  assert.equal(payOfWin({ turns: 12 }, principalitiesTariff(6, rules), rules), 104);
  assert.equal(payOfWin({ turns: 15, onPoints: true }, four, rules), 63);
});

Deno.test("a game without the autopilot pays as if there were none", () => {
  for (const turns of [1, 15, 40]) {
    assert.equal(settle(`person ${turns}`), `own ${payOfWin({ turns }, four, rules)}`);
  }
  assert.equal(settle("person 15, level2 0"), "own 105");
  assert.deepEqual([settle("person 15", "loss"), settle("person 15", "draw")], ["own 0", "own 0"]);
});

Deno.test("the bot playing it all pays nothing, even in one turn", () => {
  assert.deepEqual([settle("level3 14"), settle("person 0, level3 1")], ["P 0", "P 0"]);
});

Deno.test("takeovers back and forth add up, and never count as finishing", () => {
  assert.equal(settle("person 12, level2 1, person 4, level2 1"), "P 107");
  assert.equal(settle("person 12, level2 0, person 4, level2 1"), "P 108");
  assert.equal(settle("person 12, level2 1, person 4"), "P 108");
});

Deno.test("a takeover in mid-turn gives the bot that turn", () => {
  const game = newGame("");
  game.decide(makeMove(chooseMove(BOTS.level2, new View(game.state))));
  game.handOver("level2");
  game.decide("e");
  assert.equal(game.decisions.length, 2);
  assert.deepEqual(countersOf(game.toRecord().hands), {
    playerTurns: 0,
    botTurns: 1,
    isOneStretch: true,
  });
});

Deno.test("at the edge of the allowance the class changes, and the pay falls only by the bot's share", () => {
  assert.deepEqual([3, 4, 11, 12].map((turns) => allowanceFor(turns, rules.autopilot)), [
    1,
    1,
    2,
    3,
  ]);
  assert.equal(allowanceFor(18, { ...rules.autopilot, allowance: 0.11111111 }), 2);
  assert.deepEqual([settle("person 12, level2 3"), settle("person 12, level2 4")], [
    "F 105",
    "P 83",
  ]);
  assert.equal(paidPart(97, "P", { playerTurns: 12, botTurns: 5, isOneStretch: true }), 68);
});

Deno.test("a weak finisher that loses pays nothing, and its forecast says so beforehand", () => {
  assert.deepEqual([settle("person 20, level1 1", "loss"), settle("person 20, level1 1", "draw")], [
    "L 0",
    "L 0",
  ]);
  const game = newGame("handicap=1", 3);
  const bots = botsOf(game, BOTS.level2);
  while (game.state.round < 3) {
    game.decide(makeMove(chooseMove(bots[game.state.seat], new View(game.state))));
  }
  const [weak, strong] = [BOTS.level1, BOTS.level3].map((bot) =>
    forecastHandover(game, bot, rules.autopilot)
  );
  assert.ok(weak.chance + 0.2 < strong.chance, `${weak.chance} ${strong.chance}`);
  assert.ok(
    strong.allowance === 1 && strong.botTurns!.typical > 3 &&
      strong.botTurns!.nineInTen > strong.botTurns!.typical,
  );
});

Deno.test("stretching pays nothing past the cap", () => {
  assert.deepEqual([22, 23, 24, 400].map((turns) => payOfWin({ turns }, four, rules)), [
    140,
    145,
    145,
    145,
  ]);
  assert.equal(startChanceTariff({ wins: 6, rollouts: 24 }, 400, rules).cap, 100);
});

Deno.test("the quest that crosses the weekly cap is paid in part", () => {
  assert.deepEqual([0, 2800, 2912].map((paid) => questPay("daily", "kastgard", paid, economy)), [
    208,
    112,
    0,
  ]);
});

Deno.test("the shop needs the level and the coins", () => {
  const buyers = [{ xp: 2499, coins: 9000 }, { xp: 2500, coins: 6999 }, { xp: 2500, coins: 7000 }];
  assert.deepEqual(buyers.map((buyer) => canBuy(buyer, "kastgard", "weak", economy)), [
    false,
    false,
    true,
  ]);
  assert.equal(hoursToBuy("rokgard", "weak", 500, economy), 5);
});

Deno.test("a free game's multiplier follows its start chance, and stays finite", () => {
  const multipliers = [0, 6, 24].map((wins) =>
    startChanceTariff({ wins, rollouts: 24 }, 15, rules).multiplier
  );
  assert.deepEqual(multipliers, [12, 1, 0.25]);
  const tariffFor = (settings: string) => tariffOf(newGame(settings), () => DATA, rules);
  assert.equal(tariffFor("opponents=7 alliance=against").multiplier, 12);
  assert.ok(tariffFor("opponents=1 handicap=2 opponentLevel=1").multiplier < 0.5);
  assert.deepEqual(
    tariffOf(new Recording(DICE, diceStart(parseSettings(""), 1), PERSON), () => DATA, rules),
    four,
  );
});

Deno.test("each date has its own daily challenge, with four changes", () => {
  const month = Array.from(
    { length: 28 },
    (_, day) => dailyChallenge(`2027-02-${`${day + 1}`.padStart(2, "0")}`),
  );
  assert.equal(new Set(month.map(({ settings }) => makeSettings(settings))).size, 28);
  assert.ok(month.every(({ settings }) => makeSettings(settings).split(" ").length === 4));
  for (const date of ["2027-02-29", "19. 10. 2026"]) {
    assert.throws(() => dailyChallenge(date), /not a date/);
  }
});
