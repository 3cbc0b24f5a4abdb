import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { TestLab } from "../testing/test_lab.ts";

const DECISIONS = "experiments/decisions.jsonc", LOCK = "results/lock.json";

/** `source` publishes the base score, `reader` reads that and a file, and `aside` reads neither. */
function chain() {
  const lab = new TestLab();
  lab.write("experiments/my_rule.ts", "export const bonus = 1;");
  lab.write("experiments/note.txt", "first");
  lab.addNotebook("source", [
    `import { bonus } from "../experiments/my_rule.ts";
     await lab.data("value", { value: lab.decisions.score.base + bonus });`,
  ]);
  lab.addNotebook("reader", [
    `await lab.answer(lab.read("source", "value").value + Deno.readTextFileSync("../experiments/note.txt"));`,
  ], ["source"]);
  lab.addNotebook("aside", [`await lab.answer("" + lab.decisions.measuringCap);`]);
  const setBase = (base: number) => lab.edit(DECISIONS, /"base": \d+/, `"base": ${base}`);
  setBase(10);
  return Object.assign(lab, {
    setBase,
    ran: async (words: string) => (await lab.lab(words)).err.match(/^\w+(?=: .*trials)/gm) ?? [],
    async stale() {
      const listed: { name: string; stale: string[] }[] = JSON.parse(
        (await lab.lab("list --json")).out,
      );
      return Object.fromEntries(
        listed.filter(({ stale }) => stale.length > 0).map((
          { name, stale },
        ) => [name, stale.join("; ")]),
      );
    },
  });
}

Deno.test("the lab runs what is out of date, and says why", async (test) => {
  using lab = chain();
  assert.deepEqual(await lab.ran("run reader"), ["source", "reader"]);
  assert.deepEqual(await lab.stale(), { aside: "it has no results" });
  assert.deepEqual(await lab.ran("run"), ["aside"]);

  await test.step("a decision that nothing read, or a comment on one, outdates nothing", async () => {
    lab.edit(DECISIONS, /"perRound": \d+/, '/* new */ "perRound": 9');
    assert.deepEqual(await lab.ran("run"), []);
  });

  await test.step("--only stops at what is named, and names what it left", async () => {
    lab.setBase(20);
    assert.deepEqual(await lab.stale(), {
      source: "score.base was 10 and is 20",
      reader: "it needs source, which is out of date",
    });
    const { code, out } = await lab.lab("run source --only");
    assert.match(out, /Out of date.*\n {2}reader +results\/source\/value\.json changed/);
    assert.equal(code, 0);
  });

  await test.step("so a reader that was left behind fails the check, and runs next", async () => {
    assert.equal((await lab.lab("check source")).code, 1);
    assert.deepEqual(await lab.ran("run source"), ["reader"]);
    assert.match(lab.read("results/reader/figures.json"), /21first/);
  });

  await test.step("a file counts whichever call read it", async () => {
    lab.write("experiments/note.txt", "second");
    assert.deepEqual(await lab.stale(), { reader: "experiments/note.txt changed" });
    assert.deepEqual(await lab.ran("run"), ["reader"]);
  });

  await test.step("a comment in code runs its experiment alone, and changes only the lock", async () => {
    const before = lab.snapshot();
    lab.write("experiments/my_rule.ts", "export const bonus = 1; // One.");
    const { code, out } = await lab.lab("check source");
    assert.deepEqual([code, out.match(/results\/\S+/g)], [1, [LOCK]]);
    assert.deepEqual(await lab.ran("run"), ["source"]);
    assert.deepEqual({ ...lab.snapshot(), [LOCK]: "" }, { ...before, [LOCK]: "" });
  });

  await test.step("a result that was edited by hand is made anew", async () => {
    lab.edit("results/aside/figures.json", '"answer": "', '"answer": "not ');
    assert.deepEqual(await lab.ran("run"), ["aside"]);
  });

  await test.step("a copy in another folder, without git or a cache, knows as much", async () => {
    using copy = new TestLab();
    for (const part of ["experiments", "notebooks", "results"]) {
      cpSync(`${lab.root}/${part}`, `${copy.root}/${part}`, { recursive: true });
    }
    copy.edit("lib/dice/rules.ts", /\n/g, "\r\n");
    copy.edit("lib/web/host.ts", /$/, "// The page shapes no result.");
    assert.match((await copy.lab("run")).out, /^Nothing changed/);
    assert.equal((await copy.lab("check")).code, 0);
    copy.edit("experiments/my_rule.ts", "1;", "2;");
    assert.match((await copy.lab("list")).out, /source +experiments\/my_rule\.ts changed/);
  });

  await test.step("a lock that no run wrote proves nothing, and a run mends it", async () => {
    const whole = lab.read(LOCK);
    lab.edit(LOCK, /.*experiments\/my_rule.*\n/, "");
    assert.deepEqual(Object.keys(await lab.stale()), ["source", "reader"]);
    lab.write(LOCK, "{");
    assert.deepEqual(Object.keys(await lab.stale()), ["aside", "source", "reader"]);
    await lab.lab("run");
    assert.equal(lab.read(LOCK), whole);
  });

  await test.step("a module that cannot be loaded stops only what wants it", async () => {
    lab.write("experiments/draft.ts", "export default {{");
    assert.equal((await lab.lab("run aside --only")).code, 0);
    assert.match((await lab.lab("run")).err, /draft\.ts cannot be loaded/);
    const index = lab.read("results/README.md");
    lab.write("experiments/source.ts", "export default {{");
    assert.equal((await lab.lab("run aside")).code, 0);
    assert.equal(lab.read("results/README.md"), index);
    assert.match((await lab.lab("run reader")).err, /source\.ts cannot be loaded/);
  });
});

