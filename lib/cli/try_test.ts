import assert from "node:assert/strict";
import { TestLab } from "../lab/testing/test_lab.ts";

const DECISIONS = "experiments/decisions.jsonc", FRONT = "results/README.md";

/** A cell that makes a claim. Its fields may use `pay`. */
const claim = (fields: string) =>
  `await lab.finding({ group: "price", restsOn: "rules", chart: "c", ...${fields} });`;

const OPENING = `const { pay } = lab.decisions;
  await lab.chart("c", { title: "C", svg: '<svg xmlns="http://www.w3.org/2000/svg"></svg>' });`;

/**
 * 1 is a farm, whose remedy of fewer XP a round harms what `hours` measures from its data. 2 is a
 * price with a harmless remedy. 3 is a farm on our choices, with none.
 */
async function labWithFindings(): Promise<TestLab> {
  const lab = new TestLab();
  lab.addNotebook("farm", [
    OPENING,
    lab.addTrial("return seed % 2;", 20),
    `await lab.data("rate", { xp: pay.perRound });
     await lab.answer("A round pays " + pay.perRound + " XP.");`,
    claim(`{ id: "rounds", group: "farm", title: "Rounds pay " + pay.perRound + ".",
      factor: pay.perRound / 2, remedy: { text: "Pay less.", edits: { "pay.perRound": 2 } } }`),
  ]);
  lab.addNotebook("hours", [
    OPENING,
    `const { xp } = lab.read("farm", "rate");
     if (xp === 7) await new Promise(() => {});
     await lab.figures([{ id: "hours", label: "Hours", unit: "h", exact: 50 / xp }]);`,
    claim(`{ id: "slow", title: "It takes " + 50 / xp + " hours.", factor: 5 / xp }`),
  ], ["farm"]);
  lab.addNotebook("cap", [
    OPENING,
    `import { copyWith } from "../lib/decisions/copy.ts";
     const copy = copyWith(pay, { baseRounds: 0 });`,
    `const margin = 1 / pay.startChance.rollouts, value = copy.capFactor;`,
    claim(`{ id: "cap", title: "The cap is " + value + ".", profiles: ["good"],
      factor: { value, interval: [value - margin, value + margin] },
      remedy: { text: "Lower it.", edits: { "pay.capFactor": 1 } } }`),
    claim(`{ id: "guess", restsOn: "choices", title: "A guess.", factor: 9 }`),
  ]);
  lab.edit(DECISIONS, '"limits": {}', '"limits": { "hours": { "hours": { "most": 20 } } }');
  lab.write("README.md", "Mine\n\n<!-- findings -->\n<!-- end of findings -->\n\nMine too\n");
  const { code, err } = await lab.lab("run --threads 1");
  assert.equal(code, 0, err);
  return lab;
}

const filesOf = (lab: TestLab) => [lab.snapshot(), lab.read(DECISIONS), lab.read("README.md")];
const ranIn = (err: string) => err.match(/^[\w-]+(?=: \d+ trials)/gm) ?? [];

