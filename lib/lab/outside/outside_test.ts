import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { TestLab } from "../testing/test_lab.ts";
import { skipsRedis, TestRedis } from "../testing/test_redis.ts";
import { findProgram } from "../pool/queue/program.ts";
import { collect, playJobs } from "../pool/jobs.ts";
import { gameJob, readGame } from "./games.ts";
import { Page } from "./page.ts";

const ENGINE = `function play(settings) {
  return { outcome: Math.random() < 0.5 ? "win" : "loss", rounds: 1 + Math.floor(Math.random() * 99) };
}`;

/** A game whose script lies in another folder. `more` adds to its file's keys, or replaces some. */
function addGame(lab: TestLab, name: string, engine = ENGINE, more = "") {
  lab.write(`site/${name}.js`, engine);
  lab.write(
    `experiments/games/${name}.js`,
    `export default { scripts: ["../../site/${name}.js"], settings: { fog: [false, true] },
      bots: ["calm"], patience: 1, play: ({ settings, script }) => script("play")(settings), ${more} };`,
  );
}

const pageOf = (...texts: string[]) => new Page(texts.map((text) => ({ url: "a.js", text })));

Deno.test("an outside game gives the same bytes on one thread and two", async () => {
  const job = gameJob(await readGame("Pig"), { settings: { goal: 50 }, seeds: "a", count: 3000 });
  const play = (threads: number) => collect(1, playJobs([job], { rootSeed: 1, threads }));
  const [games] = await play(1);
  assert.equal(JSON.stringify(await play(2)), JSON.stringify([games]));
  // Three seats with one bot, and a random first seat.
  const wins = games.filter(({ outcome }) => outcome === "win").length;
  assert.ok(Math.abs(wins - 1000) < 100, `${wins}`);
});

Deno.test("scripts share one sloppy scope, and every kind of top-level name is found", () => {
  const { script } = pageOf(
    "var a = 1; let b = 2; const c = 3; class D { e = 4 }; function f() { b++; return this.g }",
    "window.g = 5; h = 010; with ({ i: 6 }) var j = i + c; Array.prototype.mine = 1",
  );
  assert.deepEqual(["a", "b", "c", "g", "h", "j"].map(script), [1, 2, 3, 5, 8, 9]);
  assert.deepEqual([new (script("D"))().e, script("f")(), script("b")], [4, 5, 3]);
  assert.equal([].mine, undefined);
  assert.throws(() => pageOf("").script("b"), /b is not defined/);
});

Deno.test("scripts may use the page as they load, but a game may not read a form", () => {
  const { script } = pageOf(`
    const canvas = document.querySelector("canvas"), pen = canvas.getContext("2d");
    pen.fillStyle = "red"; pen.fillRect(0, 0, canvas.width / 2, innerHeight);
    while (canvas.firstChild || canvas.hasChildNodes()) canvas.removeChild(canvas.firstChild);
    for (const button of document.querySelectorAll("button")) throw button;
    window.addEventListener("load", () => { throw 1; });
    class Board extends HTMLElement { size() { return 8; } }
    new Audio("roll.mp3").play().catch(() => {});
    var seen = [Date.now(), +new Date(), performance.now(), new URLSearchParams(location.search).get("a")];
    const size = () => document.getElementById("size").value; size();`);
  assert.deepEqual([...script("seen")], [0, 0, 0, null]);
  assert.equal(new (script("Board"))().size(), 8);
  assert.throws(script("size"), /reads \.value of a form/);
});

Deno.test("timers fire in order when asked, and neither they nor stored items outlast a game", () => {
  const page = pageOf(`var log = ""; localStorage.setItem("best", 1); setTimeout(() => log += "!");
    function start() {
      localStorage.best++; localStorage.setItem("saved", "x");
      setInterval(() => log += "i", 20); setTimeout((letter) => log += letter, 30, "t");
      requestAnimationFrame(() => log += "f"); clearTimeout(setTimeout(() => log += "?"));
    }`);
  page.reset();
  page.script("start")();
  page.runTimers(() => page.script("log").length === 5);
  assert.equal(page.script("localStorage").getItem("best"), "2");
  page.reset();
  page.runTimers();
  assert.equal(page.script("log"), "fitii");
  assert.deepEqual({ ...page.script("localStorage") }, { best: "1" });
});

