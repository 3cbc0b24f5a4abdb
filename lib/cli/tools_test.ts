import assert from "node:assert/strict";
import { basename } from "node:path";
import { GAMES } from "../games.ts";
import { filesUnder, readInput } from "../lab/project.ts";
import { TestLab } from "../lab/testing/test_lab.ts";
import { MODEL } from "../pay/testing/sample_data.ts";

function fullLab(): TestLab {
  const lab = new TestLab();
  for (const path of ["experiments/boards", "experiments/missions"].flatMap(filesUnder)) {
    lab.write(path, readInput(path));
  }
  lab.write("results/length-ridge/model.json", JSON.stringify(MODEL));
  // A hunt measures its yardstick first, and the expert's games are slow.
  lab.edit(
    "experiments/decisions.jsonc",
    /"bots": \{[^}]*"expert"[^}]*\}/g,
    '"bots": { "level3": 1 }',
  );
  lab.edit("experiments/decisions.jsonc", /"sample": 1\b/, '"sample": 0.05');
  return lab;
}

async function jsonOf(lab: TestLab, words: string) {
  const { code, out, err } = await lab.lab(`${words} --json`);
  assert.equal(code, 0, `${words}: ${err}`);
  return JSON.parse(out);
}

/** For each game: quick settings, a parameter that makes it ever harder or easier, and a decision on its pay. */
const CASES: Record<string, { words: string; vary: string; rate: string; paidGames?: number }> = {
  dice: {
    words: "opponents=1 mapSize=small",
    vary: "handicap=-4,4",
    rate: "pay.perRound",
    // The pay of a free game has a heavy tail, so it takes many more games to know.
    paidGames: 512,
  },
  colony: {
    words: "board=ataxx level=1",
    vary: "colony.levels.level1.miss=0,1",
    rate: "pay.board.perMove",
  },
  lines: {
    words: "variant=four width=5 height=4 level=1",
    vary: "level=1,2",
    rate: "pay.board.perMove",
  },
  campaign: {
    words: "mission=3 threat=1 loot=2",
    vary: "pressure=0,6",
    rate: "campaign.payPerThreat.xp",
  },
};

type Check = (
  run: (tool: string) => ReturnType<typeof jsonOf>,
  own: (typeof CASES)[string],
) => Promise<void>;

/** `GAME` stands for the game and its settings, and `RECORD` for a record of it. */
const TOOLS: Record<string, Check> = {
  async measure(run) {
    const { games, wins, interval: [low, high] } = await run("measure GAME --games 40 --threads 1");
    assert.ok(games === 40 && wins > 0 && low < high);
  },
  async sweep(run, { vary, rate }) {
    const { rows } = await run(`sweep GAME --vary ${vary} --games 40 --threads 1`);
    assert.notEqual(rows[1].difference.value, 0);
    const paid = await run(
      `sweep GAME --vary ${rate}=1,2 --measure pay-per-hour --games 40 --threads 1`,
    );
    assert.ok(paid.rows[1].difference.interval[0] > 0);
  },
  async tune(run, { rate, paidGames = 64 }) {
    const words = `GAME --measure pay-per-hour --games ${paidGames} --threads 1 --vary ${rate}`;
    const hour = (await run(`sweep ${words}=20`)).rows[0].estimate.value;
    const { status, value } = await run(
      `tune ${words}=6,20,200 --target ${Math.round(hour / 2)}..${Math.round(2 * hour)}`,
    );
    assert.deepEqual([status, value], ["met", 20]);
  },
  async hunt(run) {
    const { finds } = await run("hunt GAME --finds 0 --steps 0 --train 0 --games 16 --threads 1");
    const { record, recordXp, hour } = finds[0];
    assert.ok(recordXp > 0 && hour.value > 0);
    assert.equal((await run(`pay --record .lab/hunt/${basename(record)}`)).xp, recordXp);
  },
  async "record and replay"(run) {
    const { verified, outcome } = await run("replay RECORD");
    assert.ok(verified && outcome);
  },
  async analyze(run) {
    const { chances, turningPoints, hasDice, luck } = await run("analyze RECORD --threads 1");
    assert.equal(chances.length, (await run("replay RECORD")).rounds);
    assert.ok(new Set(chances.map(({ chance }) => chance)).size > 1);
    assert.ok(turningPoints.every(({ text, change }) => text && Math.abs(change) >= 0.1));
    assert.equal(luck !== 0, hasDice);
  },
  async music(run) {
    const { bars, notes } = await run("music RECORD --out game.mid"),
      { rounds } = await run("replay RECORD");
    assert.ok(bars === rounds + 1 && notes > rounds);
  },
  async pay(run) {
    assert.equal((await run("pay --record RECORD")).xp, 0);
    const { xp, full, class: kind } = await run("pay GAME --rounds 20 --ai-turns 20");
    assert.deepEqual([kind, xp, full > 0], ["P", Math.round(full / 2), true]);
  },
};

Deno.test("every tool works on every game", async (test) => {
  using lab = fullLab();
  for (const { name } of GAMES) {
    const game = `--game ${name} ${CASES[name].words}`, record = `${name}.dwr.json`;
    await lab.lab(`record ${game} --out ${record}`);
    const run = (tool: string) => jsonOf(lab, tool.replace("GAME", game).replace("RECORD", record));
    for (const [tool, check] of Object.entries(TOOLS)) {
      await test.step(`${tool} on ${name}`, () => check(run, CASES[name]));
    }
  }
});

Deno.test("a value outside the table is played and replayed, and has no price", async () => {
  using lab = fullLab();
  const words = "maxDice=20 roundLimit=25 handicap=3";
  assert.equal((await jsonOf(lab, `measure ${words} --games 20`)).settings.maxDice, 20);
  await lab.lab(`record ${words} --out game.json`);
  assert.equal((await jsonOf(lab, "replay game.json")).verified, true);
  for (const command of [`score ${words}`, "pay --record game.json", "replay game.json"]) {
    assert.match((await lab.lab(command)).err, /no price for handicap=3/);
  }
});

Deno.test("a measurement offers a capped game as a record, and counts a repeated game once", async () => {
  using lab = fullLab();
  lab.edit("experiments/decisions.jsonc", '"measuringCap": 400', '"measuringCap": 25');
  const { capped, cappedRecord } = await jsonOf(lab, "measure --games 100");
  assert.ok(capped > 0 && capped < 50);
  assert.match(
    (await lab.lab(cappedRecord.replace("deno task lab ", ""))).err,
    /reached the measuring cap of 25/,
  );

  const { independent, interval } = await jsonOf(
    lab,
    "measure --game lines variant=three --games 1000",
  );
  assert.ok(independent < 100 && interval[1] > 0.03);
});

Deno.test("the version is the package's, and an option takes one value", async () => {
  using lab = new TestLab();
  assert.equal(
    (await lab.lab("--version")).out.trim(),
    JSON.parse(readInput("package.json")).version,
  );
  for (const option of ["--games 10 --games 20", "--game dice --game lines"]) {
    const { code, err } = await lab.lab(`measure ${option}`);
    assert.deepEqual([code, /is given twice/.test(err)], [2, true]);
  }
});