Deno.test("lab try", async (test) => {
  using lab = await labWithFindings();
  const standing = filesOf(lab);
  async function tried(words: string) {
    const { code, out, err } = await lab.lab(`try ${words} --threads 1`);
    assert.equal(code, 0, err);
    return { out, err };
  }

  await test.step("the front page groups the findings, and the README quotes it", () => {
    const page = lab.read(FRONT);
    assert.match(page, /## Farms[^]*\[1\].*Rounds pay 5\. \| 2\.5× \| anyone[^]*## Unfair prices/);
    assert.match(page, /\[2\].*The cap.*\| good \|.*\n.*\[3\].*choices of ours \| None known/);
    assert.match(page, /All remedies together[^]*pay.capFactor=1\n\n.* is not known[^]*try all/);
    assert.doesNotMatch(page, /It takes/);
    assert.match(
      lab.read("README.md"),
      /^Mine\n[^]*Rounds pay 5.*\n.*The cap.*\n\n.*\n\nMine too\n$/,
    );
  });

  await test.step("a rule or a subject that does not exist is not kept", async () => {
    for (const word of ["pay.rule=fiar", "subject.game=pgi"]) {
      const { code, err } = await lab.lab(`try ${word} --only cap, --write --threads 1`);
      assert.match(err, /"(fiar|pgi)"\. Choose from/);
      assert.equal(code, 2);
    }
    assert.deepEqual(filesOf(lab), standing);
  });

  await test.step("a remedy that harms something else says so first", async () => {
    const { out, err } = await tried("1");
    assert.match(out, /would do\n\nFinding 1 is fixed\. 1 other finding came\. 1 limit broke\./);
    assert.match(
      out,
      /^[^#]*## [^#]*### Findings[^#]*hours\/slow \| came[^#]*25 hours[^#]*### Limits/,
    );
    assert.deepEqual(ranIn(err), ["farm", "hours"]);
    assert.match(
      err,
      /0 trials played, 20 from the cache.*\n +farm: A round pays 2 XP[^]*^hours:/m,
    );
  });

  await test.step("an interval that merely widens removes no finding", async () => {
    const { findings } = JSON.parse((await tried("pay.startChance.rollouts=2 --json")).out);
    assert.deepEqual(
      findings.map(({ finding, change }) => [finding, change]),
      [["cap/cap", "became uncertain"]],
    );
    const { out } = await tried("cap/cap pay.capFactor=2");
    assert.match(out, /Finding 2 is still present[^]*got worse/);
  });

  await test.step("--only names what it left out, and --quick compares like with like", async () => {
    const { out, err } = await tried("pay.perRound=6 --only farm");
    assert.deepEqual(ranIn(err), ["farm"]);
    assert.match(out, /incomplete[^]*hours \| --only left it out/);
    const quick = await tried("pay.perRound=4 --quick --html try.html");
    assert.deepEqual(ranIn(quick.err), ["farm", "hours", "farm", "hours"]);
    assert.match(lab.read("try.html"), /proves little.*got better/s);
  });

  await test.step("a decision that no notebook reads runs none", async () => {
    const { out, err } = await tried('score.overrides={"fog=on":{"points":3}}');
    assert.deepEqual(ranIn(err), []);
    assert.match(out, /Decisions changed, but no result did[^]*fog=on\.points \| – \| 3/);
  });

  await test.step("bad input gets one message", async () => {
    const cases = [
      ["pay.perRund=6", /unknown name pay.perRund\. Choose from: perRound/],
      ["pay.perRound=0,7", /bad value for pay.perRound/],
      ["pay.perRound=null", /pay.perRound is missing/],
      ["pay.perRound.x=1", /pay.perRound is one value/],
      ["score.achievements.x=1", /list score.achievements has no place x/],
      ["=1", /unknown name/],
      ["pay.perRound=5", /would change nothing/],
      ["pay.perRound=6 pay.perRound=7", /given twice, as 6 and as 7/],
      ["pay.perRound", /no finding.*NAME=VALUE.* 1 \(farm\/rounds\)/],
      ["4", /no finding/],
      ["3", /no remedy/],
      ["1 --only nothing", /Unknown experiment/],
      ["1 --quick --write", /cannot be used with/],
      ["1 --save", /try all --save/],
    ] as const;
    for (const [words, message] of cases) {
      const { code, err } = await lab.lab(`try ${words}`);
      assert.match(err, message);
      assert.equal(code, 2, words);
    }
  });

  await test.step("no file has changed, nor does one when a tryout is killed", async () => {
    const child = lab.spawn("try", "pay.perRound=7", "--write", "--threads", "1");
    // Its first line comes when one notebook has ended, and at 7 XP the other never does.
    const reader = child.stderr.getReader();
    await reader.read();
    child.kill("SIGKILL");
    await Promise.all([child.status, reader.cancel(), child.stdout.cancel()]);
    assert.deepEqual(filesOf(lab), standing);
  });

  await test.step("the front page says what the package left, while that holds", async () => {
    const LEFT =
      /2 of the 3 findings went.*\n\n.*new finding.*25 hours.*\n.*\[3\].*\n.*broken limit/;
    assert.deepEqual(ranIn((await tried("all --save")).err), ["cap"]);
    assert.match(lab.read(FRONT), LEFT);
    assert.equal(lab.read(DECISIONS), standing[1]);
    assert.equal((await lab.lab("check --threads 1")).code, 0);

    const edits = [[DECISIONS, '"hints": 0.8', '"hints": 0.7'], [
      "experiments/cap.ts",
      "measure() {}",
      "measure() { }",
    ]];
    for (const [path, from, to] of edits) {
      lab.edit(path, from, to);
      await lab.lab("run --threads 1");
      assert.match(lab.read(FRONT), /would remain is not known/, path);
      lab.edit(path, to, from);
      await lab.lab("run --threads 1");
      assert.match(lab.read(FRONT), LEFT, path);
    }
  });

  await test.step("an earlier tryout is not reused once the code has changed", async () => {
    lab.edit("experiments/my_trial.ts", "% 2", "% 3");
    const { out, err } = await tried("1");
    assert.deepEqual(ranIn(err), ["farm"]);
    assert.match(out, /incomplete[^]*my\\_trial.ts changed/);
    assert.match((await lab.lab("try all --save")).err, /up to date/);
  });

  await test.step("--write keeps the change and its results, and runs nothing again", async () => {
    assert.deepEqual(ranIn((await tried("1 --write")).err), []);
    assert.equal(lab.read(DECISIONS), `${standing[1]}`.replace('"perRound": 5', '"perRound": 2'));
    assert.doesNotMatch(lab.read(FRONT) + lab.read("README.md"), /Rounds pay/);
    const { out, err } = await lab.lab("run --threads 1");
    assert.deepEqual(ranIn(err), []);
    assert.match(out, /Nothing changed/);
    assert.match((await lab.lab("check --threads 1")).out, /results are up to date/);
  });
});

Deno.test("a notebook's mistake in a finding stops the run, and an older call works", async () => {
  using lab = new TestLab();
  async function run(...cells: string[]) {
    lab.addNotebook("a", [OPENING, ...cells]);
    return (await lab.lab("run --threads 1")).err;
  }
  const found = `id: "x", title: "T.", factor: 2`;
  assert.match(await run(claim(`{ ${found} }`), claim(`{ ${found} }`)), /Give each its own/);
  assert.match(
    await run(claim(`{ ${found}, remedy: { text: "", edits: { "pay.none": 1 } } }`)),
    /a\.ipynb, cell 3: .*unknown name pay.none/,
  );
  await run(
    claim(`{ ${found}, remedy: { text: "Pay 5.", edits: { "pay.perRound": 5 } } }`),
    `await lab.finding({ title: "Old.", factor: 3, chart: "c", edit: "pay.perRound",
      remedy: "lower it.", command: "hunt" });`,
  );
  assert.match(
    lab.read(FRONT),
    /No remedy is known.* in force[^]*\*\*Old\.[^]*Edit `pay.perRound`: lower it[^]*lab hunt/,
  );
});
