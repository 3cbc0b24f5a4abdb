import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { inLab } from "./project.ts";
import { TestLab } from "./testing/test_lab.ts";

Deno.test("a new experiment is reproducible, cached, and checked", async (test) => {
  using lab = new TestLab();
  await lab.lab("new handicap");
  lab.edit("notebooks/handicap.ipynb", "games: 4000", "games: 500");
  assert.equal((await lab.lab("run --threads 2")).code, 0);
  const committed = lab.snapshot();
  assert.match(committed["results/README.md"], /\[Chart\]\(handicap\/wins\.svg\)/);
  assert.doesNotMatch(Object.values(committed).join(), /audamir-lab|audamir test|transient/);

  await test.step("one thread plays the same games again", async () => {
    assert.match(
      (await lab.lab("run hand --force --threads 1")).err,
      /1,500 trials played, 0 from/,
    );
    assert.deepEqual(lab.snapshot(), committed);
  });

  await test.step("damaged cache entries are played again", async () => {
    const [cut, garbled, empty, foreign, whole] = lab.list(".lab/cache").map((path) =>
      `${lab.root}/${path}`
    );
    Deno.truncateSync(cut, Deno.statSync(cut).size - 3);
    Deno.writeFileSync(garbled, Deno.readFileSync(garbled).fill(7, 200, 203));
    Deno.truncateSync(empty);
    Deno.copyFileSync(whole, foreign);
    const { code, err } = await lab.lab("check");
    assert.match(err, / [4-8]00 trials played/);
    assert.equal(code, 0);
  });

  await test.step("a preview plays a twentieth, and stays outside the results", async () => {
    assert.match((await lab.lab("run --quick")).err, / 75 trials played/);
    assert.ok(lab.has(".lab/quick/results/handicap/wins.svg"));
    assert.deepEqual(lab.snapshot(), committed);
  });

  await test.step("a changed chart or score decision replays nothing", async () => {
    lab.edit("lib/report/charts/palette.ts", "#0072b2", "#0072b3");
    lab.edit("experiments/decisions.jsonc", /"base": \d+/, '"base": 1');
    const { code, out, err } = await lab.lab("check");
    assert.match(err, / 0 trials played, 1,500 from/);
    assert.deepEqual([code, out.match(/results\/\S+/g)], [1, [
      "results/lock.json",
      "results/handicap/wins.svg",
    ]]);
    lab.edit("lib/report/charts/palette.ts", "#0072b3", "#0072b2");
  });

  await test.step("after a changed comment, check asks only for a new lock", async () => {
    lab.edit("lib/dice/battle.ts", "/** The exact", "/** The very exact");
    const { code, out } = await lab.lab("check");
    assert.deepEqual([code, out.match(/(results|notebooks)\/\S+/g)], [1, ["results/lock.json"]]);
  });

  await test.step("check fails after a changed rule, names the files, and writes none", async () => {
    lab.edit("lib/dice/battle.ts", "stack - 1", "stack >> 1");
    const { code, out } = await lab.lab("check");
    assert.equal(code, 1);
    assert.match(
      out,
      /changed results\/handicap\/figures\.json[^]*changed notebooks\/handicap\.ipynb/,
    );
    assert.deepEqual(lab.snapshot(), committed);
  });

  await test.step("new overwrites nothing", async () => {
    assert.equal((await lab.lab("new handicap")).code, 2);
    assert.deepEqual(lab.snapshot(), committed);
  });
});

