// The calibration, M2 and the playtests, on made-up games. A point is 0.125 in the log of the odds.

import assert from "node:assert/strict";
import { makeSettings, parseSettings } from "../../lib/dice/mod.ts";
import { diceStart } from "../../lib/dice/engine.ts";
import { PERSON } from "../../lib/game/record.ts";
import { runCells } from "../../lib/lab/testing/cells.ts";
import { fakeLab } from "../../lib/lab/testing/fake_lab.ts";
import { MODEL } from "../../lib/pay/testing/sample_data.ts";
import calibration from "../calibration.ts";
import playtests from "../playtests.ts";

const oneIn = (n, game, rounds = 10) => ({ outcome: game % n === 0 ? "win" : "loss", rounds });

Deno.test("the calibration sets each value's odds and length against the defaults'", async () => {
  const lab = fakeLab(({ params }, game) => ({
    "handicap=1": oneIn(2, game),
    "mapSize=huge": oneIn(4, game, 20),
    "handicap=-1": { outcome: "loss", rounds: 3 },
  }[makeSettings(parseSettings(params.setup))] ?? oneIn(4, game)));
  lab.decisions = { ...lab.decisions, subject: { game: "dice", sample: 0.01 } };
  const { values } = (await calibration.measure(lab, {})).calibration;
  const termsOf = (word) => [values[word].points.toFixed(1), values[word].length.toFixed(2)];
  // Three times the odds are 8 ln 3 points. No win counts as 2%, or 3/49 of the odds.
  assert.deepEqual(termsOf("handicap=1"), ["-8.8", "0.00"]);
  assert.deepEqual(termsOf("mapSize=huge"), ["0.0", "0.69"]);
  assert.deepEqual(termsOf("handicap=-1"), ["22.3", "0.00"]);
  assert.deepEqual(values["handicap=-1"].marks, ["never won", "chance clamped", "no length"]);
});

Deno.test("M2 judges a sum by as much of it as games could show", async () => {
  // Every setting is won as often as the defaults, so each price is a miss.
  const terms = { ...MODEL, referenceChances: [0.25, 0.25] };
  const lab = fakeLab((_, game) => oneIn(4, game), { terms, model: MODEL });
  const { rows, models: [{ sums, points }], r16 } = await runCells("m2-difficulty-matrix", lab, {
    OPTIONS: { mixes: 4, games: 20 },
    until: "models",
  });
  const sumOf = (words) => {
    const { summed, measured, miss } =
      sums[rows.findIndex((row) => makeSettings(row.settings) === words)];
    return [summed, measured, miss].map(Math.round);
  };
  assert.deepEqual(sumOf("mapSize=huge"), [3, 0, 3]);
  // The chance is clamped at 98%, which is 8 ln 147 points from one in four.
  assert.deepEqual(sumOf("handicap=2"), [-70, 0, 40]);
  assert.deepEqual([points.single.value, r16.points.value, r16.winRate.value], [1, 0, 25]);
});

Deno.test("a tester is set beside the best bot on that setting", async () => {
  const settings = parseSettings("placement=manual");
  const records = Array.from({ length: 12 }, (_, seed) => ({
    game: "dice",
    start: diceStart(settings, seed),
    hands: [{ by: PERSON }],
    summary: { outcome: seed < 9 ? "win" : "loss", rounds: 1 + seed },
  }));
  const against = async (stackersOneIn) => {
    const lab = fakeLab(
      ({ params }, game) => oneIn(params.player.placement === "stack" ? stackersOneIn : 10, game),
      { model: MODEL },
    );
    return (await playtests.measure(lab, {
      records,
      outcomes: [],
      games: 1000,
      falseFlagChance: 0.05,
      tolerance: { points: 5, length: 0.2 },
    }))
      .people[0];
  };
  const [weak, strong] = [await against(5), await against(2)];
  assert.deepEqual([weak.winRate.value, weak.meanWin], [75, 5]);
  assert.deepEqual([weak.best.bot, weak.best.winRate.value], ["stacker", 20]);
  // Even at a chance of exactly a half, 9 wins of 12 come 299 times in 4,096.
  assert.deepEqual([weak.isFlagged, strong.isFlagged], [true, false]);
});
