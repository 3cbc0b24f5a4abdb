import assert from "node:assert/strict";
import Papa from "papaparse";
import { RowsFile } from "../lab/rows_file.ts";
import { TestLab } from "../lab/testing/test_lab.ts";

/** Two seats walk to 6 by a die of three sides. Only a long game has a note. */
const RACE = `export default {
  settings: { rounds: [1], goal: [6, 9], label: ["@home"] },
  bots: ["walker"],
  start: ({ settings }) => ({ at: [0, 0], turn: 0, goal: settings.goal }),
  turn: ({ turn }) => ({ round: 1 + Math.floor(turn / 2), seat: turn % 2, player: 1 }),
  moves: () => ["walk"],
  apply(game) {
    game.at[game.turn % 2] += 1 + Math.floor(3 * Math.random());
    if (Math.max(...game.at) < game.goal) game.turn++;
  },
  choose: () => "walk",
  outcome: ({ at, goal }) => at[0] >= goal ? "loss" : at[1] >= goal ? "win" : undefined,
  standings: ({ at }) => at,
  facts: ({ at, turn, goal }) => ({
    ending: Math.abs(at[0] - at[1]) > 2 ? "rout" : "close",
    isEven: at[0] % 2 === 0,
    goal: goal + 1,
    capped: "never",
    ...turn >= 7 && { note: '=1+1, "Ň"\\n@x' },
  }),
};`;

function raceLab() {
  const lab = new TestLab();
  lab.write("experiments/games/race.js", RACE);
  const rowsIn = (file: string) => {
    const { data, errors } = Papa.parse(lab.read(file), {
      header: true,
      dynamicTyping: true,
      skipEmptyLines: true,
    });
    assert.deepEqual(errors, []);
    return data;
  };
  return Object.assign(lab, { rowsIn });
}

Deno.test("rows have every setting and fact, also one that comes late, and text stays text", async () => {
  using lab = raceLab();
  const { out } = await lab.lab("measure --game race --games 2000 --threads 1 --rows g.csv --json");
  const rows = lab.rowsIn("g.csv"), { wins, roundsP95 } = JSON.parse(out);
  assert.deepEqual([rows.length, rows.filter(({ outcome }) => outcome === "win").length], [
    2000,
    wins,
  ]);
  assert.equal(rows.map(({ rounds }) => rounds).sort((a, b) => a - b)[1899], roundsP95);
  const [first] = rows, noted = rows.findIndex(({ note }) => note);
  assert.deepEqual(
    [
      first.goal,
      first["fact.goal"],
      first["setting.rounds"],
      first.capped,
      first["fact.capped"],
      first.label,
    ],
    [6, 7, 1, false, "never", "'@home"],
  );
  assert.ok(noted > 0);
  assert.equal(rows[noted].note, `'=1+1, "Ň"\n@x`);
});

Deno.test("a column that only the last batch has is in every line", () => {
  using lab = raceLab();
  {
    using file = new RowsFile(`${lab.root}/late.csv`);
    file.add([{ seed: 1, player: "a" }]);
    file.add([{ seed: 2, player: "a", late: true }]);
    file.finish();
  }
  assert.deepEqual(lab.rowsIn("late.csv").map(({ late }) => late), [null, true]);
});

Deno.test("a sweep counts a word or a truth as its rows do, and refuses a word that no game gave", async () => {
  using lab = raceLab();
  const sweep = (flags) =>
    lab.lab(`sweep --game race --vary goal --games 200 --threads 1 ${flags}`);
  for (const [fact, value] of [["ending", "rout"], ["isEven", true]]) {
    const { out } = await sweep(`--measure ${fact}=${value} --rows s.csv --json`);
    const counted = [6, 9].map((goal) =>
      lab.rowsIn("s.csv").filter((row) => row.goal === goal && row[fact] === value).length / 2
    );
    assert.ok(counted.every((percent) => percent > 0 && percent < 100));
    assert.deepEqual(JSON.parse(out).rows.map(({ estimate }) => estimate.value), counted);
  }
  assert.match(
    (await sweep("--measure ending=ruot")).err,
    /Choose from: ending=(rout|close), ending=/,
  );
  const { rows } = JSON.parse((await sweep("--measure rounds-p95 --json")).out);
  const lengths = lab.rowsIn("s.csv").filter(({ goal }) => goal === 9).map(({ rounds }) => rounds);
  assert.equal(rows[1].estimate.value, lengths.sort((a, b) => a - b)[189]);
});

Deno.test("rounds are of the same games as rows, and rollouts change none of them", async () => {
  using lab = raceLab();
  const measure = (flags) => lab.lab(`measure --game race --games 20 --threads 1 ${flags}`);
  const { out } = await measure("--rows g.csv");
  assert.equal((await measure("--rows r.csv --win-chance 8")).out, out);
  for (const { seed, rounds, outcome } of lab.rowsIn("g.csv")) {
    const own = lab.rowsIn("r.csv").filter((row) => row.seed === seed), last = own.at(-1);
    assert.equal(own.length, 2 * (rounds + 1));
    assert.deepEqual([own[0].round, own[0].standing, own[0].winChance], [0, 0, null]);
    assert.equal(own[3].lead, own[3].standing - own[2].standing);
    const isWon = outcome === "win";
    assert.deepEqual([last.isPlayer, last.standing >= 6, last.winChance], [true, isWon, +isWon]);
  }
});

Deno.test("record --seed plays a row's game, also where a measurement draws the seat", async () => {
  using lab = raceLab();
  for (const words of ["fog=on", "--game lines", "--game race goal=9"]) {
    await lab.lab(`measure ${words} --games 6 --threads 1 --rows g.csv`);
    for (const { seed, rounds, outcome } of lab.rowsIn("g.csv").slice(2)) {
      const { summary } = JSON.parse((await lab.lab(`record ${words} --seed ${seed}`)).out);
      assert.deepEqual([summary.rounds, summary.outcome], [rounds, outcome], words);
    }
  }
});

Deno.test("rows replace no file of the user's, and rounds need a file", async () => {
  using lab = raceLab();
  lab.write("history.csv", "seed,player,minutes\n1,Ada,5\n");
  assert.match(
    (await lab.lab("measure --rows history.csv")).err,
    /history.csv exists, and is not a file of rows/,
  );
  assert.match(lab.read("history.csv"), /Ada/);
  assert.match((await lab.lab("measure --by-round")).err, /Add --rows/);
  assert.match((await lab.lab("measure --rows nowhere/g.csv")).err, /nowhere.g\.csv: no such file/);
});

Deno.test("rows that the user has annotated are kept, also if that happens during the games", () => {
  using lab = raceLab();
  function write(meanwhile = () => {}) {
    using file = new RowsFile(`${lab.root}/g.csv`);
    file.add([{ seed: 1, player: "a" }]);
    meanwhile();
    file.finish();
  }
  write();
  write();
  assert.throws(() => write(() => lab.edit("g.csv", "1,a", "1,b")), /so it is kept/);
  assert.throws(write, /so it is kept/);
  assert.match(lab.read("g.csv"), /1,b/);
});