Deno.test("a killed run loses nothing, leaves no kernel or folder, and is resumed", async () => {
  using lab = new TestLab();
  const play = lab.addTrial(`return seed;`, 10);
  // The cell spins for as long as the file `hold` exists, so the kernel's event loop never turns.
  const stall = `const { addr } = Deno.listen({ hostname: "127.0.0.1", port: 0 });
    Deno.writeTextFileSync("../.lab/port", String(addr.port));
    while ([...Deno.readDirSync("../.lab")].some(({ name }) => name === "hold"));`;
  lab.addNotebook("slow", [
    play,
    stall,
    `const [more] = await lab.play([{ trial, params: {}, seeds: "more", count: 30 }]);
     await lab.table("seeds", [...facts, ...more].map((seed) => ({ seed })));`,
  ]);
  await lab.lab("run");
  const committed = lab.snapshot();

  for (const path of [".lab", "results/lock.json"]) lab.remove(path);
  const unproved = lab.snapshot();
  lab.write(".lab/hold", "");
  const run = lab.spawn("run", "--threads", "1");
  while (!lab.has(".lab/port")) await pause(20);
  const stagings = () =>
    [...Deno.readDirSync(`${lab.root}/.lab`)].filter(({ name }) => name.startsWith("staging-"));
  // Another run leaves the folder of one that is under way.
  lab.addNotebook("aside", []);
  assert.equal((await lab.lab("run aside --quick")).code, 0);
  assert.equal(stagings().length, 1);
  for (const path of ["experiments/aside.ts", "notebooks/aside.ipynb"]) lab.remove(path);
  run.kill("SIGKILL");
  await run.output();
  assert.deepEqual(lab.snapshot(), unproved);

  const isKernelUp = () =>
    Deno.connect({ hostname: "127.0.0.1", port: Number(lab.read(".lab/port")) })
      .then((connection) => (connection.close(), true), () => false);
  for (let tries = 0; tries < 200 && await isKernelUp(); tries++) await pause(50);
  assert.ok(!await isKernelUp());

  lab.remove(".lab/hold");
  assert.match((await lab.lab("run")).err, /30 trials played, 10 from the cache/);
  assert.deepEqual(lab.snapshot(), committed);
  assert.deepEqual(stagings(), []);
});

Deno.test("notebooks run side by side, and a failure in one stops the other", async () => {
  using lab = new TestLab();
  lab.addNotebook("endless", [`Deno.writeTextFileSync("../.lab/started", ""); while (true);`]);
  lab.addNotebook("broken", [
    `while (![...Deno.readDirSync("../.lab")].some(({ name }) => name === "started")) {
       await new Promise((resolve) => setTimeout(resolve, 20));
     }
     throw new Error("no dice");`,
  ]);
  const before = lab.snapshot(), { code, err } = await lab.lab("run --threads 2");
  assert.match(err, /^error: notebooks\/broken\.ipynb, cell 2 [^]*Error: no dice/);
  assert.deepEqual([code, lab.snapshot()], [1, before]);
});

Deno.test("a notebook that is saved during its run is not overwritten", async () => {
  using lab = new TestLab();
  lab.addNotebook("busy", [`Deno.writeTextFileSync("busy.ipynb", "newer work");`]);
  const { code, err } = await lab.lab("run");
  assert.deepEqual([code, lab.read("notebooks/busy.ipynb")], [1, "newer work"]);
  assert.match(err, /was saved during the run/);
});

