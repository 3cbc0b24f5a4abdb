import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { playOut, recordGame, rollOutMany } from "../../game/play.ts";
import { replay } from "../../game/replay.ts";
import { lineupOf, seatBots } from "../../game/seating.ts";
import { inLab } from "../project.ts";
import { TestLab } from "../testing/test_lab.ts";
import outsideEngine from "./engine.ts";

/** A race of two to ten. A walk gains 1, and a leap 3 or nothing. `more` replaces some of its keys. */
const raceFile = (more = "") =>
  `export default {
    settings: { opponents: [1], goal: [10, 6] },
    bots: ["walker", "leaper"],
    patience: 5,
    start: ({ settings }) => ({ goal: settings.goal, places: [0, 0], made: 0 }),
    turn: ({ made }) => ({ round: 1 + (made >> 1), seat: made % 2, player: 0 }),
    moves: () => ["walk", "leap"],
    apply(race, move) {
      race.places[race.made++ % 2] += move === "walk" ? 1 : Math.random() < 0.5 ? 3 : 0;
    },
    choose: (_, bot) => bot === "walker" || !bot && Math.random() < 0.5 ? "walk" : "leap",
    outcome: ({ places, goal }) => places[0] >= goal ? "win" : places[1] >= goal && "loss",
    clone: (race) => ({ ...race, places: [...race.places] }),
    standings: ({ places }) => places,
    view: ({ places }) => ({ behind: places[1] - places[0] }),
    ${more}
  };`;

/** The same race with a generator of its own. */
const OWN_GENERATOR = `
  start: ({ settings, seed }) => ({ goal: settings.goal, places: [0, 0], made: 0, bits: seed }),
  apply(race, move) {
    race.bits = Math.imul(race.bits ^ race.bits >>> 15, 0x2c1b3c6d) + 1 >>> 0;
    race.places[race.made++ % 2] += move === "walk" ? 1 : race.bits >>> 31 ? 3 : 0;
  },`;

async function engineOf(text: string) {
  const game = (await import(`data:text/javascript,${encodeURIComponent(text)}`)).default;
  // Modules have the thread's `Math.random`, which the sandbox makes follow the seed.
  (await import("../pool/sandbox.ts")).restrictGlobals();
  return outsideEngine({ game, source: { url: "file:///race.js" } });
}

function tableOf(engine, seed: number, bot = "leaper") {
  const start = engine.parseStart(engine.startOn("", seed));
  return { engine, state: engine.start(start), bots: seatBots(engine, lineupOf(bot))(start) };
}

Deno.test("without clone, even a game in top-level variables has the same rollouts", async () => {
  const inVariables = "let only; " + raceFile(`
    clone: undefined,
    start: ({ settings }) => Object.assign(only ??= {}, { goal: settings.goal, places: [0, 0], made: 0 }),`);
  const results = [];
  for (const engine of [await engineOf(raceFile()), await engineOf(inVariables)]) {
    const table = tableOf(engine, 5);
    playOut(table, 2);
    results.push([rollOutMany(table, "test", 40), engine.standings(table.state), playOut(table)]);
  }
  assert.deepEqual(results[1], results[0]);
  assert.equal(new Set(results[0][0].map(({ outcome }) => outcome)).size, 2);
});

Deno.test("a bot's own draws shift no roll, and its record is the measured game", async () => {
  const plain = await engineOf(raceFile(`choose: () => "leap",`));
  const drawing = await engineOf(raceFile(`choose: () => (Math.random(), Math.random(), "leap"),`));
  for (let seed = 0; seed < 20; seed++) {
    const record = recordGame(drawing, drawing.startOn("", seed), lineupOf("leaper"));
    const { outcome, rounds } = playOut(tableOf(plain, seed));
    assert.deepEqual(record.summary, { outcome, rounds });
    assert.deepEqual(replay(plain, record).toRecord(), record);
  }
});

Deno.test("a game at the cap is judged by its standings", async () => {
  const engine = await engineOf(raceFile(`choose: (_, bot) => bot ? "walk" : "leap",`));
  const outcomes = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const table = tableOf(engine, seed), { outcome, capped, onPoints } = playOut(table, 3);
    const [own, other] = engine.standings(table.state);
    assert.deepEqual([outcome, capped, onPoints], [
      own > other ? "win" : own < other ? "loss" : "draw",
      true,
      true,
    ]);
    outcomes.add(outcome);
  }
  assert.equal(outcomes.size, 3);
});