Deno.test("a run removes what it made before and no longer makes, and nothing else", async () => {
  using lab = new TestLab();
  lab.addNotebook("kept", [`await lab.table("old", [{ n: 1 }]);`]);
  lab.addNotebook("gone", [`await lab.table("old", [{ n: 1 }]);`]);
  await lab.lab("run");
  const mine = ["results/gone/notes.md", "results/kept/mine.csv", "results/mine/plan.svg"];
  for (const path of mine) lab.write(path, "Mine");
  lab.addNotebook("kept", []);
  lab.remove("experiments/gone.ts");
  await lab.lab("run");
  assert.deepEqual(
    lab.list("results"),
    [...mine, LOCK, "results/README.md", "results/kept/figures.json"].sort(),
  );
  assert.doesNotMatch(lab.read("results/README.md"), /gone/);

  lab.addNotebook("kept", [], ["kept"]);
  assert.match((await lab.lab("run")).err, /need each other: kept → kept/);
});

Deno.test("a copy of an experiment's results is the user's own", async () => {
  using lab = new TestLab();
  lab.addNotebook("kept", [`await lab.table("rows", [{ n: 1 }]);`]);
  await lab.lab("run");
  cpSync(`${lab.root}/results/kept`, `${lab.root}/results/kept-before`, { recursive: true });
  const before = lab.snapshot();
  assert.equal((await lab.lab("run")).code, 0);
  assert.deepEqual(lab.snapshot(), before);
});

Deno.test("a notebook that reads the decisions as text rests on the whole file", async () => {
  using lab = chain();
  lab.addNotebook("aside", [
    `await lab.answer("" + Deno.readFileSync("${lab.root}/${DECISIONS}").length);`,
  ]);
  await lab.lab("run aside");
  lab.edit(DECISIONS, '"rootSeed"', '/* Why. */ "rootSeed"');
  assert.deepEqual((await lab.stale()).aside, `${DECISIONS} changed`);
});

