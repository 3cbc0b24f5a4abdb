import assert from "node:assert/strict";
import { diceStart } from "../dice/engine.ts";
import { settingsWith } from "../dice/settings.ts";
import { recordGame } from "../game/play.ts";
import { lineupOf } from "../game/seating.ts";
import { allAt } from "../game/settings.ts";
import { inThisThread } from "../game/testing/in_thread.ts";
import { asPersons } from "../game/testing/random_games.ts";
import { GAMES } from "../games.ts";
import { InputError } from "../input_error.ts";
import { payRuleNames, readPayRule } from "../lab/pay_rules.ts";
import { readSources } from "../lab/results/score_data.ts";
import { playScenarios } from "../tools/tuning/measures.ts";
import { NEW_CAREER } from "./career.ts";
import { earningsOf, settled } from "./earnings.ts";
import { firstReceipt, recordReceipt } from "./first_receipt.ts";
import { BY_ROUNDS, payUnder, ruleFrom } from "./rule.ts";

const lab = settled(readSources()), [DICE] = GAMES;
const under = (pay) => ({ ...lab, payRule: () => Promise.resolve({ name: "test", pay }) });
const GAME = { game: "dice", outcome: "win", rounds: 9, class: "own", minutes: 10, decided: 100 };

async function measured(game, changes, count, pool = inThisThread(lab.decisions.rootSeed)) {
  const settings = { ...allAt(game.settings(lab), "default"), ...changes };
  const scenario = { settings, player: game.usualPlayer, sources: lab };
  const bench = { game, measure: "rounds", poolFor: () => pool };
  const [{ games }] = await playScenarios(bench, [scenario], { seeds: "rules", count });
  const earn = async (pay) =>
    (await earningsOf(pool, game, [{ scenario: { ...scenario, sources: under(pay) }, games }]))[0];
  return { settings, games, earn, pool };
}

Deno.test("a rule that fails, or returns what is no pay, gets an error that names it", () => {
  const cases = [
    [() => JSON.parse("{"), /^The pay rule odd failed: .*JSON/],
    [() => NaN, /odd returned NaN\. Return a finite number/],
    [() => 1 / 0, /returned Infinity/],
    [() => 2e12, /Return at most/],
    [(game) => game.minutes *= 2, /odd changes what it is shown.*'minutes'/],
    [(_, career) => career.realms.kastgard.coins += 1, /changes what it is shown.*'coins'/],
    [() => -3, /returned -3\. Return 0 or more.*\n.*a win in dice/],
    [() => {}, /returned undefined/],
    [() => ({ xp: 1n }), /returned 1 as xp/],
    [() => ({ coins: 1 }), /returned undefined as xp/],
    [() => ({ xp: 1, coins: -1 }), /returned -1 as coins/],
    [() => ({ xp: 1, gold: 1 }), /unknown field gold\. Choose from: xp, coins/],
    [() => ({ xp: 1, reason: 5 }), /text of at most 300 characters/],
    [() => ({ xp: 1, notes: { a: NaN } }), /finite numbers as its notes/],
    [(_, career) => career.recent.push(1), /changes what it is shown/],
    [() => "5", /returned "5"/],
    [() => Promise.reject(1), /returned a promise/],
  ];
  for (const [pay, message] of cases) {
    assert.throws(() => payUnder({ name: "odd", pay }, GAME, NEW_CAREER), {
      name: "InputError",
      message,
    });
  }
  assert.throws(() => ruleFrom("odd", undefined), /needs: export default function/);
  assert.equal(payUnder({ name: "fine", pay: () => 2.5 }, GAME, NEW_CAREER).xp, 3);
});

Deno.test("a rule can change nothing that it is shown, in a measurement or on a receipt", async () => {
  const { earn, settings } = await measured(DICE, {}, 3), before = JSON.stringify(lab.scoreData());
  const counters = { playerTurns: 9, botTurns: 0, isOneStretch: true };
  const finish = { outcome: "win", rounds: 9, counters }, start = diceStart(settings, 1);
  const career = () => structuredClone({ ...NEW_CAREER, games: 1 });
  const meddlers = [
    (game) => game.scoreData().economy.levelGate++,
    (game) => +delete game.scoreData().values["fog=on"],
    (game) => game.scoreData().decisions.extra = 0,
    (game) => game.settings.opponents++,
    (_, { games, realms }) => games && realms.kastgard.xp++,
    (_, { games, bestScores }) => games && (bestScores.chess = 1),
  ];
  for (const pay of meddlers) {
    await assert.rejects(earn(pay), /changes what it is shown/);
    const receipt = firstReceipt(DICE, { start }, finish, under(pay), career());
    await assert.rejects(receipt, /changes what it is shown/);
  }
  assert.equal(JSON.stringify(lab.scoreData()), before);
  assert.ok(!Object.isFrozen(lab.decisions.pay));
});

