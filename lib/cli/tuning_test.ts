import assert from "node:assert/strict";
import { TestLab } from "../lab/testing/test_lab.ts";
import { MODEL } from "../score/testing/sample_data.ts";

Deno.test("a sweep crosses two parameters on shared seeds, and draws them", async () => {
  using lab = new TestLab();
  const { out } = await lab.lab(
    "sweep opponents=1 --vary handicap=0,2 --vary alliance=none,ally --games 300 --chart sweep.svg --json",
  );
  const [plain, allied, helped] = JSON.parse(out).rows;
  assert.deepEqual([plain.values, allied.values, helped.values], [[0, "none"], [0, "ally"], [
    2,
    "none",
  ]]);
  // An alliance does nothing in a duel, so on shared seeds the very same games are played.
  assert.deepEqual(allied.difference.interval, [0, 0]);
  assert.ok(helped.difference.interval[0] > 5);
  assert.match(lab.read("sweep.svg"), /alliance=ally/);
  assert.match((await lab.lab("sweep --vary pay.perRound=4,5")).err, /cannot change the win-rate/);
});

Deno.test("tune writes a decision that meets its target, keeps the comments, and writes no other", async () => {
  using lab = new TestLab();
  lab.write("results/length-ridge/model.json", JSON.stringify(MODEL));
  const before = lab.read("experiments/decisions.jsonc");
  const words = "tune --vary pay.perRound=1..20 --measure pay-per-hour --write --json --target";

  const beyond = await lab.lab(`${words} 5000..6000`);
  assert.deepEqual([beyond.code, JSON.parse(beyond.out).status], [1, "out of range"]);
  assert.equal(lab.read("experiments/decisions.jsonc"), before);

  const { status, value, estimate } = JSON.parse((await lab.lab(`${words} 350..450`)).out);
  assert.ok(status === "met" && estimate.value >= 350 && estimate.value <= 450);
  assert.equal(
    lab.read("experiments/decisions.jsonc"),
    before.replace(/"perRound": [\d.]+/, `"perRound": ${value}`),
  );
});
