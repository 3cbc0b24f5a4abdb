import assert from "node:assert/strict";
import { recordBotGame } from "../dice/bot_game.ts";
import { BOTS } from "../dice/bots/bot.ts";
import diceGame from "../dice/dice_trial.ts";
import { DICE } from "../dice/engine.ts";
import { settingsWith } from "../dice/settings.ts";
import { makeLink } from "../game/record_text.ts";
import { asPersons, playRandomly } from "../game/testing/random_games.ts";
import { GAMES } from "../games.ts";
import { filesUnder, inLab } from "../lab/project.ts";
import { readModel } from "../lab/results/score_data.ts";
import { TestLab } from "../lab/testing/test_lab.ts";

const FOLDER = "experiments/playtests";

/** The fit is this lab's, handed on by a notebook that plays nothing. */
function labWithNotebook(): TestLab {
  const lab = new TestLab();
  for (
    const path of [
      "experiments/playtests.ts",
      ...filesUnder("experiments/support"),
      "notebooks/playtests.ipynb",
    ]
  ) {
    lab.write(path, Deno.readTextFileSync(inLab(path)));
  }
  lab.write("model.json", JSON.stringify(readModel()));
  lab.addNotebook("length-ridge", [
    `await lab.answer("As fitted.");
    await lab.data("model", JSON.parse(Deno.readTextFileSync(${
      JSON.stringify(`${lab.root}/model.json`)
    })));`,
  ]);
  return lab;
}

Deno.test("playtests add files each good game once, and names the bad ones", async () => {
  using lab = new TestLab();
  const [first, second, third] = [1, 2, 3].map((seed) => ({
    ...recordBotGame({ opponents: 1 }, { seed }),
    playId: `${seed}`,
  }));
  const link = makeLink(asPersons(first), "https://example.org/");
  const timed = asPersons(first, { tester: "../A", secondsATurn: 9 });
  const outdated = { ...asPersons(second, { secondsATurn: 8 }), rules: 0, checksums: "other" };
  const changed = { ...asPersons(third), turns: third.turns.slice(1) };
  lab.write("all.json", JSON.stringify([changed, timed, outdated]));

  const { code, out, err } = await lab.lab(`playtests add ${link} missing.json all.json --json`);
  assert.equal(code, 1);
  assert.match(err, /missing\.json is missing[^]*all\.json, game 1: Turn 1/);
  const { games } = JSON.parse(out);
  assert.deepEqual(games.map(({ action }: { action: string }) => action), [
    "added",
    "updated",
    "added",
  ]);
  assert.deepEqual(JSON.parse(lab.read(games[0].file)), timed);

  lab.write("mail.txt", `Two games: ${link}\nand ${makeLink(outdated)}.`);
  const again = await lab.lab("playtests add mail.txt");
  assert.equal(again.code, 0);
  assert.match(again.out, /game 1 +already in .*\n.*game 2 +already in .*Counts by its summary/);
  assert.equal(lab.list(FOLDER).length, 2);
  const { err: notes } = await lab.lab(`time-model ${lab.list(FOLDER).join(" ")}`);
  assert.match(notes, /counts by its summary[^]*2 with rounds/);

  const untrue = { ...timed, summary: { ...timed.summary, rounds: 999 } };
  lab.write(games[0].file, JSON.stringify(untrue));
  assert.match((await lab.lab(`time-model ${games[0].file}`)).err, /error: .*gives rounds as 999/);
  assert.match((await lab.lab("playtests add all.json")).out, /game 2 +filed as/);
});

Deno.test("records without an identity stay apart, and filing them again changes nothing", async () => {
  using lab = new TestLab();
  const begun = asPersons(recordBotGame({}, { seed: 1, cap: 1 }), { tester: "Ann" });
  const whole = asPersons(recordBotGame({}, { seed: 1 }));
  lab.write("all.json", JSON.stringify([begun, whole]));
  const add = async () => JSON.parse((await lab.lab("playtests add all.json --json")).out).games;
  const files = (await add()).map(({ file }) => file);
  assert.deepEqual((await add()).map(({ action }) => action), ["duplicate", "duplicate"]);
  assert.deepEqual(files.map((file) => JSON.parse(lab.read(file))), [begun, whole]);

  // Earlier releases wrote a game's continuation into the file of its beginning.
  const continued = JSON.stringify({ ...whole, tester: "Ann" });
  lab.write(files[0], continued);
  await add();
  assert.deepEqual([lab.read(files[0]), lab.list(FOLDER).length], [continued, 2]);
});