Deno.test("promise jobs run before the first timer and after each, also those of play", () => {
  const { script, runTimers } = pageOf(`var log = "";
    async function race() {
      setTimeout(() => { log += "a"; queueMicrotask(() => log += "b"); });
      setTimeout(() => log += "c");
      await null;
      log += "0";
      for (const letter of "de") await new Promise((go) => setTimeout(go, 5)), log += letter;
      return log;
    }`);
  let result;
  script("race")().then((log) => result = log);
  assert.equal(script("log"), "");
  runTimers(() => result);
  assert.equal(result, "0abcde");
  assert.throws(() => runTimers(() => false), /timers ran out/);
});

Deno.test("a rejection is thrown once, unless the scripts catch it", () => {
  const { script, runTimers } = pageOf(`async function fail() { await null; throw Error("Oh"); }`);
  script("fail")().catch(() => {});
  runTimers();
  script("fail")();
  assert.throws(runTimers, /Oh/);
  runTimers();
  assert.throws(() => pageOf("Promise.reject(Error('Early'))"), /Early/);
});

Deno.test("what scripts get from the lab is of the classes that they know", () => {
  const { script } = pageOf(`
    Array.prototype.last = function () { return this.at(-1); };
    class Hand extends Array {}
    const all = { list: [[1]], map: new Map([[{}, new Set([/a/])]]), bytes: new Uint8Array(1),
      day: new Date(5), error: new RangeError("r", { cause: [] }) };
    all.self = all;
    const copy = structuredClone(all), [[key, set]] = copy.map;
    var classes = [copy, copy.list[0], copy.map, key, set, [...set][0], copy.bytes, copy.bytes.buffer,
      copy.error, copy.error.cause].map(({ constructor: made }) => window[made.name] === made);
    var others = [copy.self === copy, copy.list.last().last() === 1, copy.day instanceof Date,
      new TextEncoder().encode("a") instanceof Uint8Array, setTimeout instanceof Function,
      new URLSearchParams().getAll("a") instanceof Array, localStorage instanceof Object];
    try { new URL("?"); } catch (error) { others.push(error instanceof TypeError); }
    const kinds = (value) => [Array, Object, Map, Hand].map((kind) => +(value instanceof kind)).join("");`);
  assert.deepEqual([...script("classes"), ...script("others")], Array(18).fill(true));
  const handed = [[], {}, new Map(), new (script("Hand"))(), 1, null];
  assert.deepEqual(handed.map(script("kinds")), ["1100", "0100", "0110", "1101", "0000", "0000"]);
});

Deno.test("a game that waits is measured to its end, and shows its console when asked", async () => {
  using lab = new TestLab();
  const engine = `async function play(settings) {
    let rounds = 0;
    while (rounds < 7) await new Promise(requestAnimationFrame), console.log("Round %d", ++rounds);
    return { outcome: settings.constructor === Object ? "win" : "loss", rounds };
  }`;
  const play = (first) =>
    `play({ settings, script, runTimers, showConsole }) {
      let result; ${first};
      script("play")(settings).then((ended) => result = ended);
      runTimers(() => result);
      return result;
    }`;
  for (const first of ["", "showConsole()"]) {
    addGame(lab, "waits", engine, play(first));
    const { out, err } = await lab.labAlone(
      "sweep --game waits --vary fog --measure rounds --games 3 --threads 1 --json",
    );
    assert.equal(JSON.parse(out).rows[0].estimate.value, 7);
    assert.equal(err.includes("Round 6\nRound 7\n"), first !== "");
  }
  assert.match((await lab.lab("measure --game waits --games 3 --json")).out, /"wins":3,/);
});

Deno.test("an edit to a script replays its games and outdates its experiment, and no others", async () => {
  using lab = new TestLab();
  for (const name of ["one", "two"]) {
    addGame(lab, name);
    lab.addNotebook(name, [`import { gameJob, readGame } from "../lib/lab/outside/games.ts";
      await lab.play([gameJob(await readGame("${name}"), { seeds: "a", count: 200 })]);`]);
  }
  assert.equal((await lab.lab("run --threads 1")).code, 0);
  const cached = lab.list(".lab/cache");
  lab.edit("site/two.js", "0.5", "0.6");
  const listed = JSON.parse((await lab.lab("list --json")).out);
  assert.deepEqual(listed.map(({ stale }) => stale), [[], ["site/two.js changed"]]);
  lab.remove("results/lock.json");
  const { err } = await lab.lab("run --threads 1");
  assert.match(err, /one: 0 trials played, 200 from the cache/);
  assert.match(err, /two: 200 trials played, 0 from/);
  assert.equal(lab.list(".lab/cache").length, cached.length + 4);
  assert.ok(
    JSON.parse(lab.read("results/one/figures.json")).read.files.includes("experiments/games"),
  );
});

