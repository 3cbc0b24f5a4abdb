import assert from "node:assert/strict";
import { defineEngine } from "../../game/engine.ts";
import { defineGame } from "../../game/game.ts";
import { hash, seedSet, toFraction } from "../../stats/hash.ts";
import { FLOW_MEASURES } from "./flow.ts";
import { estimateOf, playScenarios } from "./measures.ts";

/**
 * A game of so many rounds, in which the player and one opponent each make a move. A coin is tossed
 * after the player's move in round `toss`, and `chance` tells how often the player wins it. The others
 * are functions of the state too. Each bot makes the move of its name, or else the first.
 */
function toy(
  { rounds = 12, toss = rounds, chance = () => 0.5, moves = () => ["a"], standings, ...own },
) {
  const engine = defineEngine({
    name: "toy",
    url: "toy:",
    bots: ["a", "b"],
    startOn: (_, seed) => ({ seed }),
    parseStart: (start) => start,
    start: ({ seed }) => ({ deal: toFraction(hash(seed, 99)), salt: seed, round: 1, seat: 0 }),
    turn: ({ round, seat }) => ({ round, seat, player: 0 }),
    moves,
    apply(state, move) {
      if (state.seat === 0) {
        state.played = { ...state.played, [state.round]: move };
        if (state.round === toss) state.isWon = toFraction(hash(state.salt, 1)) < chance(state);
      } else if (state.round === rounds) return state.outcome = state.isWon ? "win" : "loss";
      state.round += state.seat;
      state.seat = 1 - state.seat;
    },
    outcome: ({ outcome }) => outcome,
    fork: (state, salt) => ({ ...state, salt }),
    bot: ({ name }) => () => ({
      choose: (state) => moves(state).find((move) => move === name) ?? moves(state)[0],
    }),
    // They are read as a round ends, when the next one has begun.
    standings: standings && ((state) => standings(state.outcome ? rounds : state.round - 1, state)),
    ...own,
  });
  return defineGame({ engine, setup: () => ({}) });
}

async function measure(name, rules, count = 1500) {
  const game = toy(rules), sources = { decisions: { rootSeed: 1 }, botFiles: () => [] };
  const playJob = ({ trial, params, seeds, count }) => {
    const play = trial.prepare(params, { engine: game.engine }), seedAt = seedSet(1, seeds);
    return Array.from({ length: count }, (_, i) => play(seedAt(i)));
  };
  const bench = { game, measure: name, poolFor: () => ({ play: (jobs) => jobs.map(playJob) }) };
  const scenario = { settings: {}, player: "a", sources };
  const [sample] = await playScenarios(bench, [scenario], { seeds: "toy", count });
  return estimateOf(name, sample);
}

const TWO = () => ["a", "b"];
const lead = (by) => [by, -by];
const winner = ({ isWon }) => isWon ? 1 : -1;
const bs = ({ played }) => Object.values(played).filter((move) => move === "b").length;

const KNOWN = [
  ["after-decided", "a toss in round 5 of 12 leaves 7 turns", { toss: 5 }, 700 / 12],
  ["after-decided", "a toss at the very end leaves none", {}, 0],
  ["after-decided", "a hopeless game is decided all along", { chance: () => 0 }, 100],
  ["mop-up", "a toss in round 2 of 10", { rounds: 10, toss: 2 }, 80],
  ["mop-up", "lost games do not count", {
    toss: 9,
    chance: ({ deal }) => deal < 0.5 ? 0 : 0.5,
  }, 25],
  ["deal-decides", "one deal in ten wins, and two lose", {
    chance: ({ deal }) => deal < 0.1 ? 1 : deal < 0.3 ? 0 : 0.5,
  }, 30],
  ["deal-decides", "one chance in four is an open game", { chance: () => 0.25 }, 0],
  ["real-choices", "every third round has two moves that matter", {
    moves: ({ round }) => round % 3 ? ["a"] : TWO(),
    chance: (state) => bs(state) ? 0.7 : 0.3,
  }, 100 / 3],
  ["real-choices", "two moves that are alike are no choice", { moves: TWO }, 0],
  ["real-choices", "nor is a move that must be made", {
    moves: TWO,
    chance: (state) => bs(state) ? 0 : 0.5,
  }, 0],
  ["real-choices", "nor is any after the toss", {
    toss: 3,
    moves: TWO,
    chance: (state) => bs(state) ? 0.7 : 0.3,
  }, 25],
  ["lead-changes", "ties change nothing", {
    rounds: 8,
    standings: (round) => lead([-1, 1, 0, 1, -1, 0, 1, 1, -1][round]),
  }, 3],
  ["lead-changes", "partners lead together", {
    standings: (round) => round % 2 ? [3, 4, 2] : [2, 1, 3],
    events: { teams: () => [0, 1, 0] },
  }, 0],
  ["lead-changes", "without standings, a favourite who loses the toss", {
    toss: 2,
    rounds: 3,
    chance: ({ deal }) => deal < 0.5 ? 0.97 : 1,
  }, 0.015],
  ["comeback-wins", "three deals in ten trail at half-time", {
    standings: (round, { deal }) => lead(round === 6 && deal < 0.3 ? -1 : 0),
  }, 30],
  ["early-lead", "it points to the winner in four deals of five", {
    toss: 1,
    standings: (round, state) => lead(winner(state) * (round === 3 && state.deal < 0.2 ? -1 : 1)),
  }, 80],
  ["early-lead", "without standings, a toss in round 1 tells all", { toss: 1 }, 100],
  ["skill-edge", "the better move wins 70 in 100, and the other 45", {
    moves: TWO,
    chance: (state) => bs(state) ? 0.7 : 0.45,
  }, 25],
  ["skill-edge", "with one bot, the search finds that move", {
    rounds: 1,
    bots: ["a"],
    moves: ({ seat }) => seat ? ["a"] : TWO(),
    chance: (state) => bs(state) ? 0.7 : 0.45,
  }, 25],
];

for (const [name, why, rules, known] of KNOWN) {
  Deno.test(`${name}: ${why}`, async () => {
    const { value, standardError } = await measure(name, rules);
    assert.ok(Math.abs(value - known) <= 3.5 * standardError, `${value} ± ${standardError}`);
    assert.ok(standardError < (name === "lead-changes" ? 0.004 : 2));
  });
}

Deno.test("every measure of flow has a toy game", () => {
  assert.deepEqual(new Set(KNOWN.map(([name]) => name)), new Set(Object.keys(FLOW_MEASURES)));
});

Deno.test("a share of none is not called certain, and one of no games is missing", async () => {
  assert.ok((await measure("deal-decides", {}, 20)).interval[1] > 10);
  assert.equal(await measure("mop-up", { chance: () => 0 }, 20), undefined);
});

Deno.test("a game without steps is refused, with what it would need", async () => {
  for (const name of ["mop-up", "lead-changes"]) {
    await assert.rejects(measure(name, { hasSteps: false }), /toy gives only play/);
  }
});