Deno.test("a rule is found in any case or by its path, and an unknown one lists the others", async () => {
  assert.equal((await readPayRule("experiments/pay-rules/Own-Play.ts")).name, "own-play");
  assert.equal(await readPayRule("ROUNDS"), BY_ROUNDS);
  await assert.rejects(readPayRule("fare"), /Choose from: rounds, fair/);
  await assert.rejects(readPayRule("flat.v2"), /no pay rule "flat\.v2"/);
});

for (const game of GAMES) {
  Deno.test(`${game.name}: a rule sees the same game in a measurement and in its record`, async () => {
    const changes = { dice: { fog: "on" }, colony: { level: 1 }, lines: { level: 1 } }[game.name];
    const { settings, games, earn } = await measured(game, changes, 3), seen = [];
    function look(
      { startChance, scoreData, start: _, day: _day, quests: _quests, ...played },
      { games: before },
    ) {
      const chance = startChance(game.name === "colony" ? "random" : "level1");
      if (before < games.length) seen[before] = { ...played, chance, base: scoreData().baseLength };
      return 0;
    }
    await earn(look);
    const inMeasurement = [...seen], data = game.botData?.(lab);
    for (const [i, { seed }] of games.entries()) {
      const start = game.start(settings, seed, lab);
      const record = asPersons(recordGame(game.engine, start, lineupOf(game.usualPlayer, data)));
      await recordReceipt(record, under(look));
      assert.deepEqual(seen[0], inMeasurement[i]);
    }
  });
}

Deno.test("a timed game has the decided menus and watched rounds, as a measured one has", async () => {
  const { minutesPerGame, minutesPerRound } = lab.decisions.time, seen = [];
  const counters = { playerTurns: 9, botTurns: 3, isOneStretch: true };
  const finish = { outcome: "win", rounds: 12, counters }, start = diceStart(settingsWith({}), 1);
  for (const seconds of [undefined, 60 * 9 * minutesPerRound, 0]) {
    await firstReceipt(
      DICE,
      { start },
      { ...finish, seconds },
      under(({ minutes }) => seen.push(minutes)),
    );
  }
  const [measured, atUsualPace, atOnce] = seen.map((minutes) => minutes.toFixed(6));
  assert.deepEqual([atUsualPace, atOnce], [measured, (minutesPerGame + 0.1).toFixed(6)]);
});

Deno.test("a start is priced only when a rule asks, and once for all rules", async () => {
  const { games, earn, pool } = await measured(DICE, { fog: "on" }, 12);
  const priced = () => pool.played.length - 1;
  const wins = games.filter(({ outcome }) => outcome === "win").length;
  await earn(({ attacks }) => attacks);
  assert.equal(priced(), 0);
  await earn(({ decided }) => decided);
  await earn((game) => game.decided && 1 / (1 + game.startChance("Level2")));
  assert.ok(wins > 0 && wins < 12);
  assert.equal(priced(), wins);
  await assert.rejects(earn((game) => game.startChance("nobody")), InputError);
});

Deno.test("a receipt shows what the rule changed, and every shipped rule can pay it", async () => {
  const start = diceStart(settingsWith({ placement: "manual" }), 1);
  const counters = { playerTurns: 60, botTurns: 0, isOneStretch: false };
  const finish = { outcome: "win", rounds: 60, attacks: 100, seconds: 120, counters };
  const paidBy = async (name) =>
    await firstReceipt(DICE, { start }, finish, under((await readPayRule(name)).pay));
  const paid = {};
  for (const name of payRuleNames()) paid[name] = await paidBy(name);
  const { rounds, fair } = paid;
  assert.equal(rounds.ruleLine, undefined);
  const { xp, ruleLine } = await firstReceipt(DICE, { start }, finish, under(() => 2));
  assert.deepEqual([xp, ruleLine.value], [2, 2 - rounds.xp]);
  const byScore = await firstReceipt(DICE, { start }, finish, under(({ score }) => score));
  assert.equal(byScore.xp, rounds.score);
  assert.ok(fair.xp > 0 && fair.xp <= rounds.xp);
});

Deno.test("a rule that copies its game keeps the fields that are worked out on demand", async () => {
  const { earn } = await measured(DICE, {}, 12), fields = ["decided", "coins", "quests", "tariff"];
  const payOf = (game) => fields.reduce((sum, name) => sum + (game[name].cap ?? game[name]), 0);
  assert.deepEqual(await earn((game) => payOf({ ...game })), await earn(payOf));
});
