import assert from "node:assert/strict";
import { collect, playJobs } from "../../lib/lab/pool/jobs.ts";
import { runCells } from "../../lib/lab/testing/cells.ts";
import { fakeLab } from "../../lib/lab/testing/fake_lab.ts";
import { normalEstimate } from "../../lib/stats/estimate.ts";
import { Draws } from "../../lib/stats/hash.ts";
import { sweep } from "../support/brier_audit_trial.ts";

Deno.test("forecasts are set against wins, and turning points against their second measurement", async () => {
  const rolls = [
    { reported: 0.3, judged: 0.25 },
    { reported: -0.1, judged: -0.05 },
    { reported: 0.1, judged: 0.01 },
    { reported: 0.1, judged: -0.05 },
    { judged: -0.2 },
    { judged: 0.12 },
  ];
  // Each game is given 75%. Half of the first sample are won, and a quarter of the second.
  const lab = fakeLab(({ seeds }, game) =>
    seeds.startsWith("audit") ? { rolls, luck: 0.5, rollCount: 25 } : {
      players: 2,
      forecasts: [0.75],
      won: Number(seeds === "brier-level3" || game < (seeds === "brier-first" ? 2 : 1)),
    }
  );
  const { samples: [first], others: [, good], firstRoundGap, audit, brierOf } = await runCells(
    "brier-calibration",
    lab,
    {
      until: "audit",
      OPTIONS: {
        games: 4,
        otherGames: 4,
        auditedGames: 1,
        largeSwing: 0.2,
      },
    },
  );
  assert.equal(first.score.value, (0.25 ** 2 + 0.75 ** 2) / 2);
  assert.deepEqual([first.bias.value, firstRoundGap.value], [25, 50]);
  assert.deepEqual([good.name, good.bias.value, good.openingBias.value], ["level3", -25, -25]);
  // Four wins of four leave much in doubt.
  assert.deepEqual(good.bins[0].winRate.interval.map(Math.round), [51, 100]);
  assert.equal(Math.round(audit.foundAtMost.value), 33);
  const { falseRate, foundRate, luckPerRoll } = audit;
  assert.deepEqual([falseRate, foundRate, luckPerRoll].map(({ value }) => value), [50, 50, 2]);

  const worked = brierOf([{ forecasts: [0.5, 1], won: 1 }, { forecasts: [0.5, 0.2], won: 0 }]);
  assert.deepEqual(
    ["score", "reliability", "resolution", "uncertainty", "bias"].map((part) =>
      worked[part].toFixed(3)
    ),
    ["0.135", "0.010", "0.125", "0.250", "0.050"],
  );
  assert.equal(brierOf([{ forecasts: [0.5], won: 0.5 }]).uncertainty, 0);
});

Deno.test("the sweep leaves a quiet roll early, and passes on as many swings as a whole one", () => {
  const draws = new Draws(1), ROLLS = 2000;
  /** Rolls whose rollouts gain the game with one chance, in percent, and lose it with another. */
  function sweepAll(gains: number, loses: number) {
    const swept = Array.from({ length: ROLLS }, () => {
      const changes: number[] = [];
      function withStage() {
        for (let i = 0; i < 32; i++) {
          const draw = draws.below(100);
          changes.push(draw < gains ? 1 : draw < gains + loses ? -1 : 0);
        }
        const n = changes.length, mean = changes.reduce((a, b) => a + b) / n;
        return normalEstimate(
          mean,
          Math.sqrt((changes.filter(Boolean).length / n - mean ** 2) / n),
          n,
        );
      }
      const early = sweep(0.1, 1, withStage);
      let whole = early;
      while (whole.sampleSize < 256) whole = withStage();
      return { early, whole };
    });
    const passed = (way) => swept.filter((roll) => Math.abs(roll[way].value) >= 0.1).length / ROLLS;
    const rollouts = swept.reduce((sum, { early }) => sum + early.sampleSize, 0) / ROLLS;
    return { lost: passed("whole") - passed("early"), rollouts };
  }
  assert.ok(sweepAll(1, 1).rollouts < 100);
  for (const [gains, loses] of [[20, 0], [30, 10], [10, 0], [15, 3]]) {
    assert.ok(sweepAll(gains, loses).lost < 0.005, `${gains} and ${loses}`);
  }
});

Deno.test("a designer's game is forecast by its own bots, and audited only on enough games", async () => {
  function measure(sample: number, games: number, auditedGames: number) {
    const lab = fakeLab(() => undefined);
    return runCells("brier-calibration", {
      ...lab,
      decisions: { ...lab.decisions, subject: { game: "pig", sample } },
      play: (jobs) => collect(jobs.length, playJobs(jobs, { rootSeed: 1, threads: 1 })),
    }, {
      OPTIONS: {
        games,
        rollouts: 8,
        otherGames: 2,
        auditedGames,
        auditError: 0.05,
        largeSwing: 0.2,
      },
    });
  }
  const { samples, others, audit, auditedFrom } = await measure(0.05, 400, 30);
  assert.deepEqual(others.map(({ name }) => name), ["timid", "racer"]);
  for (const { games, score, uncertainty } of samples) {
    assert.ok(games === 20 && score.value < uncertainty.value);
  }
  assert.deepEqual([audit.games, audit.falseRate, audit.luckPerRoll], [0, undefined, undefined]);
  assert.equal(auditedFrom, 0.1);

  const { audit: { games, rollCount, luckPerRoll } } = await measure(1, 2, 1);
  assert.ok(games === 2 && rollCount > 0 && luckPerRoll.value !== 0);
});