Deno.test("a game with steps is recorded, verified, paid, and played by a designer's bot", async () => {
  using lab = new TestLab();
  lab.write("experiments/games/race.js", raceFile());
  lab.write(
    "experiments/games/seeded.js",
    raceFile(`${OWN_GENERATOR} reseed(race, salt) { race.bits = salt; },`),
  );
  lab.write(
    "experiments/bots/chaser.js",
    `export default ({ moves, view, ask }) => view.behind > -99 ? moves[1] : ask("walker");`,
  );
  const json = async (words: string) => JSON.parse((await lab.lab(`${words} --json`)).out);
  for (const game of ["race", "seeded"]) {
    const measure = `measure --game ${game} --games 200 --threads 1 --player`;
    const { wins } = await json(`${measure} leaper`);
    assert.ok(wins > 100 && wins < 180, `${wins}`);
    assert.equal((await json(`${measure} chaser`)).wins, wins);
    await lab.lab(`record --game ${game} --player chaser --out game.dwr.json`);
    assert.equal((await json("replay game.dwr.json")).verified, true);
  }
  // Eight rounds and six more, at 5 XP each, times the 0.6 of a duel.
  assert.equal((await json("pay --game race --rounds 8")).xp, 42);
  lab.edit("experiments/games/seeded.js", /\? 3 : 0/g, "? 4 : 1");
  assert.match((await json("replay game.dwr.json")).problem, /rules of seeded have been edited/);
});

Deno.test("train learns from a game's features, and its player plays only that game", async () => {
  using lab = new TestLab();
  lab.write(
    "experiments/games/race.js",
    raceFile(`features: (_, move) => ({ leaps: move === "leap" }),`),
  );
  const { out } = await lab.lab("train --game race --games 4000 --confirm 400 --save fast --json");
  const { untrained, learned, rival } = JSON.parse(out);
  assert.ok(learned.estimate.value > untrained.estimate.value + 20);
  assert.equal(learned.estimate.value, rival.estimate.value);
  assert.equal((await lab.lab("measure --game race --player fast --games 9")).code, 0);
  assert.match((await lab.lab("measure --player fast --games 9")).err, /Unknown weight/);
});

Deno.test("each fault of an engine gets one message, with the seed and the function", async () => {
  using lab = new TestLab();
  const faults: Record<string, [string, RegExp]> = {
    illegal: [
      `choose: () => "fly",`,
      /seed 1: choose returned "fly".* not one of the moves: walk, leap/,
    ],
    shared: ["clone: (race) => ({ ...race }),", /seed 1: .* clone shares state/],
    forgetful: [
      "clone: (race) => race.goal === 10 ? structuredClone(race) : { ...race },",
      /seed 7: .* clone shares state.*\n.*goal=6/,
    ],
    visible: [
      `moves: ({ shut }) => shut ? ["walk"] : ["walk", "leap"], redeal(race) { race.shut = true; },`,
      /seed 1: redeal changed the legal moves/,
    ],
    noted: [
      "facts: ({ made }) => ({ rounds: made }),",
      /facts returned the name "rounds". The lab notes that itself/,
    ],
    partial: [
      "clone: ({ goal, made }) => ({ goal, made, places: [0, 0] }),",
      /seed 1: .* clone leaves a part of the state out/,
    ],
    cheating: [
      `choose: (race) => (race.places[0]++, "leap"),`,
      /seed 1: .* Let only apply change the state, never choose/,
    ],
    unseeded: [
      OWN_GENERATOR,
      /seeds 1 to 6: .*rollouts cannot differ. Add reseed.* no chance after its start/,
    ],
    fixed: [`choose: () => "walk",`, /seeds 1 to 6: its rollouts cannot differ.* reseed/],
    endless: ["outcome() {},", /seeds 1 to 6: outcome gave nothing in 1,000 rounds/],
    stuck: [
      "outcome() {}, turn: () => ({ round: 1, seat: 0, player: 0 }),",
      /seed 1: turn has given round 1 for 100,000 moves/,
    ],
    zero: [
      "turn: () => ({ round: 0, seat: 0, player: 0 }),",
      /seed 1: turn returned .*rise from 1/,
    ],
    numbers: ["moves: () => [1, 2],", /seed 1: moves returned the move 1/],
    waiting: ["async apply() {},", /seed 1: apply returned a promise/],
    copying: [
      "apply: (race) => ({ ...race, made: race.made + 1 }),",
      /seed 1: .*Let apply change the state/,
    ],
    won: [`outcome: () => "won",`, /seed 1: outcome returned "won"/],
    missing: ["turn: undefined, moves: 3,", /gives some of the steps, but no turn or moves/],
  };
  for (const [name, [more]] of Object.entries(faults)) {
    lab.write(`experiments/games/${name}.js`, raceFile(more));
  }
  for (const [name, [, message]] of Object.entries(faults)) {
    const { code, err } = await lab.lab(`measure --game ${name} --games 9`);
    assert.equal(code, 2, err);
    assert.match(err, new RegExp(`^error: experiments/games/${name}\\.js `));
    assert.match(err, message);
  }
});

