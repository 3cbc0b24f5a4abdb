import assert from "node:assert/strict";
import { join } from "node:path";
import { DECISIONS_PATH, readInput } from "../lab/project.ts";
import { TestLab } from "../lab/testing/test_lab.ts";
import { MODEL } from "../pay/testing/sample_data.ts";

const OLDEST = readInput("lib/decisions/testing/oldest.jsonc");

function labWithModel(): TestLab {
  const lab = new TestLab();
  lab.write("results/length-ridge/model.json", JSON.stringify(MODEL));
  return lab;
}

async function assertRefused(lab: TestLab, words: string, message: RegExp) {
  const { code, err } = await lab.lab(words);
  assert.match(err, message);
  assert.equal(code, 2);
}

Deno.test("older decisions open, and stay as they are", async () => {
  using lab = new TestLab();
  lab.write(DECISIONS_PATH, OLDEST);
  assert.equal((await lab.lab("measure --games 1")).code, 0);
  assert.equal(lab.read(DECISIONS_PATH), OLDEST);
});

/** `length-ridge` reads `calibration`. */
async function labWithFit(): Promise<TestLab> {
  const lab = new TestLab();
  lab.addNotebook("calibration", [
    `await lab.data("terms", { base: ${MODEL.baseLength} });`,
  ]);
  lab.addNotebook("length-ridge", [
    `const baseLength = lab.read("calibration", "terms").base;
     await lab.data("model", { ...${JSON.stringify(MODEL)}, baseLength });`,
  ], ["calibration"]);
  await lab.lab("run");
  return lab;
}

Deno.test("export", async (test) => {
  using lab = await labWithFit();

  await test.step("it writes what it would print, in the format that the file's name asks for", async () => {
    for (const format of ["json", "js", "csv"]) {
      assert.equal((await lab.lab(`export --out data.${format}`)).code, 0);
      assert.equal(lab.read(`data.${format}`), (await lab.lab(`export --format ${format}`)).out);
    }
    await assertRefused(lab, "export --format csv --out data.js", /csv, but --out names a js file/);
    await assertRefused(lab, "export --out game.dwr.json", /needs a name like score-data\.js/);
  });

  await test.step("an error of the file system is one line with the path and the cause", async () => {
    const cases = {
      "play --export deno.json/x": /^error: .*deno\.json.x: not a directory\.\n$/,
      "export --out nowhere/data.js": /^error: .*nowhere.data\.js: no such file or directory\.\n$/,
    };
    for (const [words, message] of Object.entries(cases)) await assertRefused(lab, words, message);
  });

  await test.step("it ships only what is proved current, and takes a new override at once", async () => {
    lab.edit(DECISIONS_PATH, '"overrides": {}', '"overrides": { "fog=on": { "points": 77 } }');
    assert.equal(JSON.parse((await lab.lab("export")).out).values["fog=on"].points, 77);
    assert.match((await lab.lab("list")).out, /Out of date.*\n +results\/score-data\.json/);

    for (
      const [path, from, to, reason] of [
        ["lib/dice/reinforcement.ts", "held / 2", "held / 20", /reinforcement\.ts changed/],
        ["experiments/calibration.ts", "Why?", "How?", /it needs calibration, which is out/],
        [
          "results/length-ridge/model.json",
          '"baseLength": ',
          '"baseLength": 1',
          /model\.json changed/,
        ],
        ["results/lock.json", /[^]*/, "", /lock\.json does not say/],
      ]
    ) {
      const before = lab.read(path);
      lab.edit(path, from, to);
      await assertRefused(lab, "export --part score", reason);
      lab.write(path, before);
    }

    lab.write("results/campaign/prices.json", JSON.stringify({ traits: {} }));
    await assertRefused(lab, "export", /out of date: .* Run: deno task lab run campaign/);
    assert.equal((await lab.lab("export --part score")).code, 0);
  });
});

Deno.test("an exported page replaces an earlier one, and no other file", async () => {
  using lab = labWithModel();
  lab.write("mine/assets/app.js", "mine");
  await assertRefused(lab, "play --export mine", /another site's assets\/app\.js/);
  assert.deepEqual(lab.list("mine"), ["mine/assets/app.js"]);
  assert.equal(lab.read("mine/assets/app.js"), "mine");
  await assertRefused(lab, "play --export ", /Name a folder/);

  lab.write("site/CNAME", "mine");
  lab.write("experiments/bots/Gone & away.js", "export default ({ moves }) => moves[0];");
  lab.write("experiments/pay-rules/flat.ts", "export default () => 4321;");
  lab.edit("experiments/decisions.jsonc", '"rule": "rounds"', '"rule": "flat"');
  assert.equal((await lab.lab("play --export site")).code, 0);
  assert.match(lab.read("site/assets/pay-rules.flat.js"), /4321/);
  assert.match(lab.read("site/index.html"), /Gone &amp; away.*payRule&quot;:&quot;flat/i);
  const script = lab.read("site/assets/app.js");
  assert.match(lab.list("site").join(), /bots\.gone/);
  lab.remove("experiments/bots/Gone & away.js");
  lab.write("site/assets/app.js", 'import "./chunk-OLDEROLD.js";');
  for (const name of ["chunk-OLDEROLD.js", "chunk-MINEMINE.js"]) {
    lab.write(`site/assets/${name}`, "");
  }
  assert.equal((await lab.lab("play --export site")).code, 0);
  assert.deepEqual([lab.read("site/assets/app.js"), lab.read("site/CNAME")], [script, "mine"]);
  assert.deepEqual(lab.list("site").filter((path) => /OLDER|MINE|gone/.test(path)), [
    "site/assets/chunk-MINEMINE.js",
  ]);
});

Deno.test("new writes both of its files or neither, and never through a link", async () => {
  using lab = new TestLab();
  lab.write("notebooks", "a file");
  await assertRefused(lab, "new mine", /^error: .*notebooks: .*\n$/);
  assert.ok(!lab.has("experiments/mine.ts"));
  Deno.symlinkSync("elsewhere.ts", join(lab.root, "experiments/mine.ts"));
  await assertRefused(lab, "new mine", /mine\.ts exists already/);
});
