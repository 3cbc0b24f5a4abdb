import assert from "node:assert/strict";
import fair from "../../../experiments/pay-rules/fair.ts";
import { DICE } from "../../dice/engine.ts";
import { randomSettings } from "../../dice/mod.ts";
import { SETTINGS } from "../../dice/settings.ts";
import { replay } from "../../game/replay.ts";
import { allAt } from "../../game/settings.ts";
import { inThisThread } from "../../game/testing/in_thread.ts";
import { GAMES } from "../../games.ts";
import { readSources } from "../../lab/results/score_data.ts";
import { recordReceipt } from "../../pay/first_receipt.ts";
import { BY_ROUNDS } from "../../pay/rule.ts";
import { ratesOf } from "./career.ts";
import * as confirming from "./confirm.ts";
import { search } from "./hunt.ts";
import { describePlan, huntContext } from "./plan.ts";
import { recordGames } from "./plan_games.ts";
import { earnPlans, mapCareers } from "./plan_pay.ts";
import { climb, hideLosses, learnByHeart, styleNeighbours, train } from "./search.ts";

const sources = readSources(), pool = inThisThread(sources.decisions.rootSeed);

function context(name, pay = ({ decided }) => decided, changes = {}, lab = sources) {
  const game = GAMES.find((game) => game.name === name);
  const settings = { ...allAt(game.settings(lab), "default"), ...changes };
  const honest = { settings, player: game.usualPlayer, sources: lab };
  return huntContext(pool, game, honest, { rule: { name: "planted", pay } });
}

/** Multiples are then of a round number, and no expert has to play. */
const exactly = (value) => ({ value, standardError: 0, interval: [value, value] });
const YARDSTICK = { hour: exactly(1000), perAction: exactly(1) };
const confirm = (context, plans, games) => confirming.confirm(context, plans, games, YARDSTICK);
const followUp = (context, plans, games) => confirming.followUp(context, plans, games, YARDSTICK);

/** Each candidate with its hour on new seeds. Intervals take far longer, so only `worst` has them. */
async function hunt(given, { games, ...options }) {
  // A planted fault is so large that the smallest sample shows it.
  const context = { ...given, game: { ...given.game, slowBots: [] }, sized: (_, least) => least };
  const plans = await search(context, options), sample = { seeds: "new", count: games };
  const finds = await mapCareers(context, plans, sample, ({ clocked }, career, i) => ({
    plan: plans[i],
    words: describePlan(context, plans[i]),
    hour: ratesOf(clocked, career).withoutQuests,
  }));
  finds.sort((a, b) => b.hour - a.hour);
  return { finds, worst: async () => (await followUp(context, [finds[0].plan], games))[0] };
}

const honestOn = ({ honest }, more) => ({ strategy: { ...honest, ...more } });
const DUEL = { opponents: 1, mapSize: "small" };

Deno.test("a strategy without habits plays the measured game", async () => {
  const sample = { seeds: "a", count: 2 }, dice = await context("dice", () => 1);
  const factsOf = (
    { outcome, rounds, playerTurns, playerAttacks },
  ) => [outcome, rounds, playerTurns, playerAttacks];
  for (let seed = 0; seed < 15; seed++) {
    const strategy = {
      settings: { ...randomSettings(seed), roundLimit: SETTINGS.roundLimit.values.find(Number) },
      player: "level3",
    };
    const [{ games }] = await earnPlans(dice, [{ strategy }], sample);
    const [measured] = await pool.play([{ ...dice.game.job({ ...strategy, sources }), ...sample }]);
    assert.deepEqual(games.map(factsOf), measured.map(factsOf));
  }
});

