import assert from "node:assert/strict";
import { TestLab } from "../lab/testing/test_lab.ts";

Deno.test("pay explains a payment, and a bot's record pays nothing", async () => {
  using lab = new TestLab();
  const words = "pay --players 4 --rounds 12 --ai-turns 5";
  const { xp, class: kind, full } = JSON.parse((await lab.lab(`${words} --json`)).out);
  assert.deepEqual([kind, xp], ["P", Math.round(full * 12 / 17)]);
  assert.match((await lab.lab(words)).out, /Autopilot +71% +the bot played 5 of 17 turns/);
  lab.write("game.json", (await lab.lab("record --seed 1")).out);
  assert.equal(JSON.parse((await lab.lab("pay --record game.json --json")).out).xp, 0);
  assert.equal((await lab.lab("pay --players 4")).code, 2);
});

Deno.test("time-model fits a history, names what it leaves out, and refuses too few games", async () => {
  using lab = new TestLab();
  const rows = [4, 8, 12, 16, 20].map((rounds) =>
    `${rounds};${`${1 + rounds * 0.375}`.replace(".", ",")}\n`
  );
  lab.write("all.csv", `rounds;minutes\n${rows.join("")}`);
  lab.write("few.csv", `rounds;minutes\n${rows[0]}`);
  lab.write("bot.json", (await lab.lab("record")).out);
  const { out, err } = await lab.lab("time-model all.csv all.csv bot.json --json");
  const { games, intercept, slope, r2 } = JSON.parse(out);
  assert.deepEqual([games, intercept, slope, r2], [5, 1, 0.375, 1]);
  assert.match(err, /Left out all\.csv: it repeats all\.csv[^]*bot\.json: a bot played/);
  const few = await lab.lab("time-model few.csv");
  assert.deepEqual([few.code, few.out], [2, ""]);
  assert.match(few.err, /too few games to fit/);
});
