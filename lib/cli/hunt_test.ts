import assert from "node:assert/strict";
import { basename } from "node:path";
import { filesUnder, readInput } from "../lab/project.ts";
import { TestLab } from "../lab/testing/test_lab.ts";

Deno.test("a designer's game gets every trick, and records that earn what the hunt says", async () => {
  using lab = new TestLab();
  for (const path of filesUnder("experiments/games")) lab.write(path, readInput(path));
  lab.write(
    "experiments/pay-rules/rolls.ts",
    `export default (game) => game.outcome === "win" ? game.attacks : 0;`,
  );
  lab.edit("experiments/decisions.jsonc", '"rule": "rounds"', '"rule": "rolls"');
  async function run(words) {
    const { code, out, err } = await lab.lab(`${words} --json`);
    assert.equal(code, 0, err);
    return JSON.parse(out);
  }
  const { finds } = await run("hunt --game pig --finds 0 --steps 0 --train 100 --games 64");
  const byScope = Object.fromEntries(finds.map((find) => [find.scope, find]));
  assert.ok(byScope["losing fast"] && byScope.idling);
  const hiding = byScope["hiding losses"];
  assert.ok(hiding.shownWinRate.value > hiding.winRate.interval[1], hiding.words);
  for (const { record, recordXp } of [byScope.trained, byScope["handing back"], hiding]) {
    assert.ok(recordXp > 0);
    assert.equal((await run(`pay --record .lab/hunt/${basename(record)}`)).xp, recordXp);
  }
});

Deno.test("a game without steps has no hunt, and only the notebooks' games are saved", async () => {
  using lab = new TestLab();
  lab.write(
    "experiments/games/coin.js",
    `export default { settings: {}, bots: ["any"], play: () => ({ outcome: "win", rounds: 1 }) };`,
  );
  assert.match((await lab.lab("hunt --game coin")).err, /would need start, turn, moves/);
  assert.match((await lab.lab("hunt --save --game coin")).err, /Make coin the subject/);
});
