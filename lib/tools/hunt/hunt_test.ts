import assert from "node:assert/strict";
import { recordStrategy } from "../../dice/farm.ts";
import { BOTS, DEFAULT_SETTINGS, playOut, randomSettings, tableMaker } from "../../dice/mod.ts";
import { DICE } from "../../dice/engine.ts";
import strategyTrial from "../../dice/strategy_trial.ts";
import { replay } from "../../game/replay.ts";
import { allAt } from "../../game/settings.ts";
import { inThisThread } from "../../game/testing/in_thread.ts";
import { GAMES } from "../../games.ts";
import { readPayRule } from "../../lab/pay_rules.ts";
import { readSources } from "../../lab/results/score_data.ts";
import { recordReceipt } from "../../pay/earnings.ts";
import { confirm, followUp, hunt } from "./hunt.ts";
import { groundOf } from "./plan.ts";
import { climb, hideLosses, learnByHeart, styleSteps, train } from "./search.ts";

const sources = readSources(), pool = inThisThread(sources.decisions.rootSeed);

function ground(name, pay = ({ decided }) => decided, changes = {}, lab = sources) {
  const game = GAMES.find((game) => game.name === name);
  const settings = { ...allAt(game.settings(lab), "default"), ...changes };
  const honest = { settings, player: game.usualPlayer, sources: lab };
  return groundOf(pool, game, honest, { name: "planted", pay });
}

const honestOn = ({ farm }) => ({ strategy: farm.honest });
const DUEL = { opponents: 1, mapSize: "small" };
const worstOf = (finds) => finds.reduce((a, b) => b.hour?.value > a.hour.value ? b : a);

Deno.test("a strategy without habits plays the measured game", async () => {
  for (let seed = 0; seed < 30; seed++) {
    const strategy = { settings: randomSettings(seed), player: BOTS.level3 };
    const play = await strategyTrial.prepare({ strategy, cap: 60 });
    const { seed: _, botTurns, botAttacks, ...played } = play(seed);
    const { seat: _seat, attacks: _attacks, ...measured } = playOut(
      tableMaker(strategy.settings, strategy)(seed),
      60,
    );
    assert.deepEqual([played, botTurns, botAttacks], [measured, 0, 0]);
  }
});

Deno.test("handing over and quitting show in the facts and in a record that verifies", async () => {
  const habits = { handOverAt: 4, handOverBelow: 0.9, giveUpBelow: 0.6 };
  const strategy = { settings: DEFAULT_SETTINGS, player: BOTS.level2, ...habits };
  const play = await strategyTrial.prepare({ strategy, cap: 100 }), kinds = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const facts = play(seed), record = recordStrategy(strategy, seed), { hands, summary } = record;
    replay(DICE, record);
    assert.deepEqual(
      [hands[0].turns, hands[1]?.turns ?? 0, summary.attacks, summary.outcome ?? "loss"],
      [facts.playerTurns, facts.botTurns, facts.playerAttacks + facts.botAttacks, facts.outcome],
    );
    kinds.add(summary.outcome).add(hands[1] && hands[0].turns);
  }
  assert.ok([undefined, "win", 1, 3].every((kind) => kinds.has(kind)));
});

Deno.test("the hunt finds a loophole planted in a pay rule, with no hint", async () => {
  // A consolation for a quick loss in fog: it takes a setting and a trick, and neither pays alone.
  const planted = await ground(
    "dice",
    ({ outcome, rounds, settings, score }) =>
      outcome === "loss" && rounds < 3 && settings.fog === "on" ? 400 : score,
    DUEL,
  );
  const held = Object.keys(DUEL);
  const finds = await hunt(planted, { held, steps: 0, simpleFinds: 1, training: 0, games: 64 });
  const worst = worstOf(finds);
  assert.match(worst.words, /^fog=on quitAfter=1/);
  assert.ok(worst.multiple.interval[0] > 5);
  assert.equal(worst.record.hands[0].turns, 1);
  replay(DICE, worst.record);
});