for (
  const [name, player, changes] of [["dice", "level2"], ["campaign", "level2"], [
    "colony",
    "reply",
    { level: 1 },
  ]]
) {
  Deno.test(`in ${name}, handing over and giving up show in the facts and in a record`, async () => {
    const there = await context(name, undefined, changes), seen = new Set();
    const habits = [{ handOverAt: 8, handOverBelow: 0.9 }, { handOverAt: 3, giveUpBelow: 1 }, {}];
    const plans = habits.map((habits) => honestOn(there, { player, ...habits }));
    const earned = await earnPlans(there, plans, { seeds: "a", count: name === "colony" ? 3 : 20 });
    for (const { plan, games } of earned) {
      const records = await recordGames(there, games.map((game) => ({ plan, game })));
      for (const [i, game] of games.entries()) {
        const { hands, summary } = records[i];
        replay(there.game.engine, records[i]);
        assert.deepEqual(
          [
            summary.moves ?? hands[0].turns + (hands[1]?.turns ?? 0),
            summary.attacks ?? 0,
            summary.outcome ?? "loss",
          ],
          [game.playerTurns + game.botTurns, game.playerAttacks + game.botAttacks, game.outcome],
        );
        if (hands[1]) assert.equal(hands[0].turns, game.playerTurns);
        seen.add(summary.outcome ?? "resigned").add(hands[1]?.by);
      }
    }
    assert.ok(seen.has("resigned") && seen.has(there.game.autopilot));
    const [handed, , alone] = earned.map(({ games }) => games.map(({ rounds }) => rounds));
    assert.notDeepEqual(handed, alone, "the autopilot makes moves of its own");
  });
}

Deno.test("giving up, and handing over to the same bot, play no game of their own", async () => {
  const there = { ...await context("lines", undefined, { variant: "three" }), rule: BY_ROUNDS };
  const before = pool.played.length;
  const plans = [{}, { handOverAt: 2 }, { giveUpBelow: 1 }].map((more) => honestOn(there, more));
  const [, { games }] = await earnPlans(there, plans, { seeds: "a", count: 4 });
  assert.equal(pool.played.length, before + 1);
  assert.ok(games.every(({ playerTurns, botTurns }) => playerTurns === 1 && botTurns > 0));
});

Deno.test("the hunt finds a loophole planted in a pay rule, with no hint", async () => {
  // A consolation for a quick loss in fog: it takes a setting and a trick, and neither pays alone.
  const planted = await context(
    "dice",
    ({ outcome, rounds, settings, score }) =>
      outcome === "loss" && rounds < 3 && settings.fog === "on" ? 400 : score,
    DUEL,
  );
  const held = Object.keys(DUEL);
  const found = await hunt(planted, { held, steps: 0, simpleFinds: 1, training: 0, games: 64 });
  const worst = await found.worst();
  assert.match(worst.words, /^fog=on quitAfter=1/);
  assert.ok(worst.multiple.interval[0] > 5);
  assert.equal(worst.record.hands[0].turns, 1);
  replay(DICE, worst.record);
});

Deno.test("a gift to new players does not decide a search, and a purse that runs out does", async () => {
  const earnedUnder = async (pay) => {
    const there = await context("dice", pay, DUEL);
    const [{ earned }] = await earnPlans(there, [honestOn(there)], { seeds: "a", count: 8 });
    return [...new Set(earned.map(({ xp }) => xp))];
  };
  assert.deepEqual(await earnedUnder((_, { games }) => games < 64 ? 1000 : 1), [1]);
  assert.deepEqual(await earnedUnder((_, { xp }) => xp < 720 ? 10 : 2), [2]);
});

Deno.test("a resumed hunt keeps its trained player, but a new hole makes it a whole hunt", async () => {
  const held = Object.keys(SETTINGS).filter((name) => !["fog", "defenderBonus"].includes(name));
  async function huntWith(fogFactor, more) {
    const pay = ({ score, settings }) => score * (settings.fog === "on" ? fogFactor : 1);
    const there = await context("dice", pay, DUEL);
    const small = { ...there, game: { ...there.game, slowBots: [] }, sized: (_, least) => least };
    const known = [{ scope: "combined", ...honestOn(there) }];
    const found = await search(small, { held, steps: 1, training: 20, known, ...more });
    return { found, ...Object.fromEntries(found.map((one) => [one.scope, one.strategy])) };
  }
  const before = await huntWith(0.01), after = await huntWith(100, { previous: before.found });
  assert.deepEqual([before, after].map(({ combined }) => combined.settings.fog), ["off", "on"]);
  assert.deepEqual(after.found, (await huntWith(100)).found);
  assert.deepEqual((await huntWith(0.02, { previous: before.found })).trained, before.trained);
});

