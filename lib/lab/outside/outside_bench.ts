// What the lab costs a designer's game: its steps in a bare loop, and through the pool on one thread.
// It plays Pig, or the game that is named. docs/performance.md gives the command.

import vm from "node:vm";
import { memoised } from "../../game/memo.ts";
import { playOut, rollOutMany } from "../../game/play.ts";
import { lineupOf, seatBots } from "../../game/seating.ts";
import { Tally } from "../../game/tally.ts";
import { playJobs } from "../pool/jobs.ts";
import outsideEngine from "./engine.ts";
import { asDeclared, type Opening, type OutsideStart, type StepsFile } from "./game_file.ts";
import { gameJob, readGame } from "./games.ts";
import type { OutsideState } from "./steps.ts";

const [name = "pig", games = "20000", rollouts = "2000"] = Deno.args;
const game = await readGame(name), { engine } = game, { modules } = engine;
const file: StepsFile = (await import(modules.game)).default;
const job = gameJob(game, { seeds: "benchmark", count: Number(games) }), cap = job.params.cap!;
const start = engine.parseStart(engine.startOn(job.params.setup, 1)) as OutsideStart;

// The bare loop has the thread's own globals, and V8's own Math.random.
// A script that waits for the page to load would otherwise get Deno's own load event.
vm.runInThisContext("var document = { getElementById: () => ({}) }, window = globalThis");
globalThis.addEventListener = () => {};
const bare: StepsFile = (await import(`${modules.game}#bare`)).default;
for (const i of file.scripts?.keys() ?? []) {
  vm.runInThisContext(Deno.readTextFileSync(new URL(modules[`script${i}`])));
}
const script = memoised((name: string) => vm.runInThisContext(name));
const settings = asDeclared(file, start.settings);
const begin = (seed: number) => bare.start({ settings, seed, script } as Opening);

function playBare(state: unknown): void {
  while (!bare.outcome(state)) {
    const { round, seat, player } = bare.turn(state) as Record<string, number>;
    if (round > cap) return;
    bare.apply(state, bare.choose(state, seat === player ? file.bots[0] : undefined) as string);
  }
}

const options = (group: string, baseline = false) => ({ group, baseline, n: 3, warmup: 1 });

Deno.bench("a bare loop", options("games", true), () => {
  for (let seed = 0; seed < job.count; seed++) playBare(begin(seed));
});

Deno.bench("the lab", options("games"), async () => {
  const tally = new Tally();
  for await (const { facts } of playJobs([job], { rootSeed: 1, threads: 1 })) {
    for (const played of facts) tally.add(played);
  }
});

// Rollouts from the fifth round, where a game without `clone` has that much to play again.
const ROUND = 5;

function benchRollouts(label: string, own: StepsFile): void {
  const texts = Object.entries(modules).filter(([key]) => key.startsWith("script"))
    .map(([key, url]) => [key, { url, text: Deno.readTextFileSync(new URL(url)) }]);
  const engine = outsideEngine({
    game: own,
    source: { url: modules.game },
    ...Object.fromEntries(texts),
  });
  Deno.bench(label, options("rollouts"), (bench) => {
    const bots = seatBots(engine, lineupOf(file.bots[0]))(start);
    const table = { engine, state: engine.start(start), bots };
    playOut(table, ROUND - 1);
    bench.start();
    rollOutMany(table, "benchmark", Number(rollouts));
  });
}

if (file.clone) {
  // The same position as the lab's, so that both have as much left to play.
  const table = {
    engine,
    state: engine.start(start),
    bots: seatBots(engine, lineupOf(file.bots[0]))(start),
  };
  playOut(table, ROUND - 1);
  const position = (table.state as OutsideState).own;
  Deno.bench("a bare loop with clone", options("rollouts", true), () => {
    for (let salt = 0; salt < Number(rollouts); salt++) {
      const copy = bare.clone!(position);
      bare.reseed?.(copy, salt);
      playBare(copy);
    }
  });
  benchRollouts("the lab with clone", { ...file });
}
benchRollouts("the lab without clone", { ...file, clone: undefined });
