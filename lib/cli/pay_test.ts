import assert from "node:assert/strict";
import { CAMPAIGN, missionStart } from "../campaign/engine.ts";
import { missionText } from "../campaign/testing/fixtures.ts";
import { DICE } from "../dice/engine.ts";
import { PERSON } from "../game/record.ts";
import { makeRecord } from "../game/record_text.ts";
import { Recording } from "../game/recording.ts";
import { lineupOf } from "../game/seating.ts";
import { readInput } from "../lab/project.ts";
import { TestLab } from "../lab/testing/test_lab.ts";
import { RULES_FOLDER } from "../pay/rule.ts";
import findTrial from "../tools/hunt/find_trial.ts";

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

Deno.test("a described win has no attacks to pay for until they are given", async () => {
  using lab = new TestLab();
  lab.write("experiments/pay-rules/each.ts", "export default (game) => 2 * game.attacks;");
  const pay = (words) => lab.lab(`pay --rounds 9 --rule each --json ${words}`.trim());
  assert.match((await pay("")).err, /give --attacks/);
  assert.equal(JSON.parse((await pay("--attacks 40")).out).xp, 80);
  assert.equal(JSON.parse((await pay("--game lines")).out).xp, 0);
});

Deno.test("a strategy's turns are paid as the player's, but never timed as a person's", async () => {
  using lab = new TestLab();
  const played = { setup: "", lineup: lineupOf("level2") };
  const recordOn = findTrial.prepare({ played, autopilot: "level3", handOverAfter: 3 }, {
    engine: DICE,
  });
  const record = Array.from({ length: 20 }, (_, seed) => recordOn(seed))
    .find(({ summary }) => summary.outcome === "win")!;
  lab.write("find.json", makeRecord(record));
  const { playerTurns, botTurns, xp } = JSON.parse(
    (await lab.lab("pay --record find.json --json")).out,
  );
  assert.deepEqual([playerTurns, botTurns], [3, record.hands[1].turns]);
  assert.ok(xp > 0);
  assert.match((await lab.lab("time-model find.json")).err, /find\.json: a bot played/);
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
  assert.match(err, /Left out bot\.json: a bot played/);
  const few = await lab.lab("time-model few.csv");
  assert.deepEqual([few.code, few.out], [2, ""]);
  assert.match(few.err, /too few games to fit/);
});

Deno.test("a mission's record pays from its own table, raised by Threat", async () => {
  using lab = new TestLab();
  const start = missionStart(missionText("A8 B1"), { bonuses: {}, threat: 1, traits: [] }, 1);
  const won = new Recording(CAMPAIGN, start, PERSON);
  won.decide("a0-1");
  lab.write("won.json", makeRecord(won.toRecord()));
  const { xp, gold } = JSON.parse((await lab.lab("pay --record won.json --json")).out);
  assert.deepEqual([xp, gold], [11, 64]);
  assert.match((await lab.lab("replay won.json")).out, /Mission +Test[^]*11 XP and 64 gold dice/);
});

Deno.test("the pay rules of earlier releases still load, and pay as they did", async () => {
  using lab = new TestLab();
  const model = "results/length-ridge/model.json";
  lab.write(model, readInput(model));
  const paid = {};
  for (const name of ["old-score", "rounds-uncapped", "stand-ins", "rounds"]) {
    const stored = `lib/pay/testing/released_rules/${name}.txt`;
    if (name !== "rounds") lab.write(`${RULES_FOLDER}/${name}.ts`, readInput(stored));
    const { out, err } = await lab.lab(`pay placement=manual --rounds 90 --rule ${name} --json`);
    assert.equal(err, "");
    paid[name] = JSON.parse(out);
  }
  const { xp, multiplier } = paid.rounds;
  assert.equal(paid["rounds-uncapped"].xp, Math.round(5 * (90 + 6) * multiplier));
  assert.ok(paid["stand-ins"].xp < xp && paid["old-score"].xp > 0);
});

Deno.test("a copy of the designer's rule pays the same, and an edit with a reason shows", async () => {
  using lab = new TestLab();
  const model = "results/length-ridge/model.json";
  lab.write(model, readInput(model));
  await lab.lab("new mine --rule");
  for (
    const words of [
      "--players 3 --rounds 40",
      "--rounds 12 --ai-turns 5 --on-points",
      "--rounds 12 --ai-turns 2",
      "handicap=1 --rounds 9",
      "--game lines --rounds 30",
    ]
  ) {
    const { xp, byRule } = JSON.parse((await lab.lab(`pay ${words} --rule mine --json`)).out);
    assert.ok(xp > 0 && byRule === undefined, words);
  }
  assert.match((await lab.lab("new mine --rule")).err, /There is a pay rule mine already/);
  lab.edit(
    `${RULES_FOLDER}/mine.ts`,
    /return roundHalfUp.*/,
    'return { xp: 7, coins: 3, reason: "Thrift." };',
  );
  assert.match(
    (await lab.lab("pay --rounds 9 --rule mine")).out,
    /XP +7 [^]*Coins +3[^]*says: Thrift\./,
  );
});