Deno.test("in Lines it finds idling and handing back where a rule pays for them", async () => {
  const engine = {
    "idle=300s": ({ decided, minutes }) => decided + minutes ** 2,
    "relay": (game) => game.class === "P" && game.botTurns < game.playerTurns + 1 ? 99 : 1,
  };
  for (const [words, pay] of Object.entries(engine)) {
    const planted = await ground("lines", pay, { variant: "three", level: 1 });
    const held = Object.keys(planted.scenario.settings);
    const worst = worstOf(await hunt(planted, { held, games: 64 }));
    assert.ok(worst.words.includes(words), worst.words);
    replay(planted.game.engine, worst.record);
  }
});

Deno.test("restarting keeps the starts that a rule overpays, and each restart takes time", async () => {
  const planted = await ground("dice", (game) => game.startChance("level2") > 0.6 ? 900 : 1, DUEL);
  const [high, low] = await confirm(
    planted,
    ["highest", "lowest"].map((restartFor) => ({ ...honestOn(planted), restartFor })),
    48,
  );
  assert.ok(high.games.length < 48 && high.games.every(({ xp }) => xp === 900));
  const minutes = high.games.reduce((sum, { minutes }) => sum + minutes, 0);
  const restarts = 48 - high.games.length;
  const hour = 60 * 900 * high.games.length / (minutes + restarts / 6);
  assert.ok(high.hour.value === Math.round(hour) && low.multiple.value < 0.1);
});

Deno.test("a player trained against a rule that pays for few attacks makes fewer", async () => {
  const frugal = await ground("dice", (game) => 1000 / (1 + game.attacks / game.rounds), DUEL);
  const [plan] = await train(frugal, honestOn(frugal), 1500);
  const [trained] = await confirm(frugal, [plan], 64);
  assert.match(trained.words, /^player=trained/);
  assert.ok(trained.overHurried.interval[0] > 1.2, `${trained.overHurried.value}`);
});

Deno.test("the hunt finds what the designer found by hand: stacking, and stretching", async () => {
  const styleUnder = async (rule, changes) => {
    const there = await ground("dice", (await readPayRule(rule)).pay, changes);
    return (await climb(there, honestOn(there), styleSteps(there), 3)).strategy.player;
  };
  assert.equal((await styleUnder("old-score", { placement: "manual" })).placement, "stack");
  assert.ok((await styleUnder("rounds-uncapped")).attacksPerTurn <= 4);
});

Deno.test("taking the seat back earns full pay for the bot's play, also by its record", async () => {
  const decided = await ground("dice"), strategy = decided.farm.asAutopilot(decided.farm.honest);
  const [own, relayed] = await followUp(decided, [{ strategy }, { strategy, relay: true }], 32);
  assert.ok(relayed.hour.value > 2 * own.hour.value);
  replay(DICE, relayed.record);
  const { xp, class: kind, counters } = await recordReceipt(relayed.record, sources);
  assert.deepEqual([xp, kind, counters.sharedTurns], [own.recordXp, "own", counters.playerTurns]);
});

Deno.test("handing over a bad game shows more wins than there were", async () => {
  const decided = await ground("dice", undefined, { opponents: 1 });
  const [find] = await confirm(decided, await hideLosses(decided, honestOn(decided)), 128);
  assert.ok(find.shownWinRate.interval[0] > find.winRate.interval[1], find.words);
});

Deno.test("a win learnt by heart holds against Colony's search, unless it opens at random", async () => {
  const levels = {
    ...sources.decisions.colony.levels,
    level2: { nodes: 60 },
    level3: { nodes: 200 },
  };
  const colony = { ...sources.decisions.colony, levels };
  const quick = { ...sources, decisions: { ...sources.decisions, colony } };
  const decided = await ground("colony", undefined, {}, quick), { honest } = decided.farm;
  const atLevel = (level) => ({ strategy: { ...honest, settings: { ...honest.settings, level } } });
  const [plan] = await learnByHeart(decided, [1, 2, 3].map(atLevel));
  const [held, broken] = await confirm(decided, [plan, { ...plan, isOpened: true }], 16);
  assert.deepEqual([held.words, held.winRate.value], ["level=3 byHeart", 100]);
  assert.ok(broken.winRate.value < 100);
});
