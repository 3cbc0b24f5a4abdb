import assert from "node:assert/strict";
import { TestLab } from "../lab/testing/test_lab.ts";
import { MODEL } from "../pay/testing/sample_data.ts";

const DECISIONS = "experiments/decisions.jsonc";

function setDecision(lab: TestLab, name: string, value: unknown): void {
  lab.edit(
    DECISIONS,
    new RegExp(`(?<!// .*)"${name}": ?(\\{[^]*?\\}|[\\d.]+)`),
    `"${name}":${JSON.stringify(value)}`,
  );
}

Deno.test("score, export and the score data follow the model and the decisions", async (test) => {
  using lab = new TestLab();
  assert.match(
    (await lab.lab("score")).err,
    /no score data yet for dice\. Make it with: deno task lab run length-ridge/,
  );
  setDecision(lab, "base", 100);
  setDecision(lab, "exponent", 1);
  lab.addNotebook("length-ridge", [`await lab.data("model", ${JSON.stringify(MODEL)});`]);
  await lab.lab("run");

  await test.step("score explains each line, negative points included", async () => {
    const { out } = await lab.lab("score placement=manual mapSize=huge");
    assert.match(out, /^placement=manual +-41\.0 +×0\.50$/m);
    assert.match(out, /^mapSize=huge placement=manual +-5\.0/m);
    assert.match(out, /^Setting +57 +10\.0 rounds +easy$/m);
    const { points, expectedRounds, effort, score } = JSON.parse(
      (await lab.lab("score mapSize=huge --json")).out,
    );
    assert.deepEqual([points, Math.round(expectedRounds), effort, score], [103, 20, 2, 206]);
    assert.match((await lab.lab("score --on-points")).err, /needs a roundLimit/);
  });

  await test.step("an override shows beside the measurement, and survives a rerun", async () => {
    setDecision(lab, "overrides", { "placement=manual": { points: -20 } });
    assert.match(
      (await lab.lab("score placement=manual")).out,
      /-20\.0 .* overridden; measured -40\.0/,
    );
    assert.match((await lab.lab("check")).out, /changed results\/score-data\.json/);
    await lab.lab("run --force");
    const { points, measured } =
      JSON.parse(lab.read("results/score-data.json")).values["placement=manual"];
    assert.deepEqual([points, measured.points], [-20, -40]);
    assert.equal(JSON.parse((await lab.lab("export")).out).mods.effortAlpha, 1);
  });

  await test.step("an export of the pay says that a rule in force is not in it", async () => {
    assert.equal((await lab.lab("export --part pay")).err, "");
    lab.edit(DECISIONS, '"rule": "rounds"', '"rule": "flat"');
    assert.match((await lab.lab("export --part pay")).err, /has no pay rule "flat"/);
    lab.write("experiments/pay-rules/flat.ts", "export default () => 5;");
    assert.match(
      (await lab.lab("export")).err,
      /names the rule flat\. Export it with --part payer/,
    );
  });

  await test.step("a mistyped override gets its place and the choices", async () => {
    lab.edit(DECISIONS, '{"placement=manual"', '{"placement=manul"');
    const { code, err } = await lab.lab("score");
    assert.match(
      err,
      /decisions\.jsonc:\d+:\d+: unknown name "placement=manul"\. .* Choose from: placement=random, /,
    );
    assert.equal(code, 2);
  });
});

Deno.test("check fails when a figure leaves its limits", async () => {
  using lab = new TestLab();
  lab.addNotebook("model", [
    `await lab.figures([{ id: "slope", label: "Slope", unit: "", exact: 0.7 }]);`,
  ]);
  lab.edit(DECISIONS, '"limits": {}', '"limits": { "model": { "slope": { "least": 0.6 } } }');
  await lab.lab("run");
  assert.equal((await lab.lab("check")).code, 0);
  lab.edit(DECISIONS, '"least": 0.6 }', '"least": 0.8 }');
  const { code, out } = await lab.lab("check");
  assert.match(out, /model: Slope \(slope\) is 0\.7, below 0\.8/);
  assert.equal(code, 1);
  lab.edit(DECISIONS, '"slope"', '"slop"');
  assert.match(
    (await lab.lab("check")).err,
    /slop, which is no figure of model\. Choose from: slope/,
  );
});
