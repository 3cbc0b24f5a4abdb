import assert from "node:assert/strict";
import { BOTS, compileSettings, parseSettings } from "../../lib/dice/mod.ts";
import diceGame from "../../lib/dice/dice_trial.ts";
import { readDecisions, readInput, readPublished } from "../../lib/lab/project.ts";
import { fakeLab } from "../../lib/lab/testing/fake_lab.ts";
import { Draws } from "../../lib/stats/hash.ts";
import experiment from "../reconstruction.ts";
import { AIMS, FIT_PATH, HIDDEN, misfitOf, PLAIN } from "../support/reconstruction_fit.ts";
import { readingsUnder } from "../support/reconstruction_readings.ts";
import { fitOf, survivors } from "../support/reconstruction_search.ts";
import trial, { scaleSeatDice } from "../support/reconstruction_trial.ts";

const published = readPublished();
const rowsOf = (...ids) => ids.map((wanted) => published.find(({ id }) => id === wanted));
const SEEDS = Array.from({ length: 40 }, (_, seed) => seed);
const play = (words, changes = {}) => {
  const { threshold, wariness, seatDice } = { ...PLAIN, ...changes };
  const engine = { threshold, wariness, seatDice, measuringCap: 400 };
  return SEEDS.map(trial.prepare({ words, player: BOTS.level2, ...engine }));
};
const playToday = (words, players = { player: BOTS.level2 }) =>
  SEEDS.map(diceGame.prepare({ settings: parseSettings(words), ...players, measuringCap: 400 }));

Deno.test("under the plain parameters the trial plays the lab's own games", () => {
  for (const words of ["opponents=1", "opponentLevel=mixed placement=manual"]) {
    assert.deepEqual(play(words), playToday(words));
  }
});

Deno.test("level 2 takes its caution into every seat, and leaves other levels alone", () => {
  const caution = { threshold: 0.7, wariness: 100 },
    bot = { threshold: 0.7, judgement: "exposure" };
  const player = { ...BOTS.level2, ...bot };
  assert.deepEqual(play("", caution), playToday("", { player, opponents: bot }));
  assert.deepEqual(play("opponentLevel=1", caution), playToday("opponentLevel=1", { player }));
  for (const wariness of [0, 100]) {
    assert.notDeepEqual(play("", { wariness: 50 }), play("", { wariness }));
  }
});

Deno.test("a later seat keeps the given share of its extra dice", () => {
  // Each seat has two territories, and the second leads by 8 dice.
  for (const [percent, expected] of [[0, 4], [50, 8], [100, 12]]) {
    const setup = compileSettings(parseSettings("opponents=1"))(1);
    const owners = Int32Array.of(0, 0, 1, 1), dice = Int32Array.of(1, 3, 5, 7);
    scaleSeatDice({ ...setup, owners, dice }, percent, new Draws(1));
    assert.deepEqual([dice[0], dice[1], dice[2] + dice[3]], [1, 3, expected]);
  }
});

Deno.test("the misfit sums ln(1 + gap²), in margins", () => {
  // 40% is two margins of 5 from 30%, and 31.05 rounds are one margin of 15% from 27.
  const rows = rowsOf("free-win-rate", "free-rounds");
  assert.equal(misfitOf(rows, [40, 31.05]).toFixed(6), Math.log(5 * 2).toFixed(6));
  assert.equal(misfitOf(rows, [30, NaN]), Math.log(101));
});

Deno.test("halving keeps the leaders, their equals and the best with each value", () => {
  const ranking = [
    [1, { maxDice: 8 }],
    [1, { maxDice: 8, seatDice: 0 }],
    [2, { maxDice: 12 }],
    [3, { maxDice: 12, seatDice: 0 }],
    [4, { maxDice: 12, seatDice: 50 }],
  ].map(([misfit, changes]) => ({ misfit, candidate: { ...PLAIN, ...changes } }));
  const kept = survivors(ranking, { overall: 1, eachValue: 1 });
  assert.deepEqual(kept.map(({ misfit }) => misfit), [1, 1, 2, 4]);
  const { best, rivals } = fitOf(ranking);
  assert.equal(best, ranking[0].candidate);
  assert.deepEqual(
    rivals.filter(({ name }) => name === "seatDice").map(({ candidate }) => candidate),
    [ranking[1].candidate, ranking[4].candidate],
  );
});

Deno.test("a fit is judged beside the plain guess, and a worse rival is ruled out", async () => {
  // The free game is won 3 times in 10 on the large map and once on the medium, and 9 times by
  // the stacker. Each run of 50 games goes one way, so resampling adds no noise.
  const lab = fakeLab(({ params: { words } }, game) => {
    const wins = words.includes("manual") ? 9 : words.startsWith("mapSize=medium") ? 1 : 3;
    return { outcome: Math.floor(game / 50) < wins ? "win" : "loss", rounds: 27 };
  });
  const best = { ...PLAIN, mapSize: "large" };
  const rivals = [
    { name: "mapSize", candidate: PLAIN },
    { name: "maxDice", candidate: { ...best, maxDice: 12 } },
  ];
  const found = await experiment.measure(lab, {
    fit: { best, rivals },
    published: rowsOf("free-win-rate", "free-rounds", "r16-win-rate", "manual-points-unstacked"),
    games: { principalities: 500, free: 500, long: 500 },
  });
  const [winRate, rounds, , unstacked] = found.figures;
  assert.deepEqual(
    [winRate.role, winRate.plain.verdict, winRate.fitted.verdict, winRate.change, rounds.change],
    ["aimed at", "differs", "reproduced", "closer", "unclear"],
  );
  // 8 ln(1/9 ÷ 9) and 8 ln(3/7 ÷ 9)
  assert.deepEqual(
    [unstacked.plain, unstacked.fitted].map(({ value }) => value.value.toFixed(1)),
    ["-35.2", "-24.4"],
  );
  // 10% is four margins from 30%, which costs ln 17.
  assert.equal(found.misfits[0].gain.value.toFixed(2), "2.83");
  assert.deepEqual(
    found.rivals.map(({ excess, isRuledOut }) => [excess.value.toFixed(2), isRuledOut]),
    [["2.83", true], ["0.00", false]],
  );
});

Deno.test("every reading names a published figure, and every aim has a reading", () => {
  const ids = Object.keys(readingsUnder(PLAIN, readDecisions()));
  assert.deepEqual(ids.filter((id) => !rowsOf(id)[0]), []);
  assert.deepEqual(AIMS.filter((id) => !ids.includes(id)), []);
});

Deno.test("the committed fit has a candidate for each value of each parameter", () => {
  const { best, rivals } = JSON.parse(readInput(FIT_PATH));
  for (const [name, { values }] of Object.entries(HIDDEN)) {
    const others = rivals.filter((rival) => rival.name === name).map(({ candidate }) => candidate);
    assert.deepEqual([best, ...others].map((one) => one[name]).sort(), [...values].sort());
  }
});
