import assert from "node:assert/strict";
import { BOTS } from "./dice/bots/bot.ts";
import diceGame from "./dice/dice_trial.ts";
import { DEFAULT_SETTINGS } from "./dice/settings.ts";
import { recordGame, rollOut } from "./game/play.ts";
import { PERSON } from "./game/record.ts";
import { replay, stateAfter } from "./game/replay.ts";
import { lineupOf, seatBots } from "./game/seating.ts";
import { allAt } from "./game/settings.ts";
import { Tally } from "./game/tally.ts";
import { inThisThread } from "./game/testing/in_thread.ts";
import { minutesByRounds, perHour } from "./game/time.ts";
import { type AnyGame, GAMES, type Sources } from "./games.ts";
import { receiptOf } from "./pay/testing/receipts.ts";
import { readSources } from "./lab/results/score_data.ts";
import { earningsOf } from "./pay/earnings.ts";
import { payOfWin, principalitiesTariff } from "./pay/mod.ts";
import { estimateOf, playScenarios } from "./tools/tuning/measures.ts";

const sources: Sources = readSources(), { decisions } = sources;

const pool = inThisThread(decisions.rootSeed);

function usualScenario(game: AnyGame) {
  const settings = Object.assign(allAt(game.settings(sources), "default"), game.measuredAt);
  return { settings, player: game.usualPlayer, sources };
}

for (const game of GAMES) {
  const scenario = usualScenario(game), { settings, player } = scenario, { engine } = game;
  const data = game.botData?.(sources);
  const recordOn = (seed: number) =>
    recordGame(engine, game.start(settings, seed, sources), lineupOf(player, data));

  Deno.test(`${game.name}: a measured game is the recorded one, and earns what its receipt says`, async () => {
    const bench = { game, measure: "rounds", poolFor: () => pool } as const;
    const [{ games }] = await playScenarios(bench, [scenario], { seeds: "a", count: 16 });
    const earned = (await earningsOf(pool, game, [{ scenario, games }]))[0].map(({ xp }) => xp);
    assert.ok(earned.some((xp) => xp > 0) && earned.includes(0));
    for (const [i, { seed, outcome, rounds }] of games.entries()) {
      const record = recordOn(seed), hands = record.hands.map((hand) => ({ ...hand, by: PERSON }));
      assert.deepEqual([record.summary.outcome, record.summary.rounds], [outcome, rounds]);
      assert.equal(receiptOf({ ...record, hands }, sources)!.xp, earned[i]);
    }
  });

  Deno.test(`${game.name}: forks play out in other ways, and leave the position alone`, async () => {
    assert.equal((await import(engine.url)).default, engine);
    const recording = replay(engine, recordOn(1)),
      bots = seatBots(engine, lineupOf("level1", data))(recording.start);
    const state = stateAfter(recording, 2), before = [...engine.describe(state)];
    const endingOn = (salt: number) => JSON.stringify(rollOut({ engine, state, bots }, salt));
    assert.ok(new Set([1, 2, 3, 4, 5, 6, 7, 8].map(endingOn)).size > 1);
    assert.equal(endingOn(1), endingOn(1));
    assert.deepEqual([...engine.describe(state)], before);
  });
}

Deno.test("the tools and the notebooks give one XP an hour", async () => {
  const [game] = GAMES,
    sample = { seeds: "a", count: 300 },
    { pay, time, measuringCap } = decisions;
  const bench = { game, measure: "pay-per-hour", poolFor: () => pool } as const;
  const [measured] = await playScenarios(bench, [usualScenario(game)], sample);

  // As the notebooks on pay work it out: from the mean pay and the mean length.
  const params = { settings: DEFAULT_SETTINGS, player: BOTS.level2, measuringCap };
  const { winRounds, rounds } = new Tally(
    (await pool.play([{ trial: diceGame, params, ...sample }]))[0],
  );
  const xp = winRounds.sum((turns) => payOfWin({ turns }, principalitiesTariff(4, pay), pay));
  assert.equal(
    estimateOf("pay-per-hour", measured)!.value.toFixed(6),
    perHour(xp / sample.count, rounds.mean(), time).toFixed(6),
  );
});

Deno.test("placing by hand takes time, watching next to none, and no hurry beats the attacks", () => {
  const times = {
    time: { minutesPerGame: 2, minutesPerRound: 0.5 },
    freeGameTime: {
      minutesPerGame: 9,
      minutesPerRound: 1,
      minutesPerManualRound: 1.25,
      minutesPerAttack: 0.1,
    },
  };
  const game = { rounds: 10, playerTurns: 10, playerAttacks: 30 };
  assert.deepEqual([
    minutesByRounds(DEFAULT_SETTINGS, game, times),
    minutesByRounds({ ...DEFAULT_SETTINGS, placement: "manual" }, game, times),
    minutesByRounds(DEFAULT_SETTINGS, { ...game, rounds: 40, botTurns: 30 }, times),
    minutesByRounds(DEFAULT_SETTINGS, game, times, 6),
  ], [7, 9.5, 8, 5]);
});