Deno.test("a sweep varies a game's settings, and measures any number that it returns", async () => {
  using lab = new TestLab();
  lab.write("experiments/games/rule_book.js", "export const luck = Math.random();");
  lab.write(
    "experiments/games/plain.ts",
    `import { luck } from "./rule_book.js";
    export default { settings: { fog: [false, true] }, bots: ["calm"], play: ({ settings }) =>
      ({ outcome: "win", rounds: 3, luck, steps: (settings.fog === true ? 10 : 0) + Math.random() }) };`,
  );
  const sweep = (more: string) => lab.lab(`sweep --game plain --vary fog --games 400 ${more}`);
  const { rows } = JSON.parse((await sweep("--measure steps --json")).out);
  assert.ok(Math.abs(rows[0].estimate.value - 0.5) < 0.06);
  assert.equal(rows[1].difference.value, 10);
  assert.match((await sweep("--measure step")).err, /Unknown measure "step"\. .* luck, steps\./);
});

Deno.test(
  "another machine plays an outside game, and stops an endless one",
  { ignore: skipsRedis },
  async () => {
    await using redis = new TestRedis();
    using home = new TestLab(), away = new TestLab();
    for (const lab of [home, away]) {
      addGame(lab, "far");
      addGame(lab, "endless", "function play() { for (;;); }");
    }
    const queue = `--queue ${redis.urlWithPassword}`, measure = "measure --games 300 --json --game";
    const worker = away.spawn(...`worker ${queue} --threads 1`.split(" "));
    try {
      const { out } = await home.lab(`${measure} far ${queue}`);
      assert.deepEqual(JSON.parse(out), JSON.parse((await home.lab(`${measure} far`)).out));
      assert.match((await home.lab(`${measure} endless ${queue}`)).err, /endless\.js did not end/);
    } finally {
      worker.kill();
      await worker.output();
    }
  },
);

Deno.test("a worker reads no script that its own game does not list", async () => {
  const engine = "lib/lab/outside/engine.ts";
  const handed = { engine, game: "experiments/games/pig.js", script0: "README.md#text" };
  assert.deepEqual(
    await findProgram({ trial: "lib/game/game_trial.ts", handed, files: {} }),
    {
      refusal: "its experiments/games/pig.js lists other scripts",
    },
  );
});

const inGame = (code: string) => ENGINE.replace("{\n", `{\n${code};`);

const FAULTS: [name: string, engine: string, cause: RegExp, more?: string][] = [
  [
    "missing",
    ENGINE,
    /lists the script gone\.js, but experiments\/games\/gone\.js is missing/,
    `scripts: ["gone.js"]`,
  ],
  [
    "unparsed",
    "var a;\nvar b = (;",
    /site\/unparsed\.js is no classic script\. [^]*unparsed\.js:2/,
  ],
  ["botless", ENGINE, /has bad or no bots\. Give a list/, "bots: []"],
  [
    "loading",
    "\n$('#board')",
    /preparing: ReferenceError: \$ is not defined\n +at site\/loading\.js:2/,
  ],
  [
    "throwing",
    inGame("if (Math.random() < 0.02) null.x"),
    /on seed \d+: TypeError: .*\n +at site\/throwing\.js:2\n[^]*fog=false/,
  ],
  ["outcome", inGame("return { outcome: true }"), /on seed \d+: play returned the outcome true/],
  [
    "lengthless",
    inGame(`return { outcome: "win" }`),
    /on seed \d+: play returned rounds: undefined/,
  ],
  ["promise", ENGINE, /on seed \d+: play returned a promise/, "async play() { throw 1; }"],
  [
    "rejected",
    inGame("(async () => { await 0; if (Math.random() < 0.02) null.x; })()"),
    /on seed \d+: TypeError: .*\n +at site\/rejected\.js:2/,
  ],
  [
    "stalled",
    ENGINE,
    /on seed \d+: The timers ran out/,
    "play: (game) => game.runTimers(() => false)",
  ],
  [
    "talking",
    inGame(
      "const at = { n: 0 }; while (++at.n < 30) console.warn(at); if (Math.random() < 0.02) null.x",
    ),
    /TypeError: .*\n.* console:\n +{ n: 20 }\n[^]* { n: 29 }\n +at site\/talking\.js:2/,
  ],
  [
    "unfinished",
    "var end; async function play() { throw Error('No deck'); }",
    /on seed \d+: No deck\n +at site\/unfinished\.js:1/,
    `play: ({ script }) => (script("play")(), script("end").facts)`,
  ],
  ["early", "console.log('No map'); throw null", /preparing: null\n.* console:\n +No map/],
  [
    "clock",
    inGame("try { new Date() } catch {}"),
    /uses Date\.now, .* on seed \d+\.\n +at site\/clock\.js:2/,
  ],
  [
    "state",
    `let n = 0; ${inGame("if (++n > 300) Math.random()")}`,
    /An earlier game, on seed \d+, gave .* keep no state/,
  ],
  [
    "lazy",
    `let key; ${inGame("key ??= Math.random()")}`,
    /on seed \d+: The game gave .* keep no state/,
  ],
  [
    "endless",
    inGame("if (Math.random() < 0.02) for (;;);"),
    /did not end on seed \d+, after 1 s of work/,
  ],
  [
    "waiting",
    inGame("Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)"),
    /did not end on seed \d+\. It waits/,
  ],
];

