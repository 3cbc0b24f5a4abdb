// M1 and M3 to M5 with a designer's game as the subject.

import assert from "node:assert/strict";
import { Unmeasurable } from "../../lib/lab/experiment.ts";
import { collect, playJobs } from "../../lib/lab/pool/jobs.ts";
import { readSubject } from "../../lib/lab/subject.ts";
import { runCells } from "../../lib/lab/testing/cells.ts";
import { fakeLab } from "../../lib/lab/testing/fake_lab.ts";
import { DECISIONS, MODEL } from "../../lib/pay/testing/sample_data.ts";
import stretchTrial from "../support/stretch_trial.ts";

const NO_TERMS = { points: 0, length: 0 };
const WORDS = "opponents=2 opponents=1 opponents=3 opponents=4 goal=100 sides=6 headStart=0";
const model = {
  scale: MODEL.scale,
  game: "pig",
  baseLength: Math.log(10),
  values: Object.fromEntries(
    `${WORDS} rivals=steady`.split(" ").map((word) => [word, { ...NO_TERMS, measured: NO_TERMS }]),
  ),
  pairs: {},
};

/** Made-up games of ten rounds, whose outcome follows from their place and number of players. */
function labOn(game, sample, outcomeOf, data = {}) {
  const lab = fakeLab(({ params }, place) => {
    const players = Number(`${params.setup}`.match(/opponents=(\d)/)[1]) + 1;
    return { outcome: outcomeOf(place, players), rounds: 10, playerTurns: 10 };
  }, { model, ...data });
  return { ...lab, decisions: { ...DECISIONS, subject: { game, sample } } };
}

const m3 = (lab, games) =>
  runCells("m3-time-model", lab, { playtests: { games }, until: "varied" });
const m4 = (lab, { games, rule = lab.decisions.pay.rule }) =>
  runCells("m4-pay-by-rounds", lab, { OPTIONS: { games, rule }, until: "meanGames" });
const fairly = (place, players) => place % players === 0 ? "win" : "loss";
const play = (jobs) => collect(jobs.length, playJobs(jobs, { rootSeed: 1, threads: 1 }));

Deno.test("M1 takes the subject's numbers of players, and counts no draw as a loss", async () => {
  const lab = labOn("pig", 0.5, (place) => place % 4 === 0 ? "loss" : "draw");
  const { counts, seats, lengths } = await runCells("m1-principalities", lab, {
    OPTIONS: { games: 800, lastBin: 10 },
  });
  assert.deepEqual(counts.map(({ players }) => players), [2, 3, 4, 5]);
  assert.deepEqual([counts[0].games, counts[0].meanWin, seats], [400, undefined, []]);
  const { losses, lossShare, winShare } = lengths[9];
  assert.deepEqual([losses, lossShare, winShare], [100, 100, undefined]);
});

Deno.test("M4 offers a table only once the sample pins its multipliers down", async () => {
  const small = await m4(labOn("pig", 0.01, fairly), { games: 20_000 });
  const [low, high] = small.counts[0].multiplier.interval;
  assert.ok(low < 0.5 && high > 0.5 && small.margin > 10);
  assert.deepEqual([small.games, small.isFirm, small.rules[2].largestGap], [400, false, undefined]);
  const large = await m4(labOn("pig", 1, fairly), { games: 15_000 });
  assert.deepEqual(large.counts.map(({ derived }) => derived.multiplier), [0.5, 0.75, 1, 1.25]);
  assert.ok(large.isFirm && large.rules[2].largestGap.value < 5);
});

Deno.test("M4 derives nothing if games of four are never won", async () => {
  const lab = labOn("pig", 1, (place, players) => players === 4 ? "loss" : fairly(place, players));
  const { counts, margin, meanGames } = await m4(lab, { games: 400 });
  assert.ok(counts.every(({ derived, derivedHour }) => !derived && !derivedHour));
  assert.deepEqual([margin, meanGames[2].pay], [undefined, 0]);
});

Deno.test("M3 prices only people's games with a number of players that the subject has", async () => {
  const means = [2, 3, 4, 5].map((players) => ({ players, rounds: 10, score: 60, pay: 7 }));
  const games = [4, 4, 4, 4, 4, 8].map((players) => (
    { players, rounds: 10, minutes: 5, won: true }
  ));
  const lab = labOn("pig", 1, fairly, { "mean-games": means });
  const { hours: [, byRounds], players } = await m3(lab, games);
  assert.deepEqual(players, { fewest: 2, usual: 4, most: 5 });
  assert.deepEqual([byRounds.games, byRounds.active.value], [5, 12 * 80]);
});

Deno.test("M5 holds back a bot of any game, and the dice bot as its own parameter does", async () => {
  const limited = (job, mostAttacks) => (
    { ...job, trial: stretchTrial, params: { ...job.params, mostAttacks } }
  );
  const [pig, dice] = await Promise.all(["pig", "dice"].map((game) => readSubject(labOn(game, 1))));
  const changes = { player: { attacksPerTurn: 2 } };
  const [rolls, byLab, byParameter] = await play([
    limited(pig.job(pig.standard(), "test", 10), 1),
    limited(dice.job(dice.standard(), "test", 10), 2),
    dice.job(dice.standard(), "test", 10, { changes }),
  ]);
  for (const { playerAttacks, playerTurns } of rolls) assert.equal(playerAttacks, playerTurns);
  assert.deepEqual(byLab, byParameter);
});

Deno.test("M5 names endTurn where a game has none", async () => {
  await assert.rejects(
    runCells("m5-stretching", labOn("lines", 1)),
    (error) => error instanceof Unmeasurable && /endTurn/.test(error.message),
  );
});