Deno.test("files that are published together are linked in one output", async () => {
  using lab = new TestLab();
  lab.addNotebook("pair", [
    `await lab.files(["a", "b"].map((name) => [name + ".csv", new TextEncoder().encode(name)]));`,
  ]);
  await lab.lab("run");
  assert.deepEqual([lab.read("results/pair/a.csv"), lab.read("results/pair/b.csv")], ["a", "b"]);
  assert.deepEqual(lab.read("notebooks/pair.ipynb").match(/Published as[^"]*/g), [
    "Published as [a.csv](../results/pair/a.csv), [b.csv](../results/pair/b.csv).",
  ]);
});

Deno.test("a notebook that cannot measure the subject ends with the reason, and so do its readers", async () => {
  using lab = new TestLab();
  lab.write(
    "experiments/published.csv",
    `id,notebook,figure,low,high,unit,games,kind,tuned_to
wins,source,Wins,25,25,%,,simulated,\n`,
  );
  lab.addNotebook("source", [
    `import { Unmeasurable } from "../lib/lab/experiment.ts";
     if (lab.decisions.rootSeed === 2) throw new Unmeasurable("It has no *steps*.");`,
    `await lab.data("model", 7); await lab.answer("Seven.");`,
  ]);
  lab.addNotebook("reader", [`await lab.answer("Read " + lab.read("source", "model"));`], [
    "source",
  ]);
  await lab.lab("run");
  const measured = lab.snapshot();

  lab.edit("experiments/decisions.jsonc", '"rootSeed": 1', '"rootSeed": 2');
  assert.equal((await lab.lab("run")).code, 0);
  assert.deepEqual(lab.list("results/source"), ["results/source/figures.json"]);
  const reason = String.raw`It has no \*steps\*.`;
  assert.equal(lab.read("results/README.md").split(`**Why?** ${reason}`).length, 3);
  assert.ok(lab.read("results/published.md").includes(`| ${reason} |`));
  const [, stopped, skipped] = JSON.parse(lab.read("notebooks/source.ipynb")).cells;
  assert.deepEqual(stopped.outputs[0].data["text/markdown"], [`**Not measured.** ${reason}`]);
  assert.deepEqual(skipped.outputs, []);
  const again = await lab.lab("run");
  assert.deepEqual([again.err, again.out.split(".")[0]], ["", "Nothing changed"]);

  lab.edit("experiments/decisions.jsonc", '"rootSeed": 2', '"rootSeed": 1');
  await lab.lab("run source");
  assert.deepEqual(lab.snapshot(), measured);
});

Deno.test("under another subject, nothing is fitted, and a limit on a missing figure is not checked", async () => {
  using lab = new TestLab();
  cpSync(inLab("experiments/games"), `${lab.root}/experiments/games`, { recursive: true });
  lab.write(
    "experiments/published.csv",
    `id,notebook,figure,low,high,unit,games,kind,tuned_to
wins-2p,about,Duel,25,25,%,,simulated,yes
wins-8p,about,Eight,25,25,%,,simulated,yes
own,aside,Own,25,25,%,,simulated,yes\n`,
  );
  const wins = (published) =>
    `{ id: "${published}", label: "Wins", unit: "%", published: "${published}", exact: 90 }`;
  const reasons = `{ reasons: [{ why: "We guessed." }] }`;
  lab.addNotebook("about", [
    `import { readSubject } from "../lib/lab/subject.ts";
     const subject = await readSubject(lab);
     subject.sized(10);
     await lab.figures([
       ${wins("wins-2p")},
       subject.isReconstruction ? ${wins("wins-8p")} : ${wins("wins-9p")},
       { id: "fog", label: "Fog", unit: "", missing: "it has no fog" },
     ], ${reasons});`,
  ]);
  lab.addNotebook("aside", [`await lab.figures([${wins("own")}], ${reasons});`]);
  const decide = (from, to) => lab.edit("experiments/decisions.jsonc", from, to);
  decide(
    '"limits": {}',
    '"limits": { "about": { "fog": { "most": 1 }, "wins-8p": { "most": 95 } } }',
  );
  await lab.lab("run");
  assert.match(
    lab.read("results/README.md"),
    /describe \*\*dice\*\*, our reconstruction, at a sample of 1\./,
  );
  const ofDice = await lab.lab("check");
  assert.match(ofDice.out, /Outside the limits.*\n.*\(fog\) is missing: it has no fog/);
  assert.equal(ofDice.code, 1);

  decide('"game": "dice", "sample": 1', '"game": "pig", "sample": 0.5');
  lab.addNotebook("reader", [], ["about"]);
  assert.match((await lab.lab("run reader --only")).err, /about dice, but the subject is pig/);
  lab.write("experiments/reader.ts", 'import "../lib/gone.ts";');
  assert.match((await lab.lab("list")).err, /CHANGELOG.md .* delete it and notebooks\/reader/);
  for (const path of ["experiments/reader.ts", "notebooks/reader.ipynb"]) lab.remove(path);
  await lab.lab("run");
  assert.match(
    lab.read("results/README.md"),
    /describe \*\*pig\*\*, at a sample of 0\.5[^]*About pig\n\n- \[about.*\n\n### About the lab's own games\n\n- \[aside/,
  );
  const [ofSubject, ofOwn] = lab.read("results/published.md").split("## The lab's own games");
  for (
    const page of [
      ofSubject,
      lab.read("notebooks/about.ipynb").replace(reasons.replaceAll('"', '\\"'), ""),
    ]
  ) {
    assert.match(page, /Duel.*\| held out \| \*\*differs/);
    assert.doesNotMatch(page, /We guessed/);
  }
  assert.match(ofOwn, /Own.*\| fitted [^]*We guessed/);
  const ofPig = await lab.lab("check");
  assert.match(
    ofPig.out,
    /Not checked.*\n.*it has no fog\n.*wins-8p is missing: there is no such figure for pig/,
  );
  assert.equal(ofPig.code, 0);
});
