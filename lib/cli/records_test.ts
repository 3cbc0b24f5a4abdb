import assert from "node:assert/strict";
import { DICE_GAME } from "../dice/game.ts";
import { parseRecord } from "../game/record_text.ts";
import { replay } from "../game/replay.ts";
import { asPersons } from "../game/testing/random_games.ts";
import { TestLab } from "../lab/testing/test_lab.ts";
import { MODEL } from "../pay/testing/sample_data.ts";
import { analyse } from "../tools/analysis/analysis.ts";

Deno.test("a game is recorded, replayed, analysed and heard from the command line", async (test) => {
  using lab = new TestLab();
  const json = async (words: string) => JSON.parse((await lab.lab(`${words} --json`)).out);
  const recording = "record opponents=1 mapSize=small --seed 4 --player level3";
  const file = (await lab.lab(recording)).out;
  lab.write("game.dwr.json", `\ufeff${file}`);

  await test.step("a file and its link verify alike, also after a bot has changed", async () => {
    const link = (await lab.lab(`${recording} --link`)).out.trim();
    lab.edit("lib/dice/bots/bot.ts", "threshold: 0.5", "threshold: 0.9");
    assert.notEqual((await lab.lab(recording)).out, file);
    const summary = await json("replay game.dwr.json");
    assert.deepEqual([summary.verified, summary.rounds], [true, JSON.parse(file).summary.rounds]);
    assert.deepEqual(await json(`replay ${link}`), summary);
    lab.edit("lib/dice/bots/bot.ts", "threshold: 0.9", "threshold: 0.5");
  });

  await test.step("a refusal that quotes a record cannot steer the terminal", async () => {
    const settings = "\x1b[2J=1", record = JSON.parse(file);
    lab.write("odd.dwr.json", JSON.stringify({ ...record, start: { ...record.start, settings } }));
    for (const words of ["replay odd.dwr.json", "pay --record odd.dwr.json", `score ${settings}`]) {
      const { out, err } = await lab.lab(words);
      assert.match(out + err, /Unknown setting " \[2J"/i, words);
    }
  });

  await test.step("a bot's win says why it pays nothing", async () => {
    lab.write(
      "won.dwr.json",
      (await lab.lab("record --game lines variant=four level=1 --player level3")).out,
    );
    assert.match((await lab.lab("replay won.dwr.json")).out, /win[^]*0 XP, since a bot played/);
  });

  await test.step("the analysis is the same on any number of threads, and in one", async () => {
    const one = await json("analyze game.dwr.json --threads 1");
    assert.deepEqual(await json("analyze game.dwr.json --threads 3 --chart chance.svg"), one);
    const { chances, turningPoints } = analyse(replay(DICE_GAME.engine, parseRecord(file)));
    assert.ok(turningPoints.length > 0);
    assert.deepEqual(
      one.chances.map(({ chance }: { chance: number }) => chance),
      chances.map(({ chance }) => chance.value),
    );
    assert.deepEqual(
      one.turningPoints.map(({ luck }: { luck: number }) => luck),
      turningPoints.map(({ luck }) => luck.value),
    );
    assert.match(lab.read("chance.svg"), /win chance/);
  });

  await test.step("music writes MIDI, and never over a record", async () => {
    assert.equal((await lab.lab("music game.dwr.json --style rock --out game.mid")).code, 0);
    assert.match(lab.read("game.mid"), /^MThd/);
    assert.equal((await lab.lab("music game.dwr.json --out game.dwr.json")).code, 2);
    assert.equal((await json("replay game.dwr.json")).verified, true);
  });

  await test.step("--out replaces a game between bots, and no other file", async () => {
    assert.equal((await lab.lab("record --seed 1 --out out.dwr.json")).code, 0);
    assert.equal((await lab.lab(`${recording} --out out.dwr.json`)).code, 0);
    assert.equal(lab.read("out.dwr.json"), file);
    const persons = JSON.stringify(asPersons(parseRecord(file)));
    for (const kept of [persons, `[${file},${persons}]`, persons.slice(0, 200)]) {
      lab.write("out.dwr.json", kept);
      const { code, err } = await lab.lab(`${recording} --out out.dwr.json`);
      assert.match(err, /out\.dwr\.json exists, and is not a game between bots/);
      assert.deepEqual([code, lab.read("out.dwr.json")], [2, kept]);
    }
  });

  await test.step("whatever takes one record says what to do with a list of them", async () => {
    lab.write("all.json", `[${file},${file}]`);
    for (const command of ["replay", "pay --record", "analyze", "music --out all.mid"]) {
      const { code, err } = await lab.lab(`${command} all.json`);
      assert.match(err, /list of 2 games, as "Export all" .* "playtests add"/, command);
      assert.equal(code, 2);
    }
  });

  await test.step("a game verifies on a value that is newer than the score data", async () => {
    const values = { ...MODEL.values, "mapSize=small": undefined };
    lab.write("results/length-ridge/model.json", JSON.stringify({ ...MODEL, values }));
    const { code, out, err } = await lab.lab("replay game.dwr.json");
    assert.match(out + err, /^Verified[^]*No score or pay: mapSize=small is newer/);
    assert.equal(code, 0);
  });

  await test.step("a forged or outdated record has status 1, and another file status 2", async () => {
    lab.write("forged.json", file.replace(/(?<="turns":\["[^"]*)e/, ""));
    lab.write("old.json", lab.read("forged.json").replace(/"rules":\d+/, '"rules":999'));
    const expected: [string, number, RegExp][] = [
      ["replay forged.json", 1, /Not verified\. Turn 1 \(round 1, seat A\)/],
      ["analyze forged.json", 1, /^error: Turn 1 /],
      ["replay old.json", 1, /outdated[^]*level3 for \d+ turns/],
      ["replay deno.json", 2, /not one of this lab's records/],
      ["replay nowhere.json", 2, /nowhere\.json is missing/],
    ];
    for (const [words, status, message] of expected) {
      const { code, out, err } = await lab.lab(words);
      assert.match(out + err, message);
      assert.equal(code, status);
    }
  });
});

Deno.test("board games are recorded and replayed, and wrong settings are refused", async () => {
  using lab = new TestLab();
  lab.write("experiments/boards/tiny.txt", "grid: square\nA . .\n. . .\n. . B\n");
  const games = {
    "colony.json": "--game colony board=Tiny fill=on level=1 seat=2",
    "small.json": "--game lines variant=three width=4 height=4 level=3 --player level3",
    "four.json": "--game lines level=1 --player level3 --seed 1",
  };
  for (const [file, words] of Object.entries(games)) {
    const record = parseRecord((await lab.lab(`record ${words}`)).out);
    lab.write(file, JSON.stringify(asPersons(record)));
  }
  assert.match(
    (await lab.lab("replay colony.json")).out,
    /^Verified[^]*Board +tiny\nFill +true[^]*Seat +2[^]*Pieces/,
  );

  // Half an XP a move, by the level, and a quarter of that on a board that the first seat always wins.
  for (const [file, factor] of [["small.json", 2 * 0.25], ["four.json", 0.5]] as const) {
    const { verified, outcome, rounds, pay } = JSON.parse(
      (await lab.lab(`replay ${file} --json`)).out,
    );
    assert.deepEqual([verified, outcome, pay], [true, "win", Math.round(0.5 * rounds * factor)]);
  }

  const refusals: [string, RegExp][] = [
    [
      "record --game lines opponents=2",
      /Unknown setting "opponents"\. Choose from: variant, width/,
    ],
    ["record --game lines variant=constructor", /Choose from: three, four, five/],
    ["record --game lines variant=three line=4", /line of 4 does not fit/],
    ["record --game lines seat=3", /for seat.*from 1 to 2/],
    ["record --game lines --player stacker", /Choose from: level1, level2, level3/],
  ];
  for (const [words, message] of refusals) {
    const { code, err } = await lab.lab(words);
    assert.match(err, message);
    assert.equal(code, 2);
  }
});
