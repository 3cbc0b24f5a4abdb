import assert from "node:assert/strict";
import {
  effortFactor,
  quickWinFactor,
  quickWinNorm,
  ratingOf,
  scoreWin,
} from "../../game/score.ts";
import { pointsBetween } from "../../game/settings_model.ts";
import { perHour } from "../../pay/mod.ts";
import { assembleScoreData } from "../../pay/score_data.ts";
import { DATA, DECISIONS, MODEL } from "../../pay/testing/sample_data.ts";
import { roundHalfUp } from "../../stats/rounding.ts";
import { parseSettings, SETTINGS, settingsWith } from "../mod.ts";
import { rescore, stakeOf } from "./score.ts";

const rules = DECISIONS.score;
const stake = (words: string) => stakeOf(parseSettings(words), DATA);

Deno.test("a point is an eighth of log-odds, between clamped chances", () => {
  assert.equal(pointsBetween(0.5, 0.25, rules).toFixed(3), (8 * Math.log(3)).toFixed(3));
  assert.equal(pointsBetween(0.5, 1, rules).toFixed(3), (-8 * Math.log(49)).toFixed(3));
});

Deno.test("the quick-win bonus is full at half the norm, and gone at the norm", () => {
  assert.deepEqual([2, 5, 8].map((players) => quickWinNorm(players, rules.quickWin)), [24, 31, 38]);
  const factors = [1, 12, 18, 24, 99].map((rounds) => quickWinFactor(rounds, 24, rules.quickWin));
  assert.deepEqual(factors, [1.25, 1.25, 1.125, 1, 1]);
});

Deno.test("a win of 97 points in 8 rounds scores 121", () => {
  assert.equal(
    scoreWin({ players: 4, points: 97, lengthRatio: 1 }, { rounds: 8 }, rules).score,
    121,
  );
});

Deno.test("points add values and pairs to the base, and stop at 0", () => {
  const points = [
    "",
    "placement=manual",
    "mapSize=huge placement=manual",
    "placement=manual handicap=2",
  ];
  assert.deepEqual(points.map((words) => stake(words).points), [100, 59, 100 - 41 + 3 - 5, 0]);
});

Deno.test("expected rounds multiply, and stop at the round limit and the cap", () => {
  const rounds = ["mapSize=huge", "mapSize=huge roundLimit=15", "mapSize=huge reinforce=fixed"];
  assert.deepEqual(rounds.map((words) => Math.round(stake(words).expectedRounds)), [20, 15, 400]);
});

Deno.test("settings that play the same game score the same", () => {
  assert.deepEqual(stake("opponents=1 alliance=against"), stake("opponents=1"));
  assert.notDeepEqual(stake("alliance=against"), stake(""));
});

Deno.test("effort follows the exponent between its clamps, and Principalities has none", () => {
  assert.deepEqual([0.01, 2, 100].map((ratio) => effortFactor(ratio, rules.effort).toFixed(2)), [
    "0.25",
    "1.52",
    "4.00",
  ]);
  for (const opponents of SETTINGS.opponents.values) {
    assert.equal(scoreWin(stakeOf(settingsWith({ opponents }), DATA), {}, rules).effort, 1);
  }
});

Deno.test("the quick-win norm scales with length, and points and hints each cost their share", () => {
  const long = { players: 2, points: 100, lengthRatio: 2 };
  const { norm, quickWin, score } = scoreWin(
    long,
    { rounds: 36, usedHints: true },
    rules,
  );
  assert.deepEqual([norm, quickWin, score], [48, 1.125, Math.round(100 * 2 ** 0.6 * 1.125 * 0.8)]);
  assert.equal(
    scoreWin(long, { rounds: 15, onPoints: true }, rules).score,
    Math.round(100 * 2 ** 0.6 * 0.6),
  );
});

Deno.test("ratings start at their thresholds", () => {
  const ratings = [69, 70, 114, 115, 145].map((points) => ratingOf(points, rules.ratings));
  assert.deepEqual(ratings, ["easy", "normal", "normal", "hard", "extreme"]);
});

Deno.test("rescoring keeps a free game's ratio, and leaves XP and other modes alone", () => {
  const entry = {
    mode: "free",
    settings: parseSettings("mapSize=huge"),
    base: 80,
    score: 100,
    xp: 100,
  } as const;
  const rescored = rescore(entry, DATA);
  assert.deepEqual([rescored.score, rescored.xp], [Math.round(103 * 2 ** 0.6 * 1.25), 100]);
  assert.deepEqual(rescore(rescored, DATA), rescored);
  for (const mode of ["principalities", "daily"] as const) {
    assert.equal(rescore({ ...entry, mode }, DATA).score, 100);
  }
});

Deno.test("an override replaces what it names, beside the fit and the measurement", () => {
  const overrides = { "mapSize=huge": { points: 9 } };
  const { values } = assembleScoreData(MODEL, { ...DECISIONS, score: { ...rules, overrides } });
  const { measured, ...fitted } = MODEL.values["mapSize=huge"];
  assert.deepEqual(values["mapSize=huge"], {
    points: 9,
    length: fitted.length,
    measured,
    fitted,
    override: { points: 9 },
  });
});

Deno.test("a model that was fitted on another scale is refused", () => {
  const rescaled = { ...DECISIONS, score: { ...rules, logOddsPerPoint: 0.25 } };
  assert.throws(
    () => assembleScoreData({ ...MODEL, mostPairs: 7 }, DECISIONS),
    /score\.mostPairs has changed since the fit/,
  );
  assert.throws(
    () => assembleScoreData(MODEL, rescaled),
    /logOddsPerPoint has changed since the fit/,
  );
});

Deno.test("rounding is half up, of the decimal value", () => {
  assert.deepEqual([90 * 1.15, 2.5, 2.4999, -2.5].map(roundHalfUp), [104, 3, 2, -2]);
});

Deno.test("an hour pays the mean game's pay over the mean game's minutes", () => {
  assert.equal(perHour(50, 16, { minutesPerGame: 2, minutesPerRound: 0.5 }), 300);
});

Deno.test("a value that was never measured has no score", () => {
  const { "fog=on": _fog, "fog=off": _clear, ...values } = DATA.values;
  assert.throws(() => stakeOf(parseSettings("fog=on"), { ...DATA, values }), /fog=on is newer/);
  assert.deepEqual(stakeOf(parseSettings(""), { ...DATA, values }), stake(""));
});

Deno.test("effort can be measured from Principalities, so that an idle change keeps the score", () => {
  // The free game is twice as long as Principalities, and fog changes no length.
  const freeGame = { ...DECISIONS.freeGame, defaults: "mapSize=huge" };
  function ratiosFrom(effortFrom: string) {
    const decisions = { ...DECISIONS, freeGame, score: { ...rules, effortFrom } };
    const data = assembleScoreData({ ...MODEL, freeGame }, decisions);
    return ["", "fog=on", "mapSize=huge"]
      .map((words) => stakeOf(parseSettings(words), data).lengthRatio.toFixed(1));
  }
  assert.deepEqual(ratiosFrom("freeGame"), ["1.0", "0.5", "1.0"]);
  assert.deepEqual(ratiosFrom("standard"), ["1.0", "1.0", "2.0"]);
});
