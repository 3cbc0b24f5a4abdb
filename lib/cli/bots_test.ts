import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { GAMES } from "../games.ts";
import { gameJob } from "../lab/outside/games.ts";
import { collect, playJobs } from "../lab/pool/jobs.ts";
import { inLab } from "../lab/project.ts";
import { readSources } from "../lab/results/score_data.ts";
import { TestLab } from "../lab/testing/test_lab.ts";

const asks = (bot: string) => `export default ({ ask }) => ask("${bot}");`;

function labWith(bots: Record<string, string>): TestLab {
  const lab = new TestLab();
  for (
    const path of [
      "experiments/boards",
      "experiments/missions",
      "results/length-ridge",
      "results/campaign",
    ]
  ) {
    cpSync(inLab(path), join(lab.root, path), { recursive: true });
  }
  for (const [file, source] of Object.entries(bots)) lab.write(`experiments/bots/${file}`, source);
  return lab;
}

async function jsonOf(lab: TestLab, words: string) {
  const { out, err } = await lab.lab(`${words} --json`);
  assert.ok(out, err);
  return JSON.parse(out);
}

Deno.test("a new bot of each game plays, and its record outlives its file", async () => {
  using lab = labWith({});
  for (const { name } of GAMES) {
    assert.equal((await lab.lab(`new my-${name} --bot --game ${name}`)).code, 0);
    const players = `--player my-${name} --opponents my-${name}`;
    const { code, err } = await lab.lab(
      `record --game ${name} ${players} --seed 3 --out ${name}.json`,
    );
    assert.equal(code, 0, err);
  }
  for (const name of ["my-dice", "level3", "greedy", "person"]) {
    assert.match((await lab.lab(`new ${name} --bot`)).err, /exists already|uses the name/);
  }

  lab.remove("experiments/bots");
  for (const { name } of GAMES) {
    const { verified, hands, opponents, pay } = await jsonOf(lab, `replay ${name}.json`);
    assert.deepEqual([verified, hands[0].by, opponents, pay], [
      true,
      `my-${name}`,
      `my-${name}`,
      0,
    ]);
  }
});

Deno.test("a bot that asks level 3 is level 3 to measure, sweep, tune and record", async () => {
  using lab = labWith({ "My_Bot.js": asks("level3") });
  const sweep = "sweep --vary player=level3,my_bot --measure pay-per-hour --games 40 --threads 1";
  const [builtIn, mine] = (await jsonOf(lab, sweep)).rows;
  assert.ok(builtIn.estimate.value > 0);
  assert.deepEqual(mine.estimate, builtIn.estimate);

  const cases = [
    ["measure --games 100 --threads 1", ({ player: _, settings: __, ...figures }) => figures],
    [
      "tune --vary player.threshold=0.4,0.9 --target 1..99 --games 64 --threads 1",
      ({ player: _, ...rest }) => rest,
    ],
    ["record --seed 5", ({ turns }) => turns],
  ];
  for (const [command, read] of cases) {
    assert.deepEqual(
      read(await jsonOf(lab, `${command} --player my_bot --opponents MY_BOT opponentLevel=1`)),
      read(await jsonOf(lab, `${command} --player level3 opponentLevel=3`)),
    );
  }
});

Deno.test("an experiment that plays a bot follows an edit to it", async () => {
  using lab = labWith({ "mine.ts": asks("level3") });
  lab.addNotebook("versus", [
    `import { gameJob, readGame } from "../lib/lab/outside/games.ts";
    const dice = await readGame("dice"), jobOf = (player) => gameJob(dice, { player, seeds: "a", count: 20 });
    const [mine, usual] = await lab.play(["mine", "level3"].map(jobOf));
    await lab.data("alike", JSON.stringify(mine) === JSON.stringify(usual));`,
  ]);
  async function run() {
    const { code, err } = await lab.lab("run versus --threads 1");
    assert.equal(code, 0, err);
    return JSON.parse(lab.read("results/versus/alike.json"));
  }
  lab.remove("results");
  assert.equal(await run(), true);
  lab.write("experiments/bots/mine.ts", asks("level1"));
  assert.equal(await run(), false);
});

