import assert from "node:assert/strict";
import { describeForecast } from "./forecast.ts";
import { TestLab } from "./testing/test_lab.ts";

Deno.test("a forecast is the work times the pace, and a long one names a sample of 20 minutes", () => {
  const forecast = (sample: number, least: number) =>
    describeForecast(
      { ofSubject: [{ games: 4_000_000, least }], otherTrials: [] },
      { subjectMs: 12, reconstructionMs: 0 },
      { game: "slow", sample, threads: 2 },
    );
  // 4,000,000 games of 12 ms on two threads take 400 minutes.
  assert.match(
    forecast(1, 0),
    /take about 7 hours.* at 0\.05 in place of 1, .* about 20 minutes\.$/,
  );
  assert.match(forecast(0.01, 0), /take about 4 minutes.* takes 12 ms\.$/);
  assert.match(forecast(0.001, 0), /take under a minute/);
  // No sample gets below the floor of 500,000 games, which take 50 minutes.
  assert.match(forecast(1, 500_000), /at 0\.1 in place of 1, .* about 50 minutes\.$/);
  assert.doesNotMatch(forecast(0.01, 500_000), /subject\.sample/);
});

Deno.test("a run begins with its forecast, which counts only what is out of date", async () => {
  using lab = new TestLab();
  lab.addNotebook("vast", []);
  lab.edit("experiments/vast.ts", "measure()", "work: { games: 1e13, least: 0 }, measure()");
  assert.match(
    (await lab.lab("run")).err,
    /^This run should take about [\d,]+ hours.*subject\.sample/,
  );
  assert.equal((await lab.lab("run")).err, "");
});