Deno.test("each fault of a game gets one message, with its file, seed and cause", async (test) => {
  using lab = new TestLab();
  for (const [name, engine, cause, more] of FAULTS) {
    await test.step(name, async () => {
      addGame(lab, name, engine, more);
      // A stopped thread spins on for some seconds, unless its process ends.
      const run = name === "endless" ? "labAlone" : "lab";
      const { code, out, err } = await lab[run](`measure --game ${name} --games 500 --threads 1`);
      assert.match(err, cause);
      assert.ok(err.startsWith(`error: experiments/games/${name}.js `), err);
      assert.doesNotMatch(err, /lib\/|\nerror/);
      assert.deepEqual([code, out], [2, ""]);
    });
  }
});

Deno.test("state that shows only after thousands of games is refused", async () => {
  using lab = new TestLab();
  addGame(lab, "late", `let n = 0; ${inGame("if (++n > 3000) Math.random()")}`);
  const { code, err } = await lab.lab("measure --game late --games 4000 --threads 1");
  assert.match(err, /An earlier game, on seed \d+, gave .* keep no state/);
  assert.equal(code, 2);
});

Deno.test("patience is for one game, and counts no time in which the machine did other things", async () => {
  using lab = new TestLab();
  const play = 'play: ({ script }) => (console.log("Playing"), script("play")())';
  addGame(lab, "slow", inGame("for (let i = 0; i < 2e6; i++) Math.random()"), play);
  const child = lab.spawn(..."measure --game slow --games 200 --threads 1".split(" "));
  const said = child.stdout.getReader();
  await said.read();
  said.releaseLock();
  child.kill("SIGSTOP");
  await pause(6500);
  child.kill("SIGCONT");
  assert.equal((await child.output()).code, 0);
});

Deno.test("numbers within a setting's limits play, and a list is searched in order", async () => {
  using lab = new TestLab();
  const engine = 'const play = ({ size }) => ({ outcome: "win", rounds: 1, area: size * size });';
  const sizes = [30, ...Array.from({ length: 40 }, (_, i) => i + 1).filter((size) => size !== 30)];
  const more = (limits) => `settings: { size: [${sizes}] }, limits: ${limits}`;
  addGame(lab, "box", engine, more("{ size: { least: 0, most: 50, allowsFractions: true } }"));
  const vary = (command, words) =>
    lab.lab(`${command} --game box --measure area --games 4 --threads 1 --json --vary ${words}`);
  const areas = async (words) =>
    JSON.parse((await vary("sweep", words)).out).rows.map(({ estimate }) => estimate.value);
  assert.deepEqual(await areas("size=0.5,50"), [0.25, 2500]);
  assert.deepEqual(await areas("size=29..31"), [841, 900, 961]);
  assert.equal(JSON.parse((await vary("tune", "size --target 0.5..1.5")).out).value, 1);
  assert.match((await vary("sweep", "size=51")).err, /or any number from 0 to 50/);

  addGame(lab, "box", engine, more("{ side: { least: 0, most: 50 } }"));
  assert.match((await vary("sweep", "size")).err, /limits\.side\. No setting has that name/);
  addGame(lab, "box", engine, more("{ size: [0, 50] }"));
  assert.match((await vary("sweep", "size")).err, /limits\.size\. Write it like/);
});
