import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import { collect, playJobs } from "./jobs.ts";

/** A trial in a folder of its own. `top` runs as it loads, and `game` for each seed. */
function trialOf({ top = "", prepare = "", game = "return seed;" }) {
  const folder = Deno.makeTempDirSync({ prefix: "my é " }), path = join(folder, "my_trial.ts");
  Deno.writeTextFileSync(join(folder, "rule.ts"), "export const bonus = 1;");
  Deno.writeTextFileSync(
    path,
    `${top}\nexport default { async prepare() { ${prepare}; return (seed) => { ${game} }; } };`,
  );
  const trial = { url: pathToFileURL(path).href, chunkSize: 10, prepare: () => () => 0 };
  const cache = { folder: join(folder, "cache") };
  return {
    play: async (params = {}, verifiesCache = false, count = 30) =>
      (await collect(
        1,
        playJobs([{ trial, params, seeds: "a", count }], {
          rootSeed: 1,
          threads: 1,
          cache,
          verifiesCache,
        }),
      ))[0],
    cached: () =>
      readdirSync(folder, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile() && entry.parentPath !== folder)
        .map(({ parentPath, name }) => join(parentPath, name)),
    [Symbol.dispose]: () => Deno.removeSync(folder, { recursive: true }),
  };
}

const REFUSED: [name: string, parts: Parameters<typeof trialOf>[0], cause: RegExp][] = [
  ["Math.random", { game: "return Math.random() < 2;" }, /uses Math\.random, .* from the seed/],
  ["Math.random while loading", { top: "const salt = Math.random();" }, /uses Math\.random/],
  ["Date.now", { game: "return Date.now() > 0;" }, /uses Date\.now/],
  ["new Date", { prepare: "new Date()" }, /uses Date,/],
  ["performance.now", { game: "return performance.now() > 0;" }, /uses performance\.now/],
  ["a file", { top: `Deno.readTextFileSync("deno.json");` }, /uses Deno\.readTextFileSync/],
  [
    "a file, through Node",
    { top: `import { readFileSync } from "node:fs";`, prepare: `readFileSync("deno.json")` },
    /uses node:fs, .* pass it in the parameters/,
  ],
  ["the environment", { game: `return Deno.env.has("HOME");` }, /uses Deno\.env\.has/],
  ["the environment, through Node", { prepare: "process.env.HOME" }, /uses process\.env/],
  [
    "the environment, by a named import",
    { top: `import { env } from "node:process";`, game: `return "HOME" in env;` },
    /uses process\.env/,
  ],
  [
    "Node's clock",
    { top: `import { hrtime } from "node:process";`, game: "return hrtime()[0] > 0;" },
    /uses process\.hrtime/,
  ],
  [
    "a file and a fallback",
    { prepare: `try { Deno.readTextFileSync("deno.json"); } catch { /* Go on. */ }` },
    /uses Deno\.readTextFileSync/,
  ],
  [
    "a computed import",
    { prepare: "const path = './rule.ts'; await import(path)" },
    /uses a computed import of \.\/rule\.ts/,
  ],
  ["a promise", { game: "return Promise.resolve({ won: true });" }, /returns a promise/],
  ["a set", { game: "return { seats: new Set([1]) };" }, /facts\.seats is of the class Set/],
  ["a function", { game: "return { won: () => true };" }, /facts\.won is a function/],
  [
    "a function in a later game",
    { top: "let n = 0;", game: "return { f: n++ && Date };" },
    /f is a func/,
  ],
  ["a NaN in a later game", { top: "let n = 0;", game: "return [n++ && NaN];" }, /\[0\] is NaN/],
  ["state in the module", { top: "let n = 0;", game: "return ++n > 12;" }, /played again/],
  ["state from prepare", { prepare: "let n = 0", game: "return ++n;" }, /keep no state/],
  ["Deno.exit", { game: "Deno.exit(0);" }, /ended its thread/],
];

for (const [name, parts, cause] of REFUSED) {
  Deno.test(`a trial with ${name} is refused by name, and nothing of it is cached`, async () => {
    using trial = trialOf(parts);
    const playing = trial.play();
    await assert.rejects(playing, { name: "InputError", message: /^The trial my_trial\.ts / });
    await assert.rejects(playing, cause);
    assert.deepEqual(trial.cached(), []);
  });
}

Deno.test("state that shows only after many games is refused too", async () => {
  using trial = trialOf({ top: "let n = 0;", game: "return ++n > 1000;" });
  await assert.rejects(trial.play({}, false, 3000), /keep no state/);
});

Deno.test("parameters that JSON would lose are refused", async () => {
  using trial = trialOf({});
  await assert.rejects(trial.play({ seats: new Set([1]) }), /params\.seats is of the class Set/);
  await assert.rejects(trial.play({ bots: [{ rank() {} }] }), /params\.bots\[0\]\.rank is a func/);
});

Deno.test("a trial may import by a written path, use a given date, and load what reads files", async () => {
  using trial = trialOf({
    top: `import { readFileSync } from "node:fs"; export const unused = () => readFileSync("x");`,
    prepare: `const { bonus } = await import("./rule.ts")`,
    game: `return { year: new Date(0).getUTCFullYear() + bonus, none: undefined, more: {} };`,
  });
  assert.deepEqual((await trial.play({ fog: undefined }))[29], { year: 1971, more: {} });
});

Deno.test("a proof replays some cached games, and drops a cache that they contradict", async () => {
  using trial = trialOf({ game: "return true;" });
  await trial.play();
  for (const path of trial.cached()) {
    const entry = gunzipSync(Deno.readFileSync(path)).toString();
    Deno.writeFileSync(path, gzipSync(entry.replaceAll("true", "false")));
  }
  await assert.rejects(async () => {
    for (let batch = 0; batch < 6; batch++) await trial.play({}, true);
  }, /played again/);
  assert.deepEqual(trial.cached(), []);
});

Deno.test("a job's modules reach its trial, and count as the trial's own code", async () => {
  const folder = Deno.makeTempDirSync();
  function write(name: string, source: string): string {
    Deno.writeTextFileSync(join(folder, name), `export default ${source};`);
    return pathToFileURL(join(folder, name)).href;
  }
  const url = write("trial.ts", "{ prepare: (_, { a, b }) => () => a() - b() }");
  const trial = { url, chunkSize: 1, prepare: () => () => 0 },
    cache = { folder: join(folder, "cache") };
  async function play(...choices: Record<string, string>[]) {
    const jobs = choices.map((modules) => ({ trial, modules, params: {}, seeds: "a", count: 1 }));
    return (await collect(jobs.length, playJobs(jobs, { rootSeed: 1, threads: 1, cache }))).flat();
  }
  const a = write("a.ts", "() => 5"), b = write("b.ts", "() => 2");
  assert.deepEqual(await play({ a, b }, { a: b, b: a }), [3, -3]);
  assert.deepEqual(await play({ a: b, b: a }), [-3]);
  write("a.ts", "() => 9");
  assert.deepEqual(await play({ a, b }), [7]);
  write("a.ts", "() => Math.random()");
  await assert.rejects(play({ a, b }), /uses Math\.random/);
  Deno.removeSync(folder, { recursive: true });
});