/** The player wins by naming a coin that was tossed at the start, and lies hidden. */
const coinFile = (more: string) =>
  `const toss = () => Math.random() < 0.5 ? "heads" : "tails";
  export default {
    settings: {},
    bots: ["guesser", "stubborn"],
    start: () => ({ coin: toss() }),
    turn: () => ({ round: 1, seat: 0, player: 0 }),
    moves: () => ["heads", "tails"],
    apply: (game, move) => game.named = move,
    choose: (_, bot) => bot === "stubborn" ? "heads" : toss(),
    outcome: ({ coin, named }) => named && (named === coin ? "win" : "loss"),
    ${more}
  };`;

Deno.test("the search bot gains nothing from what is hidden, and refuses a game that does not say", async () => {
  const redeal = "redeal(game) { game.coin = toss(); },", clone = "clone: (game) => ({ ...game }),";
  async function winsOf(more: string) {
    const engine = await engineOf(coinFile(more));
    const games = Array.from(
      { length: 100 },
      (_, seed) => playOut(tableOf(engine, seed, "search")),
    );
    return games.filter(({ outcome }) => outcome === "win").length;
  }
  // A file that claims to hide nothing shows what looking at the coin would gain.
  assert.equal(await winsOf(`${clone} redeal() {},`), 100);
  const wins = await winsOf(clone + redeal);
  assert.ok(wins > 30 && wins < 70, `${wins}`);
  assert.equal(await winsOf(redeal), wins);
  await assert.rejects(winsOf(clone), {
    name: "InputError",
    message: /or redeal\(\) \{\} if nothing/,
  });
  assert.equal((await engineOf(coinFile(clone))).strongest.name, "stubborn");
});

Deno.test("a finished game needs no seat to move", async () => {
  const plain = await engineOf(raceFile());
  const engine = await engineOf(raceFile(`turn(race) {
    return { round: 1 + (race.made >> 1), seat: this.outcome(race) ? null : race.made % 2, player: 0 };
  },`));
  assert.deepEqual(playOut(tableOf(engine, 1)), playOut(tableOf(plain, 1)));
});

Deno.test("chance that only a setting brings counts, and a crash in a replay is the game's fault", async () => {
  using lab = new TestLab();
  const file = (more) =>
    raceFile(`settings: { goal: [10, 8, 6], wind: [false, true] },
      start: ({ settings }) => ({ ...settings, places: [0, 0], made: 0 }),
      apply(race, move) {
        ${more}
        race.places[race.made++ % 2] += race.wind && Math.random() < 0.5 ? 0 : move === "walk" ? 1 : 2;
      },`);
  lab.write("experiments/games/race.js", file(""));
  await lab.lab("record --game race goal=8 wind=true --out game.dwr.json");
  assert.equal(JSON.parse((await lab.lab("analyze game.dwr.json --json")).out).hasLuck, true);

  lab.write("experiments/games/race.js", file("if (race.goal === 8) race.nothing.here++;"));
  const { code, err } = await lab.lab("replay game.dwr.json");
  assert.equal(code, 2);
  assert.match(
    err,
    /^error: experiments\/games\/race\.js failed: TypeError.*\n +at \S+race\.js:\d+\s*$/,
  );
});

Deno.test("a win in a game that is not the subject has a score, and the shipped rules apply to it", async () => {
  using lab = new TestLab();
  lab.write("experiments/games/race.js", raceFile(`endTurn: "walk",`));
  await lab.lab("record --game race --player leaper --seed 1 --out game.dwr.json");
  const json = async (words: string) => JSON.parse((await lab.lab(`${words} --json`)).out);
  const { outcome, score } = await json("replay game.dwr.json");
  // A bot's win scores nothing.
  assert.deepEqual([outcome, score], ["win", 0]);

  cpSync(inLab("experiments/pay-rules"), `${lab.root}/experiments/pay-rules`, { recursive: true });
  const xp = async (words) => (await json(`pay --game race --rounds 30 ${words}`)).xp;
  assert.equal(await xp("--rule fair --attacks 40"), await xp(""));
  for (const name of ["old-score", "rounds-uncapped", "stand-ins"]) {
    cpSync(
      inLab(`lib/lab/outside/testing/released_rules/${name}.txt`),
      `${lab.root}/experiments/pay-rules/${name}.ts`,
    );
  }
  assert.equal(await xp("--rule rounds-uncapped"), 0.6 * 5 * (30 + 6));
  assert.equal(await xp("--rule old-score"), (await json("score --game race --rounds 30")).score);
  assert.ok(await xp("goal=6 --rule stand-ins") < await xp("goal=6"));
});
