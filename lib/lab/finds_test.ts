import assert from "node:assert/strict";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { MODEL } from "../pay/testing/sample_data.ts";
import { filesUnder, readInput } from "./project.ts";
import { startDeno } from "./testing/resident.ts";
import { TestLab } from "./testing/test_lab.ts";

const DECISIONS = "experiments/decisions.jsonc", FINDS = "experiments/pay-finds.jsonc";

/** A process in the lab that runs `body` whenever it is asked, and answers with its `names`. */
function startScript(lab: TestLab, body: string) {
  lab.write(
    "saved.ts",
    `import { createInterface } from "node:readline";
     import { inThisThread } from "./lib/game/testing/in_thread.ts";
     import { GAMES } from "./lib/games.ts";
     import { Finds, huntedGames, usualContext } from "./lib/lab/finds.ts";
     import { readSources } from "./lib/lab/results/score_data.ts";
     import { earnPlans } from "./lib/tools/hunt/plan_pay.ts";
     for await (const request of createInterface({ input: process.stdin })) {
       const names = [];
       ${body}
       console.log(JSON.stringify(names));
     }`,
  );
  const child = startDeno(lab.root, ["saved.ts"], "piped"), input = child.stdin.getWriter();
  const answers = createInterface({ input: Readable.from(child.stdout) })[Symbol.asyncIterator]();
  async function ask(request = ""): Promise<string[]> {
    await input.write(new TextEncoder().encode(`${request}\n`));
    const { done, value } = await answers.next();
    return done ? assert.fail(await child.stderr.text()) : JSON.parse(value);
  }
  return Object.assign(ask, { [Symbol.asyncDispose]: () => child[Symbol.asyncDispose]() });
}

/** Saves honest play as each rule's find, after a few games. Names the rules that have finds. */
const RULES_WITH_FINDS = `
  for (const rule of ["rounds", "mine"]) {
    const context = await usualContext(inThisThread(), GAMES[0], readSources(), rule);
    const lead = { scope: "pace", promise: 1, strategy: context.honest };
    if (request === "save") {
      await earnPlans(context, [lead], { seeds: "a", count: 8 });
      const finds = new Finds();
      finds.add(context, [lead]);
      finds.save();
    }
    if (new Finds().current(context)) names.push(rule);
  }`;

Deno.test("saved finds last as long as their code and all that their hunt read", async (test) => {
  using lab = new TestLab();
  lab.write("results/length-ridge/model.json", JSON.stringify(MODEL));
  lab.write("experiments/rate.ts", "export const rate = 2;");
  lab.write(
    "experiments/pay-rules/mine.ts",
    `import { rate } from "../rate.ts"; export default (game) => rate * game.scoreData().baseLength;`,
  );
  await using current = startScript(lab, RULES_WITH_FINDS);
  assert.deepEqual(await current("save"), ["rounds", "mine"]);

  await test.step("the page, a limit, a mission and the choice of rule outdate none", async () => {
    lab.edit("lib/web/host.ts", /$/, "// New.");
    lab.edit(DECISIONS, '"limits": {}', '"limits": { "a": {} }');
    lab.write("experiments/missions/new.txt", "");
    lab.edit(DECISIONS, '"rule": "rounds"', '"rule": "mine"');
    assert.deepEqual(await current(), ["rounds", "mine"]);
  });

  const edits = [
    ["a rule of the engine", "lib/dice/reinforcement.ts", "held / 2", "held / 20", []],
    ["a helper of a pay rule", "experiments/rate.ts", "2", "3", ["rounds"]],
    ["an override", DECISIONS, '"overrides": {}', '"overrides": {"fog=on": {"points": 1000}}', []],
    ["the fit", "results/length-ridge/model.json", '"baseLength":', '"baseLength":1', []],
    ["the time model", DECISIONS, /"minutesPerRound": [\d.]+/g, '"minutesPerRound": 9', []],
    ["the root seed", DECISIONS, /"rootSeed": \d+/, '"rootSeed": 99', []],
    ["an older lab's file", FINDS, /"inputs": \{.*?\}/g, '"decisions":"0a","rule":"7d"', []],
  ];
  for (const [what, path, from, to, left] of edits) {
    await test.step(`${what} leaves the finds of ${left[0] ?? "no rule"}`, async () => {
      const before = lab.read(path);
      lab.edit(path, from, to);
      const rules = await current();
      lab.write(path, before);
      assert.deepEqual(rules, left);
    });
  }
});

