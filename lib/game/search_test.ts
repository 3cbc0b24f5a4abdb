import assert from "node:assert/strict";
import { DICE, diceStart } from "../dice/engine.ts";
import { forkGame } from "../dice/rules.ts";
import { settingsWith } from "../dice/settings.ts";
import { LINES, linesStart } from "../lines/engine.ts";
import { LINES_VARIANTS } from "../lines/variant.ts";
import { hash } from "../stats/hash.ts";
import { defineEngine } from "./engine.ts";
import { walk } from "./events.ts";
import { playOut, recordGame } from "./play.ts";
import { replay } from "./replay.ts";
import { findPlayer } from "./search.ts";
import { builtInBot, lineupOf, seatBots } from "./seating.ts";

/** One bet, which wins as often in a hundred as its name says. Its only bot makes the first. */
function bet(moves: string[], own = {}) {
  const salts: number[] = [];
  const engine = defineEngine({
    name: "bet",
    url: "",
    bots: ["first"],
    start: (salt) => ({ salt, round: 1 }),
    turn: () => ({ round: 1, seat: 0, player: 0 }),
    moves: () => moves,
    apply(state, move) {
      const roll = (hash(state.salt, moves.indexOf(move)) >>> 0) % 100;
      state.outcome = roll < parseInt(move) ? "win" : "loss";
    },
    outcome: ({ outcome }) => outcome,
    fork: (state, salt) => (salts.push(salt), { ...state, salt }),
    bot: () => () => ({ choose: () => moves[0] }),
    ...own,
  });
  const choose = (seed: number, rollouts?: number, among?: string[]) =>
    builtInBot(engine, { name: "search", changes: { rollouts } })(seed)
      .choose(engine.start(seed), among);
  return { engine, salts, choose };
}

const SEEDS = Array.from({ length: 200 }, (_, seed) => seed);

Deno.test("it finds a clearly better move, among those that it is given", () => {
  const { choose } = bet(["30", "10", "90", "20", "70"]);
  assert.ok(SEEDS.filter((seed) => choose(seed) === "90").length > 190);
  assert.ok(SEEDS.every((seed) => choose(seed, 256, ["10", "70"]) === "70"));
});

Deno.test("between equal moves it mostly keeps the stand-in's", () => {
  const { choose } = bet(["50a", "50b"]);
  assert.ok(SEEDS.filter((seed) => choose(seed) === "50a").length > 150);
});

Deno.test("in an opponent's seat it plays against the player", () => {
  const { choose } = bet(["50", "90", "5"], { turn: () => ({ round: 1, seat: 1, player: 0 }) });
  assert.equal(choose(1), "5");
});

Deno.test("it keeps to its budget, however many moves there are", () => {
  for (const count of [1, 2, 3, 17, 300]) {
    for (const budget of [0, 1, 2, 7, 64, 256]) {
      const { salts, choose } = bet(Array.from({ length: count }, (_, i) => `50-${i}`));
      choose(1, budget);
      assert.ok(salts.length <= budget, `${count} moves, ${budget} rollouts`);
      if (count > 1 && budget >= 64) assert.ok(salts.length > 0.9 * budget);
    }
  }
  assert.throws(() => bet(["50"]).choose(1, 1.5), /Bad value 1.5 for a bot's rollouts/);
});

Deno.test("it never sees the roll to come", () => {
  const { engine, salts, choose } = bet(["25a", "25b", "25c", "25d"]);
  const wins = SEEDS.filter((seed) => {
    const state = engine.start(seed);
    engine.apply(state, choose(seed));
    assert.ok(!salts.splice(0).includes(seed));
    return state.outcome === "win";
  });
  // One who saw it would win 68%.
  assert.ok(wins.length < 0.35 * SEEDS.length);
});

Deno.test("what fog hides changes none of its moves", () => {
  const start = diceStart(settingsWith({ fog: "on" }), 3);
  const recording = replay(DICE, recordGame(DICE, start, lineupOf("level2"), 4));
  const choice = { name: "search", changes: { rollouts: 64 } };
  const bot = builtInBot(DICE, choice)(recording.start);
  const peeking = builtInBot({ ...DICE, forkAsSeen: undefined }, choice)(recording.start);
  let peeks = 0;
  for (const [state] of walk(recording)) {
    if (state.seat !== state.setup.player) continue;
    const changed = forkGame(state);
    state.dice.forEach((dice, at) => changed.dice[at] = state.diceSeen(at) || 9 - dice);
    const other = forkGame(changed);
    assert.equal(bot.choose(other), bot.choose(state));
    peeks += Number(peeking.choose(other) !== peeking.choose(state));
  }
  assert.ok(peeks > 0);
});

Deno.test("it wins more small duels than the level that plays its rollouts", () => {
  const wins = (player) =>
    SEEDS.slice(0, 100).filter((seed) => {
      const start = DICE.parseStart(
        diceStart(settingsWith({ opponents: 1, mapSize: "small" }), seed),
      );
      const bots = seatBots(DICE, lineupOf(player))(start);
      return playOut({ engine: DICE, state: DICE.start(start), bots }, 100).outcome === "win";
    }).length;
  assert.ok(wins("search") > wins("level2") + 5);
});

Deno.test("a function that asks it plays its game, which a record names", () => {
  const start = linesStart(LINES_VARIANTS.three, { seed: 1, level: 1 });
  const record = recordGame(LINES, start, lineupOf("Search"));
  assert.equal(record.hands[0].by, "search");
  const player = { file: "asker", choose: ({ ask }) => ask("search") };
  assert.deepEqual(recordGame(LINES, start, { player, opponents: {} }).turns, record.turns);
});

Deno.test("a game's own bot of that name keeps it, and a game without steps has no search", () => {
  const { choose, salts } = bet(["10", "90"], { bots: ["search"] });
  assert.deepEqual([choose(1), salts], ["10", []]);
  assert.throws(() => findPlayer(bet([], { hasSteps: false }).engine, "search"), /cannot search/);
});