Deno.test("in Lines it finds idling and handing back where a rule pays for them", async () => {
  const engine = {
    "idle=300s": ({ decided, minutes }) => decided + minutes ** 2,
    "relay": (game) => game.class === "P" && game.botTurns < game.playerTurns + 1 ? 99 : 1,
  };
  for (const [words, pay] of Object.entries(engine)) {
    const planted = await context("lines", pay, { variant: "three", level: 1 });
    const held = Object.keys(planted.scenario.settings);
    const worst = await (await hunt(planted, { held, games: 64 })).worst();
    assert.ok(worst.words.includes(words), worst.words);
    replay(planted.game.engine, worst.record);
  }
});

Deno.test("restarting keeps the starts that a rule overpays, and each restart takes time", async () => {
  const planted = await context("dice", (game) => game.startChance("level2") > 0.6 ? 900 : 1, DUEL);
  const [high, low] = await confirm(
    planted,
    ["highest", "lowest"].map((restartFor) => ({ ...honestOn(planted), restartFor })),
    48,
  );
  assert.ok(high.games.length < 48 && high.games.every(({ xp }) => xp === 900));
  const { minutesPerRound } = sources.decisions.time;
  const rounds = high.games.map(({ rounds, playerTurns }) => Math.min(rounds, playerTurns + 1));
  const minutes = rounds.reduce((sum, rounds) => sum + rounds * minutesPerRound, 0);
  const hour = 60 * 900 * high.games.length / (minutes + 48 / 6);
  assert.ok(
    Math.abs(high.withoutQuests.value / hour - 1) < 0.01 && low.withoutQuests.value < hour / 100,
  );
});

Deno.test("a player trained against a rule that pays for few attacks makes fewer", async () => {
  const frugal = await context("dice", (game) => 1000 / (1 + game.attacks / game.rounds), DUEL);
  const [plan] = await train(frugal, honestOn(frugal), 1500);
  const [trained, hurried] = await confirm(frugal, [plan, { ...honestOn(frugal), pace: 7 }], 64);
  assert.match(trained.words, /^player=trained/);
  assert.ok(trained.withoutQuests.interval[0] > 1.1 * hurried.withoutQuests.value);
});

Deno.test("the hunt finds what the designer found by hand: stacking, and stretching", async () => {
  const byWin = ({ outcome, botTurns }) => outcome === "win" && botTurns === 0 ? 100 : 0;
  const uncapped = (game) => byWin(game) * (game.playerTurns + 6) / 20;
  const styleUnder = async (pay, changes) => {
    const there = await context("dice", pay, changes);
    return (await climb(there, honestOn(there), (plan) => styleNeighbours(there, plan), 3)).strategy
      .changes;
  };
  assert.equal((await styleUnder(byWin, { placement: "manual" })).placement, "stack");
  assert.ok((await styleUnder(uncapped)).attacksPerTurn <= 4);
});

Deno.test("taking the seat back earns full pay for the bot's play, also by its record", async () => {
  const decided = await context("dice"), strategy = { ...decided.honest, player: "level3" };
  const [own, relayed] = await followUp(decided, [{ strategy }, { strategy, relay: true }], 32);
  assert.ok(relayed.withoutQuests.value > 2 * own.withoutQuests.value);
  replay(DICE, relayed.record);
  const { xp, class: kind, counters } = await recordReceipt(relayed.record, sources);
  assert.deepEqual([xp, kind, counters.sharedTurns], [own.recordXp, "own", counters.playerTurns]);
});

Deno.test("handing over a bad game shows more wins than there were", async () => {
  const decided = await context("dice", undefined, { opponents: 1 });
  const [find] = await confirm(decided, await hideLosses(decided, honestOn(decided)), 128);
  assert.ok(find.shownWinRate.interval[0] > find.winRate.interval[1], find.words);
});

Deno.test("a win learnt by heart holds against Colony's search", async () => {
  const levels = {
    ...sources.decisions.colony.levels,
    level2: { nodes: 60 },
    level3: { nodes: 200 },
  };
  const colony = { ...sources.decisions.colony, levels };
  const quick = { ...sources, decisions: { ...sources.decisions, colony } };
  const decided = await context("colony", undefined, {}, quick), { honest } = decided;
  const atLevel = (level) => ({ strategy: { ...honest, settings: { ...honest.settings, level } } });
  const [plan] = await learnByHeart(decided, [1, 2, 3].map(atLevel));
  const [held] = await confirm(decided, [plan], 16);
  assert.deepEqual([held.words, held.winRate.value], ["level=3 byHeart", 100]);
});

