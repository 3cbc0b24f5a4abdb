// The shipped rules and the manual's examples, on the path that pays a real record.

import assert from "node:assert/strict";
import { COLONY, colonyStart } from "../../lib/colony/engine.ts";
import { diceStart } from "../../lib/dice/engine.ts";
import { parseSettings } from "../../lib/dice/settings.ts";
import { finishOf } from "../../lib/game/receipt.ts";
import { Recording } from "../../lib/game/recording.ts";
import { GAMES } from "../../lib/games.ts";
import { readBoard } from "../../lib/lab/game_files.ts";
import { readInput } from "../../lib/lab/project.ts";
import { readSources } from "../../lib/lab/results/score_data.ts";
import { afterGame, NEW_CAREER, startOfSeed } from "../../lib/pay/career.ts";
import { settled } from "../../lib/pay/earnings.ts";
import { firstReceipt } from "../../lib/pay/first_receipt.ts";
import { careerIn } from "../../lib/pay/recorded_games.ts";
import fair from "../pay-rules/fair.ts";

const lab = settled(readSources());

/** A player whose games are honest wins of 15 rounds and 105 XP, unless told otherwise. */
function player(pay, career = NEW_CAREER) {
  const sources = { ...lab, payRule: () => Promise.resolve({ name: "test", pay }) };
  let seeds = 0;
  return async ({ settings = "", seed = ++seeds, hints = 0, turns, ...summary } = {}) => {
    const counters = { playerTurns: 15, botTurns: 0, isOneStretch: false, ...turns };
    const finish = {
      outcome: "win",
      rounds: 15,
      attacks: 75,
      realSeconds: 600,
      day: 1,
      counters,
      ...summary,
    };
    const record = { start: diceStart(parseSettings(settings), seed), hints: Array(hints).fill(0) };
    const receipt = await firstReceipt(GAMES[0], record, finish, sources, career);
    // As the page stores it in a record.
    career = careerIn({
      career: JSON.parse(JSON.stringify(afterGame(career, receipt.paid, lab.decisions.economy))),
    });
    return { ...receipt.paid, full: receipt.accounts.xp.full };
  };
}

Deno.test("fair pays the moves that the person chose, and a start once", async () => {
  const play = player(fair);
  const cases = [
    ["an honest win", {}, 105],
    ["the autopilot finishes", {
      turns: { playerTurns: 12, botTurns: 3, isOneStretch: true },
      ownAttacks: 50,
    }, 105],
    ["one hint", { hints: 1 }, 104, /hint/],
    ["every hint", { hints: 90 }, 0, /hint/],
    ["a relay", { turns: { sharedTurns: 15 } }, 18, /autopilot/],
    [
      "a relay that hides among the autopilot's turns",
      { turns: { playerTurns: 8, botTurns: 7 }, ownAttacks: 0 },
      9,
      /autopilot/,
    ],
    ["the first seed again", { seed: 1 }, 0, /won before with this seed/],
    [
      "that seed in fog, which gives the same rolls",
      { seed: 1, settings: "fog=on" },
      0,
      /won before with this seed/,
    ],
    ["a lost seed", { seed: 99, outcome: "loss" }, 0],
    ["won at the second try", { seed: 99 }, 105],
  ];
  for (const [name, game, xp, reason = /^$/] of cases) {
    const paid = await play(game);
    assert.deepEqual([paid.xp, paid.coins], [xp, xp], name);
    assert.match(paid.reason ?? "", reason, name);
  }
});

Deno.test("under fair, a game counts for quests only if the person chose most of its moves", async () => {
  const questsOf = async (turns, ownAttacks) => (await player(fair)({ turns, ownAttacks })).quests;
  assert.equal(await questsOf({ playerTurns: 12, botTurns: 3, isOneStretch: true }, 30), 208);
  assert.equal(await questsOf({ playerTurns: 10, botTurns: 5, isOneStretch: true }, 50), 208);
  assert.equal(await questsOf({ playerTurns: 2, botTurns: 13, isOneStretch: true }, 10), false);
});

Deno.test("fair's purses refill on the slower clock, also in lost games, and start full for an old profile", async () => {
  for (
    const [clock, refill] of [[{ realSeconds: 60 }, 10], [{ realSeconds: 1e6, attacks: 5 }, 26]]
  ) {
    const play = player(fair, { ...NEW_CAREER, xp: 4000, games: 48 });
    let total = 0, last;
    for (let game = 0; game < 40; game++) total += (last = await play(clock)).xp;
    assert.deepEqual([total, last.xp], [2000 + 39 * refill, refill]);
    assert.match(last.reason, /purse for XP and coins is empty/);
    await play({ outcome: "loss" });
    assert.equal((await play(clock)).xp, 105);
  }
});

Deno.test("fair keeps the price of a start that is truly hard, and cuts one that a good bot finds easy", async () => {
  const hard = await player(fair)({ settings: "aggression=4 opponents=7 handicap=-2", rounds: 25 });
  assert.ok(hard.xp === hard.full && hard.xp > 1000, `${hard.xp} of ${hard.full}`);
  const play = player(fair),
    settings = "mapSize=huge startLayout=clustered reinforce=third terrain=portals";
  const games = [await play({ settings }), await play({ settings }), await play({ settings })];
  assert.ok(games.some(({ xp, full, reason }) => xp < full / 2 && /good player/.test(reason)));
});

Deno.test("the manual's rules: a daily limit, less for repeats, and a seed that pays once", async () => {
  const [daily, falling, once] = await Promise.all(
    [...readInput("docs/pay.md").matchAll(/```ts\n([^]*?)```/g)].map(async ([, code]) =>
      (await import(`data:text/typescript,${encodeURIComponent(code.replace(/^import .*/, ""))}`))
        .default
    ),
  );
  async function xpOf(rule, games) {
    const play = player(rule), paid = [];
    for (const game of games) paid.push((await play(game)).xp);
    return paid;
  }
  assert.deepEqual((await xpOf(daily, [...Array(11).fill({}), { day: 2 }])).slice(8), [
    105,
    55,
    0,
    105,
  ]);
  assert.deepEqual(await xpOf(falling, [{}, {}, { settings: "opponents=4" }, {}]), [
    105,
    95,
    116,
    85,
  ]);
  assert.deepEqual(await xpOf(once, [{ seed: 5 }, { seed: 6 }, { seed: 5 }]), [105, 105, 0]);
});

Deno.test("a pass is no action, and is not held against the player", async () => {
  const game = new Recording(COLONY, colonyStart(readBoard("hex58")), "person");
  const finish = {
    ...finishOf({ ...game.toRecord(), summary: { outcome: "win", rounds: 53, moves: 17 } }),
  };
  finish.counters = { playerTurns: 53, botTurns: 0, isOneStretch: false };
  const sources = { ...lab, payRule: () => Promise.resolve({ name: "fair", pay: fair }) };
  const { paid } = await firstReceipt(GAMES[1], game.toRecord(), finish, sources);
  assert.deepEqual([paid.actions, paid.reason], [17, undefined]);
});

Deno.test("two missions on one seed are two starts", () => {
  assert.notEqual(...["ford", "moat"].map((mission) => startOfSeed("campaign", 7, { mission })));
});