Deno.test("a game's code outdates its own finds and no others, and so does the subject's sample", async () => {
  using lab = new TestLab();
  for (
    const path of ["games", "boards", "missions"].flatMap((name) =>
      filesUnder(`experiments/${name}`)
    )
  ) {
    lab.write(path, readInput(path));
  }
  await using outdated = startScript(
    lab,
    `for (const game of await huntedGames(readSources())) {
       const context = await usualContext(inThisThread(), game, readSources(), "rounds");
       const finds = new Finds();
       if (finds.current(context)) continue;
       finds.add(context, [{ scope: "pace", promise: 1, strategy: context.honest }]);
       finds.save();
       names.push(game.name);
     }`,
  );
  assert.deepEqual(await outdated(), ["dice", "colony", "lines", "campaign"]);
  lab.edit("lib/colony/engine.ts", /$/, "// New.");
  lab.edit("lib/pay/recorded_games.ts", /$/, "// New.");
  assert.deepEqual(await outdated(), ["colony"]);
  lab.edit("lib/dice/reinforcement.ts", /$/, "// New.");
  assert.deepEqual(await outdated(), ["dice", "campaign"]);
  const edits = [
    [DECISIONS, '"game": "dice"', '"game": "pig"'],
    [DECISIONS, '"sample": 1', '"sample": 0.5'],
    ["experiments/games/pig/bots.js", /$/, "// New."],
    ["experiments/games/pig.js", /$/, "// New."],
  ];
  for (const edit of edits) {
    lab.edit(...edit);
    assert.deepEqual(await outdated(), ["pig"], edit[2]);
  }
});

Deno.test("a run hunts only once for all its notebooks, and says how to save the finds", async () => {
  using lab = new TestLab();
  lab.write(
    "lib/tools/hunt/hunt.ts",
    `export const search = () => (globalThis.hasHunted = true, []), refusedValues = 0,
       usualGames = 0, LEAST_CONFIRMING = 0, USUAL_SEARCH = {};`,
  );
  lab.addNotebook("farms", [
    `import { GAMES } from "../lib/games.ts";
     import { Finds, usualContext } from "../lib/lab/finds.ts";
     import { readSources } from "../lib/lab/results/score_data.ts";
     const context = () => usualContext(lab, GAMES[0], readSources(), "rounds"), first = new Finds();
     await first.of(await context());
     globalThis.hasHunted = false;
     await new Finds(JSON.parse(JSON.stringify(first.unsaved))).of(await context());
     if (globalThis.hasHunted) throw new Error("It hunted twice.");`,
  ]);
  const first = await lab.lab("run");
  assert.equal(first.code, 0, first.err);
  assert.match(first.err, /hunted anew.*hunt --save/);
  assert.equal((await lab.lab("hunt --save --game dice")).code, 0);
  const { err } = await lab.lab("run");
  assert.match(err, /pay-finds\.jsonc changed/);
  assert.doesNotMatch(err, /hunted anew/);
  lab.edit(DECISIONS, /"rootSeed": \d+/, '"rootSeed": 99');
  assert.match((await lab.lab("run")).err, /resumed their hunt.*hunt --save/);
});

Deno.test("an edit during a hunt outdates all its finds, also those that another rule starts from", async () => {
  using lab = new TestLab();
  lab.write("experiments/pay-rules/mine.ts", "export default (game) => game.decided;");
  lab.write(
    "lib/tools/hunt/hunt.ts",
    `import { readFileSync, writeFileSync } from "node:fs";
     const file = new URL(import.meta.url);
     export const search = () => (writeFileSync(file, readFileSync(file, "utf8").replace(/Old\\.$/, "New.")), []),
       refusedValues = 0, usualGames = 0, LEAST_CONFIRMING = 0, USUAL_SEARCH = {}; // Old.`,
  );
  for (const _ of ["with the old code", "with the new"]) {
    const { out, err } = await lab.lab("hunt --save --game dice");
    assert.match(out, /dice under rounds[^]*dice under mine/, err);
  }
});
