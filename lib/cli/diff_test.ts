import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mock } from "node:test";
import { figure } from "../figures/figure.ts";
import { TestLab } from "../lab/testing/test_lab.ts";
import { reviewChanges, type Snapshot } from "../review/changes.ts";
import { proportion } from "../stats/mod.ts";
import { printReview } from "./diff.ts";

Deno.test("diff reports what a branch did to the results", async (test) => {
  using lab = new TestLab();
  const git = (words: string) =>
    execFileSync("git", [
      "-c",
      "user.name=Test",
      "-c",
      "user.email=test@example.com",
      "-c",
      "commit.gpgsign=false",
      ...words.split(" "),
    ], { cwd: lab.root, stdio: "pipe" });
  await lab.lab("new handicap");
  lab.addNotebook("old", []);
  await lab.lab("run");
  assert.match((await lab.lab("diff")).err, /not in a git repository/);
  for (
    const words of [
      "init -b main",
      "add results experiments",
      "commit -m First",
      "checkout -b change",
    ]
  ) git(words);

  await test.step("with nothing changed, it says so", async () => {
    assert.match((await lab.lab("diff")).out, /since main \(\w+\)\n\nNothing changed\.\n$/);
    assert.deepEqual(JSON.parse((await lab.lab("diff HEAD --json")).out).changes, []);
    const { code, err } = await lab.lab("diff nowhere");
    assert.match(err, /Unknown ref "nowhere"\. Give a commit, or one of: HEAD, change, main/);
    assert.equal(code, 2);
  });

  await test.step("a changed or added data file is listed, and a damaged figure is explained", async () => {
    lab.write("results/README.md", "Edited");
    lab.write("results/handicap/extra.csv", "a,b");
    assert.match(
      (await lab.lab("diff")).out,
      /No figure moved[^]*README\.md \| changed[^]*extra\.csv \| added/,
    );
    lab.write("results/handicap/figures.json", '{"figures":[{"id":"a"}]}');
    const { code, err } = await lab.lab("diff");
    assert.match(err, /^error: results\/handicap\/figures\.json in this folder is damaged/);
    assert.equal(code, 2);
    lab.remove("results/handicap/extra.csv");
    git("checkout results");
  });

  await test.step("a planted rule is flagged on top, with the decisions, experiments and charts that changed", async () => {
    lab.edit("lib/dice/reinforcement.ts", "rules.extraDice", "2 * rules.extraDice");
    lab.edit("experiments/decisions.jsonc", /"rootSeed": \d+/, '"rootSeed": 77');
    lab.remove("experiments/old.ts");
    lab.addNotebook("young", []);
    await lab.lab("run");
    git("commit -am Second");
    const { out } = await lab.lab("diff --html review.html");
    assert.match(
      out,
      /\| rootSeed \| \d+ \| 77 \|[^]*### Beyond noise\n\n.*\n.*\n\| handicap \| Wins, handicap=/,
    );
    assert.match(
      out,
      /\| young \| added \|\n\| old \| removed \|[^]*<details>[^]*Wins, defaults[^]*results\/handicap\/wins\.svg/,
    );
    assert.equal(lab.read("review.html").match(/<img /g)?.length, 2);
  });
});

Deno.test("a terminal gets the real moves in columns, and only a count of the noise", () => {
  const snapshot = (wins: Record<string, number>): Snapshot => {
    const figures = Object.entries(wins).map(([id, count]) =>
      figure({ id, label: id, unit: "" }, proportion(count, 1000))
    );
    const experiments = new Map([["m", { figures, charts: new Map() }]]);
    return { decisions: {}, files: new Map(), experiments };
  };
  const review = reviewChanges(
    snapshot({ real: 200, chance: 500 }),
    snapshot({ real: 800, chance: 501 }),
  );
  const log = mock.method(console, "log", () => {});
  printReview(review, "main");
  log.mock.restore();
  const printed = log.mock.calls.map((call) => call.arguments[0]).join("\n");
  assert.match(
    printed,
    /\nExperiment {2}Figure {2}Before.*\nm {11}real {4}0\.2.*\n\n.*noise \(1\)\.$/,
  );
  assert.doesNotMatch(printed, /chance|\|/);
});