Deno.test("the notebook flags the tester who beats the bots, and keeps names as text", async () => {
  using lab = labWithNotebook();
  const played = Array.from({ length: 40 }, (_, seed) => recordBotGame({ opponents: 1 }, { seed }));
  const wins = played.slice(10).filter(({ summary }) => summary.outcome === "win");
  lab.write(
    "all.json",
    JSON.stringify([
      ...played.slice(0, 10).map((game) => asPersons(game, { tester: "Even" })),
      ...wins.map((game) => asPersons(game, { tester: "=<b>Lucky" })),
    ]),
  );
  assert.equal((await lab.lab("playtests add all.json")).code, 0);
  const [replaying, broken] = played.slice(0, 2).map((game, i) =>
    asPersons(i === 0 ? { ...game, rules: 0 } : { ...game, checksums: "other" }, { tester: "Old" })
  );
  lab.write(`${FOLDER}/old.json`, JSON.stringify([replaying, broken]));
  const { code, err } = await lab.lab("run playtests --threads 1");
  assert.equal(code, 0, err);
  const table = lab.read("results/playtests/people.csv");
  assert.match(table, /'=<b>Lucky.*true\n/);
  assert.match(table, /Even.*false\n/);
  assert.match(table, /,Old,2,1,/);
  assert.match(lab.read("results/playtests/figures.json"), /=&lt;b>Lucky/);
});

Deno.test("every other game is filed and counted, but neither timed nor compared", async () => {
  using lab = labWithNotebook();
  const others = GAMES.map(({ engine }) => engine).filter(({ name }) => name !== DICE.name);
  const records = others.map((game) =>
    asPersons(playRandomly(game, 1).toRecord(), { tester: "Ann", secondsATurn: 5 })
  );
  const changed = records.map((record) => ({ ...record, turns: record.turns.slice(0, -1) }));
  lab.write("all.json", JSON.stringify([...records, ...records, ...changed]));
  const { games, refused } = JSON.parse((await lab.lab("playtests add all.json --json")).out);
  assert.deepEqual([games.length, refused.length], [2 * others.length, others.length]);
  const files = lab.list(FOLDER);
  assert.deepEqual(new Set(files.map((file) => JSON.parse(lab.read(file)))), new Set(records));

  const { err } = await lab.lab(`time-model ${files.join(" ")}`);
  assert.equal(err.match(/not a game of dice/g)?.length, others.length);
  assert.equal((await lab.lab("run playtests --threads 1")).code, 0);
  assert.ok(!lab.list("results/playtests").some((file) => file.endsWith("people.csv")));
  const table = lab.read("results/playtests/other-games.csv");
  for (const { name } of others) assert.match(table, new RegExp(`^${name},\\d?,Ann,`, "m"));
});

Deno.test("time-model counts two exports of a growing history once, and says what it skips", async () => {
  using lab = new TestLab();
  const historyOf = (days: number[], month: number) =>
    [
      "rounds;minutes;start",
      ...days.map((day) => `${9 + day};${3 + day};${day}.${month}.2026 18:00`),
    ]
      .join("\n");
  lab.write("old.csv", historyOf([1, 2, 3], 10));
  lab.write("new.csv", `${historyOf([1, 2, 3, 4, 5], 10)}\nSpolu;30`);
  lab.write("alike.csv", historyOf([1, 2, 3], 11));
  const { out, err } = await lab.lab("time-model old.csv new.csv alike.csv --json");
  assert.equal(JSON.parse(out).games, 8);
  assert.match(
    err,
    /new\.csv: only row 7, .*"Spolu"[^]*new\.csv: 3 of its 5 games, which old\.csv/,
  );
});

Deno.test("playtests add files a history's bytes once, and never counts a game twice", async () => {
  using lab = new TestLab();
  // These rows are made up to test the filing. They are nobody's games.
  const rowsTo = (last: number, row: (n: number) => string) =>
    Array.from({ length: last }, (_, i) => row(i + 1)).join("\r\n");
  const undated = (last: number) =>
    `\ufeffKolá;Výhra;Hmla;Hlma\r\n${rowsTo(last, (n) => `${n};áno;nie;`)}`;
  const dated = (last: number) =>
    `rounds,won,start\n${rowsTo(last, (n) => `9,1,${n}.5.2026 9:00`)}`;
  const files = {
    "a.csv": undated(6),
    "resaved.csv": undated(6).replaceAll(";", ","),
    "older.csv": undated(5),
    "grown.csv": undated(7),
    "b.csv": dated(2),
    "b-grown.csv": dated(3),
    "b-older.csv": dated(1),
    "misspelt.csv": "rounds,won,fog\n9,1,on\n9,1,onn",
  };
  for (const [name, text] of Object.entries(files)) lab.write(name, text);
  const { code, out } = await lab.lab(`playtests add ${Object.keys(files).join(" ")} --json`);
  const { games, refused } = JSON.parse(out);
  assert.equal(code, 1);
  assert.deepEqual(games.filter(({ action }) => action === "added").map(({ source }) => source), [
    "a.csv",
    "b.csv",
    "b-grown.csv",
  ]);
  assert.match(refused.join("\n"), /^grown\.csv repeats .*\nmisspelt\.csv, row 3, .*off, on\.$/);
  assert.match(games[0].notes.join(), /ignored: "Hlma"/);
  assert.equal(lab.list(FOLDER).length, 3);
  const { file } = games[0], bytesOf = (path: string) => Deno.readFileSync(`${lab.root}/${path}`);
  assert.deepEqual(bytesOf(file), bytesOf("a.csv"));

  lab.write(file, "rounds,won\n4,0");
  assert.match((await lab.lab("playtests add a.csv")).out, /already in/);
  assert.equal(lab.read(file), "rounds,won\n4,0");
});

Deno.test("the notebook's line, pasted into the decisions, ends its finding", async () => {
  using lab = labWithNotebook();
  const decisions = "experiments/decisions.jsonc", planted = /"overrides": \{.*/;
  lab.edit(decisions, planted, '"overrides": { "placement=manual": { "points": 2, "length": 0 } }');
  const rows = Array.from({ length: 200 }, (_, seed) => {
    const settings = settingsWith({ placement: seed % 2 ? "manual" : "random" });
    const game = diceGame.prepare({ settings, player: BOTS.stacker, measuringCap: 400 })(seed);
    return `the stacker bot,${game.rounds},${game.outcome},${settings.placement}`;
  });
  const text = ["tester,rounds,won,placement", ...rows, "made up,9,win,<b>"].join("\n");
  lab.write(`${FOLDER}/bots.csv`, text);
  async function shown(): Promise<string> {
    const { code, err } = await lab.lab("run playtests --threads 1");
    assert.equal(code, 0, err);
    return JSON.parse(lab.read("notebooks/playtests.ipynb")).cells
      .flatMap(({ outputs = [] }) => outputs.flatMap(({ data }) => data["text/markdown"] ?? []))
      .join("");
  }
  const before = await shown();
  assert.match(before, /People win placement=manual far more often.* far faster/);
  assert.match(before, /row 202, column placement: "&lt;b>"/);
  const { out } = await lab.lab("try all --threads 1");
  assert.match(out, /Findings 1 and 2 are fixed/);
  lab.edit(decisions, planted, before.match(planted)[0]);
  assert.doesNotMatch(await shown(), /People win|"overrides"/);
});

Deno.test("another game's history is read by that game's settings, and kept apart", async () => {
  using lab = new TestLab();
  lab.write(
    "experiments/games/mine.js",
    'export default { settings: { opponents: [2, 1], wind: [false, true] }, bots: ["a"], play() {} };',
  );
  lab.write("good.csv", "rounds;won;players;Wind\n9;1;2;áno");
  lab.write("bad.csv", "rounds;won;wind\n9;1;gale");
  const { out, err } = await lab.lab("playtests add good.csv bad.csv --game mine");
  assert.match(out, /good\.csv +filed as +experiments\/playtests\/mine\/.* 1 with an outcome/);
  assert.match(err, /bad\.csv, row 2, column wind: .*false, true/);

  lab.write("experiments/playtests/mine/timed.csv", "rounds,minutes,wind\n9,4,true");
  lab.write("experiments/playtests/dice.csv", "rounds,minutes\n20,8");
  lab.addNotebook("timed", [
    `import { readGame, readPlaytests } from "../lib/mod.ts";
     await lab.data("read", readPlaytests(await readGame("mine")));`,
  ]);
  await lab.lab("run timed");
  const { games, leftOut } = JSON.parse(lab.read("results/timed/read.json"));
  assert.deepEqual(games.map(({ minutes }) => minutes), [4]);
  assert.match(leftOut.at(-1).reason, /filed under dice.* go in experiments\/playtests\/mine/);

  lab.edit("experiments/decisions.jsonc", '"game": "dice"', '"game": "mine"');
  lab.write("later.csv", "rounds,won\n7,0");
  assert.match((await lab.lab("playtests add later.csv")).out, /filed as +\S+playtests\/mine\//);
});