Deno.test("results of which only a part could be saved are out of date", async () => {
  using lab = chain();
  lab.addNotebook("aside", [
    `const { base } = lab.decisions.score;
     await lab.table("first", [{ base }]);
     if (base > 10) await lab.table("second", [{ base }]);`,
  ]);
  await lab.lab("run aside");
  lab.setBase(20);
  Deno.symlinkSync("missing/second.csv", `${lab.root}/results/aside/second.csv`);
  assert.notEqual((await lab.lab("run aside")).code, 0);
  lab.remove("results/aside/second.csv");
  lab.write("results/aside/second.csv", "");
  assert.match((await lab.stale()).aside, /^score\.base was 10 and is 20/);
});

Deno.test("after a save that failed midway, the next run finishes the work", async () => {
  using lab = chain();
  await lab.lab("run reader");
  lab.setBase(20);
  // Even root cannot write through this link.
  lab.remove("results/reader/figures.json");
  Deno.symlinkSync("missing/figures.json", `${lab.root}/results/reader/figures.json`);
  assert.notEqual((await lab.lab("run source")).code, 0);
  Deno.removeSync(`${lab.root}/results/reader/figures.json`);
  lab.remove(".lab");
  assert.deepEqual(await lab.ran("run source"), ["source", "reader"]);
});

Deno.test("an input that is edited during a run is named, and the run is not done", async () => {
  const edits = [
    [DECISIONS, '"base": 10', '"base": 30', /score\.base was 10 and is 30/],
    ["experiments/my_rule.ts", "1", "2", /rule\.ts was saved during the run/],
  ] as const;
  for (const [path, from, to, reason] of edits) {
    using lab = chain();
    const edit = `sed -i 's/${from}/${to}/' ../${path}`;
    lab.addNotebook("source", [
      `import { bonus } from "../experiments/my_rule.ts";
       await lab.answer("" + lab.decisions.score.base + bonus);
       new Deno.Command("sh", { args: ["-c", ${JSON.stringify(edit)}] }).outputSync();`,
    ]);
    const { code, out } = await lab.lab("run source --only");
    assert.match(out, reason);
    assert.doesNotMatch(out, /Done/);
    assert.equal(code, 1);
  }
});

Deno.test("of a table of decisions, a reason names only the entries that changed", async () => {
  using lab = new TestLab();
  const limits = (entries) => `"limits": { "wide": { ${entries} } }`;
  const before = limits('"a": { "least": 1, "most": 5 }, "b": { "most": 5 }');
  lab.edit(DECISIONS, '"limits": {}', before);
  lab.addNotebook("wide", [
    `import { figure } from "../lib/report/figures/figure.ts";
     const ids = Object.keys(lab.decisions.limits.wide);
     await lab.figures(ids.map((id) => figure({ id, label: id, unit: "" }, 2)));`,
  ]);
  assert.equal((await lab.lab("run")).code, 0);
  lab.edit(DECISIONS, before, limits('"a": { "least": 1, "most": 6 }, "b": { "least": 0 }'));
  assert.deepEqual(JSON.parse((await lab.lab("list --json")).out)[0].stale, [
    "limits.wide.a.most was 5 and is 6",
    "limits.wide.b.most was 5 and is gone",
    "limits.wide.b.least was not set and is 0",
  ]);
});

Deno.test("a file that is read before the first game is an input too", async () => {
  using lab = chain();
  lab.addNotebook("aside", [
    `import { BOTS, diceGame as trial, parseSettings } from "../lib/mod.ts";
     await lab.answer(Deno.readTextFileSync("../experiments/note.txt"));
     const params = { settings: parseSettings(""), player: BOTS.level2, measuringCap: 5 };
     await lab.play([{ trial, params, seeds: "a", count: 1 }]);`,
  ]);
  await lab.lab("run aside");
  lab.write("experiments/note.txt", "second");
  assert.equal((await lab.stale()).aside, "experiments/note.txt changed");
});
