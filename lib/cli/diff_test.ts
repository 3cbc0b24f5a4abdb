import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mock } from "node:test";
import { TestLab } from "../lab/testing/test_lab.ts";
import { proportion } from "../stats/mod.ts";
import { reviewChanges } from "../tools/review/changes.ts";
import { toHtml } from "../tools/review/html.ts";
import { toMarkdown } from "../tools/review/markdown.ts";
import { named, played, snapshot } from "../tools/review/testing.ts";
import { printReview } from "./diff_terminal.ts";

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
  lab.edit("notebooks/handicap.ipynb", "games: 4000", "games: 1000");
  lab.addNotebook("old", []);
  await lab.lab("run");
  assert.match((await lab.lab("diff")).err, /not in a git repository/);
  for (
    const words of [
      "init -b main",
      "add results experiments notebooks lib deno.json deno.lock",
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

  await test.step("a chart that belongs to no experiment is shown too", async () => {
    lab.write("results/published.svg", lab.read("results/handicap/wins.svg"));
    const { charts } = JSON.parse((await lab.lab("diff --json --charts overview")).out);
    assert.deepEqual(charts.map(({ file }) => file), ["published.svg"]);
    assert.deepEqual(lab.list("overview"), ["overview/published.svg"]);
    assert.match((await lab.lab("diff")).out, /\| results\/published\.svg \|/);
    lab.remove("results/published.svg");
    git("checkout results");
  });

  await test.step("an edit that was not run is named first, never passed as no change", async () => {
    lab.edit("experiments/decisions.jsonc", /"measuringCap": \d+/, '"measuringCap": 300');
    assert.match(
      (await lab.lab("diff")).out,
      /^.*\n\n> \[!WARNING]\n> 1 experiment is out of date[^]*handicap \| measuringCap was \d+ and is 300/,
    );
    const { stale } = JSON.parse((await lab.lab("diff --json")).out);
    assert.deepEqual(stale.map(({ experiment }) => experiment), ["handicap"]);
    git("checkout experiments");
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
      /\| rootSeed \| \d+ \| 77 \|[^]*### Beyond noise\n\n.*\n.*\n\| handicap \| Wins, variant: handicap=/,
    );
    assert.match(
      out,
      /\| young \| added \|\n\| old \| removed \|[^]*handicap\/wins\.svg[^]*Within noise[^]*Wins, variant: defaults[^]*root seed differs/,
    );
    assert.equal(lab.read("review.html").match(/<img /g)?.length, 1);
    assert.match(
      out,
      /### Code and data\n\n.*\n.*\n\| handicap \| lib\/dice\/reinforcement\.ts \|\n\n/,
    );
    assert.doesNotMatch(out, /lock\.json/);
  });

  await test.step("a comment shows the charts from a commit, or from where they were put", async () => {
    const [base, head] = ["main", "HEAD"].map((ref) => `${git(`rev-parse ${ref}`)}`.trim());
    const address = (commit: string) =>
      `(<https://github.com/a/b/raw/${commit}/results/handicap/wins.svg>)`;
    const { out } = await lab.lab(`diff --repo a/b --commit ${head}`);
    assert.ok(out.includes(address(base)) && out.includes(address(head)), out);
    assert.match((await lab.lab(`diff --repo a/b --commit ${base}`)).out, /Not in this commit/);

    const placed = await lab.lab("diff --charts out --images https://example.com/7/");
    assert.ok(placed.out.includes("(<https://example.com/7/handicap/wins.svg>)"));
    assert.deepEqual(lab.list("out"), ["out/handicap/wins.svg"]);
    for (const words of ["--repo a/b", "--repo a --commit abcdef0", "--charts results/"]) {
      assert.equal((await lab.lab(`diff ${words}`)).code, 2, words);
    }
  });
});

Deno.test("a terminal gets each finding once, and the other rows on request", () => {
  const side = (games: string, wins: number, chance: number) =>
    snapshot({
      m: played(games, [
        ...[2, 3, 4].map((n) => named(`real/n=${n}`, proportion(wins + 10 * n, 1000))),
        named("chance", proportion(chance, 1000)),
      ]),
    });
  const printed = (showsAll: boolean) => {
    const log = mock.method(console, "log", () => {});
    printReview(reviewChanges(side("a", 180, 500), side("b", 780, 501)), "main", showsAll);
    log.mock.restore();
    return log.mock.calls.map((call) => call.arguments[0]).join("\n");
  };
  assert.match(
    printed(false),
    /\nm +real\/n=2 +0\.2 +0\.8 +\+0\.6 +\+300% .*\n +and 2 more like it/,
  );
  assert.doesNotMatch(printed(false), /chance|n=3|\|/);
  assert.match(printed(true), /n=3[^]*n=4[^]*chance/);
});

Deno.test("a row subtracts as it is shown, in every form of the review", () => {
  const cases = [
    [110.6, 83.4, "111 83 -28 -25%"],
    [9.73, 25.01, "9.73 25.01 +15.28 +157%"],
    [1234.5, 1300.4, "1,235 1,300 +65 +5.3%"],
    [1.005, 1.504, "1.01 1.50 +0.49 +50%"],
    [-20.44, 20.44, "-20.4 20.4 +40.8 +200%"],
    [0, 12.4, "0 12 +12 –"],
    [2, 3, "2 3 +1 +50%"],
  ];
  for (const [old, now, row] of cases) {
    const [before, after] = [old, now].map((xp) => snapshot({ m: played("a", [named("xp", xp)]) }));
    const review = reviewChanges(before, after), log = mock.method(console, "log", () => {});
    printReview(review, "main");
    log.mock.restore();
    const terminal = log.mock.calls.map((call) => call.arguments[0]).join("\n");
    for (const text of [terminal, toMarkdown(review, "main"), toHtml(review, "main")]) {
      const words = text.replace(/<[^>]*>|[|\\]/g, " ").replace(/\s+/g, " ");
      assert.ok(words.includes(`m xp ${row}`), `${row} in ${words.slice(-200)}`);
    }
  }
});