Deno.test("planted rules that only a plan across games can beat", async (test) => {
  const held = Object.keys(SETTINGS), win = ({ outcome }) => outcome === "win" ? 30 : 0;
  const lostInARow = ({ recent }) =>
    (recent.findIndex(({ outcome }) => outcome === "win") + 21) % 21;
  const cases = [
    [
      "banking",
      /bankUntil=3x/,
      (game, career) => game.decided * (lostInARow(career) >= 18 ? 200 : 1),
    ],
    [
      "returning",
      /veteran/,
      (game, { recent: [last] }) => game.day - last?.day > 7 ? 1e6 : win(game),
    ],
    [
      "calendar",
      /minutesPerDay=3/,
      (game, { recent: [last] }) => game.day > last?.day ? 5000 : win(game),
    ],
    ["following hints", /hints/, (game) => game.hints > 0 ? 100 * win(game) : win(game)],
    [
      "by heart",
      /byHeart seed=/,
      (game, career) => win(game) * (career.wonStarts.includes(game.start) ? 100 : 1),
    ],
  ];
  for (const [scope, words, pay] of cases) {
    await test.step(scope, async () => {
      const planted = await context("dice", pay, DUEL);
      const options = { held, steps: 0, simpleFinds: 0, training: 0, games: 16 };
      const { finds } = await hunt(planted, options);
      const found = finds.find(({ plan }) => plan.scope === scope);
      const other = finds.find((find) => !words.test(find.words));
      assert.match(found.words, words);
      assert.ok(found.hour > 2 * other.hour, other.words);
    });
  }
});

Deno.test("a limit on credited minutes breaks, and one on the real clock is called a bound", async () => {
  const allowance = ({ decided, minutes }, career) =>
    Math.min(decided, Math.max(0, 300 + 10 * (career.minutes + minutes) - career.xp));
  const [credited, real] = await Promise.all([allowance, fair].map(async (pay) => {
    const there = await context("campaign", pay, { mission: 13 });
    const plans = [{ relay: true }, {
      pace: 7,
      strategy: { ...there.honest, changes: { attacksPerTurn: 3 } },
    }]
      .flatMap((plan) =>
        [undefined, { until: 1, idle: 0 }].map((bank) => ({ ...honestOn(there), ...plan, bank }))
      );
    return await confirm(there, plans, 32);
  }));
  // The allowance is 600 XP an hour, and gold escapes it altogether.
  assert.ok(credited[0].hour.value > 2000 && credited[0].coinsPerHour.value > 10_000);
  assert.ok(real.every(({ withoutQuests }) => withoutQuests.value <= 10 * 60 + 2000 / 20));
  assert.deepEqual([credited[0].isBound, real[2].isBound], [false, true]);
});

Deno.test("quests that the autopilot does pay far more than honest play, unless a rule says no", async () => {
  const plan = (there) => ({
    ...honestOn(there, { player: "level3", handOverAt: 1 }),
    minutesPerDay: 3,
  });
  const counted = await context("dice");
  const uncounted = await context(
    "dice",
    (game) => ({ xp: 0, quests: game.actions > 0 && game.quests }),
  );
  const [[paid], [unpaid]] = [
    await confirm(counted, [plan(counted)], 32),
    await confirm(uncounted, [plan(uncounted)], 32),
  ];
  assert.ok(paid.multiple.interval[0] > 5 && paid.withoutQuests.value === 0);
  assert.equal(unpaid.hour.value, 0);
});

Deno.test("the room for a rare win ends near the most that the rule can pay", async () => {
  const limited = await context("dice", fair, { opponents: 7, aggression: 4, handicap: -2 });
  const [{ withoutQuests }] = await confirm(limited, [honestOn(limited, { quitAfter: 1 })], 16);
  const [, high] = withoutQuests.interval;
  assert.ok(withoutQuests.value < 100 && high > 100 && high < 1500, `${withoutQuests.interval}`);
});