Deno.test("each fault of a bot gets one message, with its file, the seed and the cause", async () => {
  const faults = {
    illegal: [
      `export default () => ({ token: "a1-99" });`,
      /seed 7: .*"a1-99".* not one of the moves/,
    ],
    thrower: [
      `export default () => {\n  throw new Error("Oh no");\n};`,
      /seed 7: Oh no\n.*thrower\.ts:2/,
    ],
    promiser: [`export default async ({ moves }) => moves[0];`, /seed 7: .*returned a promise/],
    silent: [`export default () => {};`, /seed 7: .*returned nothing/],
    named: [`export const choose = () => {};`, /needs: export default function/],
    broken: [`export default (`, /SyntaxError/],
    level3: [asks("level2"), /uses the name level3 itself/],
    person: [asks("level2"), /uses the name person itself/],
  };
  using lab = labWith(
    Object.fromEntries(Object.entries(faults).map(([name, [source]]) => [`${name}.ts`, source])),
  );
  for (const [name, [, cause]] of Object.entries(faults)) {
    const { code, err } = await lab.lab(`record --player ${name} --seed 7`);
    assert.equal(code, 2, err);
    assert.match(err, cause);
    assert.ok(err.includes(`experiments/bots/${name}.ts`) && !err.includes("/lib/"), err);
  }
  const { err } = await lab.lab("measure --opponents silent --games 5 --threads 1");
  assert.match(err, /^error: experiments\/bots\/silent\.ts failed on seed \d+: .* nothing.*\n$/);
});

/** The lab's sources, with bots in a folder of their own. */
function sourcesWith(bots: Record<string, string>) {
  const folder = Deno.makeTempDirSync(), pathOf = (name: string) => join(folder, `${name}.ts`);
  const write = (name: string, source: string) => Deno.writeTextFileSync(pathOf(name), source);
  const files = Object.entries(bots).map(([name, source]) => {
    write(name, source);
    return { name, path: pathOf(name), url: pathToFileURL(pathOf(name)).href };
  });
  const dispose = () => Deno.removeSync(folder, { recursive: true });
  return { ...readSources(), botFiles: () => files, folder, write, [Symbol.dispose]: dispose };
}

Deno.test("an edit to a bot replays its games, and no others", async () => {
  using sources = sourcesWith({ one: asks("level2"), two: asks("level2") });
  const lineups = [{}, { player: "one" }, { player: "two" }, { player: "two", opponents: "one" }];
  async function findReplayed() {
    const replayed = [];
    for (const players of lineups) {
      const job = gameJob(GAMES[0], { ...players, seeds: "a", count: 4 }, sources);
      const onProgress = ({ cached }) => void replayed.push(cached === 0);
      const cache = { folder: join(sources.folder, "cache") };
      await collect(1, playJobs([job], { rootSeed: 1, threads: 1, cache, onProgress }));
    }
    return replayed;
  }
  assert.deepEqual(await findReplayed(), [true, true, true, true]);
  sources.write("one", asks("level3"));
  assert.deepEqual(await findReplayed(), [false, true, false, true]);
});

Deno.test("an endless bot is stopped, in a measurement and in a record", async () => {
  // A stopped thread spins on for some seconds, so each command has a process that ends with it.
  using lab = labWith({ "endless.ts": "export default () => { for (;;); };" });
  lab.edit("lib/game/trial.ts", /(?<=USUAL_PATIENCE = )\d+/, "0.2");
  for (const words of ["measure --games 1 --threads 1", "record --seed 7"]) {
    const { code, err } = await lab.labAlone(`${words} --player endless`);
    assert.match(err, /endless\.ts did not end on seed \d+, after 0\.2 s/);
    assert.equal(code, 2);
  }
});

Deno.test("a training that made the bot worse is not saved as a bot", async () => {
  using lab = new TestLab();
  const { code, err } = await lab.lab("train --games 100 --confirm 1000 --save poor");
  assert.deepEqual([code, lab.has("experiments/bots/poor.ts")], [1, false]);
  assert.match(err, /made the bot worse, so it is kept only in \.lab\/train/);
  assert.ok(lab.has(".lab/train/learned.ts"));
});
