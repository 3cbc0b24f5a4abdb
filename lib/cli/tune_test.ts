import assert from "node:assert/strict";
import { parseDecisions } from "../decisions/parse.ts";
import { DECISIONS_PATH, readInput } from "../lab/project.ts";
import { TestLab } from "../lab/testing/test_lab.ts";
import { MODEL } from "../pay/testing/sample_data.ts";

Deno.test("tune writes a decision that meets its target, keeps the comments, and writes no other", async () => {
  using lab = new TestLab();
  lab.write("results/length-ridge/model.json", JSON.stringify(MODEL));
  const before = lab.read("experiments/decisions.jsonc");
  const words = "tune --vary pay.perRound=1..20 --measure pay-per-hour --write --json --target";

  const beyond = await lab.lab(`${words} 5000..6000`);
  assert.deepEqual([beyond.code, JSON.parse(beyond.out).status], [1, "out of range"]);
  const kept = await lab.lab(`${words} 100..300`);
  assert.deepEqual([kept.code, JSON.parse(kept.out).status], [0, "kept"]);
  const unclear = await lab.lab(`${words} 250..350 --games 32 --seed 2`);
  assert.deepEqual([unclear.code, JSON.parse(unclear.out).status], [1, "unclear"]);
  assert.equal(lab.read("experiments/decisions.jsonc"), before);

  const { status, value, estimate } = JSON.parse((await lab.lab(`${words} 350..450`)).out);
  assert.ok(status === "met" && estimate.value >= 350 && estimate.value <= 450);
  assert.equal(
    lab.read("experiments/decisions.jsonc"),
    before.replace(/"perRound": [\d.]+/, `"perRound": ${value}`),
  );
});

Deno.test("tune writes a level of Colony into an older file that lacked the section", async () => {
  using lab = new TestLab();
  lab.write("experiments/boards/hex58.txt", readInput("experiments/boards/hex58.txt"));
  lab.write(DECISIONS_PATH, readInput("lib/decisions/testing/oldest.jsonc"));
  const { out } = await lab.lab(
    "tune --vary colony.levels.level1.slip=0..1 --target 15..35 --threads 1 --write --json",
  );
  const { colony } = parseDecisions(lab.read(DECISIONS_PATH), DECISIONS_PATH);
  assert.equal(colony.levels.level1.slip, JSON.parse(out).value);
  assert.ok(JSON.parse(out).status === "met" && colony.levels.level1.slip < 0.4);
});
