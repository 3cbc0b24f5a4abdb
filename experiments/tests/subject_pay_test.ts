// M6 to M8 with a designer's game as the subject.

import assert from "node:assert/strict";
import { PRICES } from "../../lib/campaign/testing/fixtures.ts";
import { valuesIn } from "../../lib/game/settings_model.ts";
import { readGame } from "../../lib/lab/outside/games.ts";
import { collect, playJobs } from "../../lib/lab/pool/jobs.ts";
import { runCells } from "../../lib/lab/testing/cells.ts";
import { fakeLab } from "../../lib/lab/testing/fake_lab.ts";
import { DECISIONS, MODEL } from "../../lib/pay/testing/sample_data.ts";

const NO_TERMS = { points: 0, length: 0 };
const words = valuesIn((await readGame("pig")).settings()).map(({ word }) => word);
const model = {
  scale: MODEL.scale,
  game: "pig",
  baseLength: Math.log(10),
  values: Object.fromEntries(words.map((word) => [word, { ...NO_TERMS, measured: NO_TERMS }])),
  pairs: {},
};

const labOnPig = (sample, factsOf) => ({
  ...fakeLab(factsOf, { model, prices: { traits: PRICES } }),
  decisions: { ...DECISIONS, subject: { game: "pig", sample } },
});
const play = (jobs) => collect(jobs.length, playJobs(jobs, { rootSeed: 1, threads: 1 }));

const daily = { from: "2027-01-01", days: 365, games: 8 };
const M6 = { settings: 60, maps: 2, defaultMaps: 800, games: 2, rolloutCounts: [24], daily };
const M7 = {
  playerCounts: [2, 8],
  games: 1500,
  rollouts: 40,
  turnsLeft: [1],
  thresholds: [0.9],
  hopeless: 0.05,
};
const m6 = (lab) => runCells("m6-start-chance", lab, { OPTIONS: M6 });
const m7 = (lab) => runCells("m7-handover", lab, { OPTIONS: M7, until: "counts" });

Deno.test("M6 plays a small sample of Pig, and names the settings that it lacks", async () => {
  const lab = { ...labOnPig(0.001), play };
  const { players, rows, usual, named, noDaily } = await m6(lab);
  assert.deepEqual([players, new Set(rows.map(({ name }) => name)).size], [4, 8]);
  // Three equal bots in random seats.
  const { value, standardError, sampleSize } = usual.winRate;
  assert.ok(Math.abs(value - 100 / 3) < 4 * standardError && sampleSize === 32);
  assert.match(noDaily, /the subject is pig/);
  assert.match(named[1].missing, /pig has no alliance=ally/);
});

Deno.test("M6 has no ideal hour for a player who never wins", async () => {
  const games = [{ outcome: "draw", rounds: 10, playerTurns: 10 }];
  const lab = labOnPig(0.001, () => ({ rollouts: [], games }));
  await assert.rejects(m6(lab), /steady earned nothing in standard games of pig/);
});

Deno.test("M7 hands Pig over to its own bots, with the nearest numbers of players", async () => {
  const { finishers, counts } = await m7({ ...labOnPig(0.001), play });
  assert.deepEqual(finishers, ["steady", "timid", "racer"]);
  const sizes = counts.map(({ players, honest }) => [players, honest.sampleSize]);
  assert.deepEqual(sizes, [[2, 24], [5, 60]]);
});

Deno.test("M7 counts no draw as a loss, and is not sure of what a few games agree on", async () => {
  const unwon = { won: false, late: [null], sure: [null] };
  const games = [
    { won: true, playerTurns: 9, late: [{ playerTurns: 8, botTurns: [1, 1] }], sure: [null] },
    { ...unwon, wasHopeless: true },
    { ...unwon, drawn: true },
  ];
  const { counts: [duel] } = await m7(labOnPig(0.001, (_, i) => games[i % 3]));
  assert.equal(duel.lossesHidden.value, 100);
  const { value, interval: [low] } = duel.late[0].ruleA[1].full;
  assert.deepEqual([value, Math.round(low)], [100, 68]);
});

Deno.test("M8 mixes the subject's numbers of players by their decided shares", async () => {
  const lab = labOnPig(0.001, ({ params }) => ({
    outcome: "win",
    rounds: 8,
    playerTurns: 8,
    ...params.board && { guarded: { scores: [1, 0], moves: [60, 60] } },
  }));
  const { pay } = lab.decisions, { principalities: table } = pay;
  const duel = { ...table[2], shareOfPlay: 3 * table[3].shareOfPlay };
  lab.decisions.pay = { ...pay, principalities: { ...table, 2: duel } };
  const games = { standard: 10_000, mission: 4, colony: 4 };
  const { earners: { standard } } = await runCells("m8-economy", lab, {
    OPTIONS: { games, board: "hex58" },
    CAREERS: 2,
    until: "earners",
  });
  // Ten wins an hour, of 70 XP times the multiplier of 2 to 5 players.
  const perWin = (3 * 42 + 53 + 70 + 77) / 6;
  assert.deepEqual([standard.name, standard.xpPerHour.sampleSize], ["Standard pig", 200]);
  assert.ok(Math.abs(standard.xpPerHour.value - 10 * perWin) < 1e-6);
});

Deno.test("M7 waits longer for a seed than for one game, since it plays dozens on it", async () => {
  const waits = new Set();
  const lab = labOnPig(0.001, ({ patience }) => (waits.add(patience), { late: [], sure: [] }));
  const { subject } = await m7(lab);
  // 24 rollouts for a chance, and 4 for each of four handovers.
  assert.deepEqual([...waits], [40 * subject.game.patience]);
});
