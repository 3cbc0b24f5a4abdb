import assert from "node:assert/strict";
import { TestLab } from "../lab/testing/test_lab.ts";
import { MODEL } from "../pay/testing/sample_data.ts";

const DECISIONS = "experiments/decisions.jsonc";

/** Its odds are even. Fog halves them and doubles the length, and each opponent halves them too. */
function addKnownGame(lab: TestLab, settings = "{ fog: [false, true], opponents: [1, 2] }") {
  lab.write(
    "experiments/games/known.js",
    `export default { settings: ${settings}, bots: ["calm", "wild"],
      play({ settings: { fog, opponents = 1 } }) {
        const odds = (fog ? 0.5 : 1) / 2 ** (opponents - 1);
        return { outcome: Math.random() < odds / (1 + odds) ? "win" : "loss", rounds: fog ? 20 : 10 };
      } };`,
  );
}

async function json(lab: TestLab, words: string) {
  const { out, err, code } = await lab.lab(words);
  assert.equal(code, 0, err);
  return JSON.parse(out);
}

const near = (found, wanted, error) => assert.ok(Math.abs(found - wanted) < error, `${found}`);

Deno.test("a game that is not the subject is priced when that is needed, and only then", async () => {
  using lab = new TestLab();
  addKnownGame(lab);
  assert.equal((await json(lab, "pay --game known --rounds 10 --json")).multiplier, 0.6);
  assert.deepEqual(lab.list(".lab/cache"), []);
  const hour = "--games 50 --threads 1 --json --measure";
  const { rows } = await json(lab, `sweep --game known --vary opponents ${hour} pay-per-hour`);
  assert.ok(rows[0].estimate.value > 0);

  const usual = await json(lab, "score --game known --json");
  const foggy = await json(lab, "score --game known fog=true --json");
  near(foggy.points - usual.points, 8 * Math.LN2, 2.5);
  near(foggy.expectedRounds, 20, 0.2);
  near(foggy.effort, 2 ** 0.6, 0.01);
  assert.equal((await json(lab, "pay --game known fog=true --rounds 10 --json")).cap, 30);
  for (const measure of ["pay-per-hour", "score-per-hour"]) {
    const { rows } = await json(lab, `sweep --game known --vary fog ${hour} ${measure}`);
    assert.ok(rows[1].estimate.value > 0);
  }
  assert.match((await lab.lab("export --game known")).err, /set subject\.game to "known"/);

  addKnownGame(lab, "{ fog: [false] }");
  assert.equal((await json(lab, "score --game known --json")).points, usual.points);
});

Deno.test("another subject", async (test) => {
  using lab = new TestLab();
  addKnownGame(lab);
  lab.edit(DECISIONS, '"game": "dice"', '"game": "known"');
  const fit = async (model) => {
    lab.addNotebook("length-ridge", [`await lab.data("model", ${JSON.stringify(model)});`]);
    const { code, err } = await lab.lab("run");
    assert.equal(code, 0, err);
  };

  await test.step("never takes the model of dice", async () => {
    await fit(MODEL);
    assert.match((await lab.lab("score")).err, /no score data yet for known/);
    assert.match((await lab.lab("export")).err, /no score data yet for known/);
  });

  await test.step("ships its own score data, with a scorer that agrees with the lab", async () => {
    const value = (points, length) => ({ points, length, measured: { points, length } });
    lab.edit(DECISIONS, '"overrides": {}', '"overrides": { "opponents=2": { "points": 7 } }');
    lab.edit(DECISIONS, 'maxDice=16"', 'maxDice=16 Fog=True"');
    await fit({
      game: "known",
      scale: MODEL.scale,
      freeGame: { defaults: "fog=true", bots: ["level2"] },
      baseLength: Math.log(20),
      values: {
        "fog=false": value(-5, -Math.LN2),
        "fog=true": value(0, 0),
        "opponents=1": value(0, 0),
        "opponents=2": value(5, 0),
      },
      pairs: { "fog=false opponents=2": { points: 2, length: 0.1 } },
    });
    const { game, values } = JSON.parse(lab.read("results/score-data.json"));
    assert.deepEqual(
      [game, values["fog=false"].default, values["fog=true"].freeGame],
      ["known", true, true],
    );
    const script = async (part) => (await lab.lab(`export --part ${part} --format script`)).out;
    const scoreWin = new Function(
      `${await script("score")} ${await script("scorer")}
      return (settings, win) => audamirScoreWin(audamirScore, settings, win);`,
    )();
    const { points, score } = await json(lab, "score opponents=2 --rounds 9 --json");
    assert.deepEqual([points, score], [
      94 - 5 + 7 + 2,
      scoreWin({ opponents: 2 }, { rounds: 9 }).score,
    ]);
    for (const { settings, win, expected } of await json(lab, "export --part cases")) {
      assert.equal(scoreWin(settings, win).score, expected.score);
    }
    assert.equal((await json(lab, "export --part pay")).game, "known");
  });

  await test.step("has the decisions checked against its own settings and bots", async () => {
    const sound = lab.read(DECISIONS);
    const cases = [
      ['"opponents=2":', '"fog=on":', /unknown name "fog=on"\. .* fog=false, fog=true/],
      ["Fog=True", "fog=ture", /freeGame\.defaults\. Bad value "ture" for fog/],
      ['["level2"]', '["clam"]', /freeGame\.bots\.0\. Choose a bot of known: calm, wild/],
      ['"standIn": "level2"', '"standIn": "mild"', /standIn\. Choose a bot of known/],
    ];
    for (const [from, to, message] of cases) {
      lab.write(DECISIONS, sound.replace(from, to));
      const { err } = await lab.lab("export");
      assert.match(err, /decisions\.jsonc:\d+:\d+: /);
      assert.match(err, message);
    }
  });

  await test.step("leaves dice playable under decisions that name only the subject's bots", async () => {
    lab.edit(DECISIONS, '"standIn": "mild"', '"standIn": "wild"');
    lab.edit(DECISIONS, '["level2"]', '["wild"]');
    const words = "--game dice --free-game --games 10 --threads 1 --json";
    const { player, settings } = await json(lab, `measure ${words}`);
    assert.deepEqual([player, settings.mapSize, settings.fog], ["level2", "large", "off"]);
    assert.equal((await json(lab, "pay --game dice --players 4 --rounds 9 --json")).xp, 75);
  });
});
