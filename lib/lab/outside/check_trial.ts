// Checks a designer's steps before any tool trusts them, as the conformance suite checks our own games.

import { mean } from "simple-statistics";
import type { Engine } from "../../game/engine.ts";
import { playOut, type Table } from "../../game/play.ts";
import { lineupOf, nextMove, seatBots } from "../../game/seating.ts";
import type { Trial } from "../../game/trial.ts";
import { hash } from "../../stats/hash.ts";
import { type OutsideModules, runnerOf, steppedEngine } from "./engine.ts";
import { type OutsideStart, wrong } from "./game_file.ts";
import { LIKE_USUAL } from "./learned.ts";
import { type OutsideState, StepRunner } from "./steps.ts";

/** What one game showed of the engine. */
export interface Checked {
  hasEnded: boolean;
  /** Whether its start or any of its moves was left to chance. */
  hasChance: boolean;
  /** Whether chance comes from a generator that the lab cannot seed anew. */
  hasOwnGenerator: boolean;
  rolloutsDiffer: boolean;
  /** For each feature, the mean gap between the highest and the lowest move of a position. */
  gaps: Record<string, number>;
}

export const CHECKED_ROUNDS = 1000;

/** A long game is checked this far, and its rollouts for this many rounds. */
const MOST_MOVES = 400, ROLLOUT_ROUNDS = 5;
const FORKS = 6, SALTS = 8;

type Stepped = Engine<OutsideStart, OutsideState>;

const snapshotOf = (engine: Stepped, state: OutsideState) =>
  [...engine.describe(state), state.outcome].join();

/** Plays on for some rounds or moves, and returns each move with the position before it. */
function playOnFor(
  { engine, state, bots }: Table<OutsideState>,
  rounds: number,
  visit?: (state: OutsideState) => void,
) {
  const steps: { snapshot: string; move: string }[] = [], last = state.round + rounds;
  while (!state.outcome && state.round <= last && steps.length < MOST_MOVES) {
    const snapshot = snapshotOf(engine as Stepped, state), move = nextMove(engine, bots, state);
    visit?.(state);
    steps.push({ snapshot, move });
    engine.apply(state, move);
  }
  return steps;
}

function assertSameMoves(engine: Stepped, state: OutsideState, redealt: OutsideState): void {
  const [before, after] = [state, redealt].map((one) => engine.moves(one).sort().join());
  if (before === after) return;
  throw new Error(
    "redeal changed the legal moves. Let it change only what the seat to move cannot see.",
  );
}

function featureGaps(runner: StepRunner, state: OutsideState, gaps: Map<string, number[]>): void {
  const all = runner.guard(() => runner.moves(state).map((move) => runner.features(state, move)));
  for (const name of new Set(all.flatMap(Object.keys))) {
    if (!/^[a-z]\w*$/i.test(name) || name === LIKE_USUAL) {
      wrong("features", "the name ", name, "Choose another, of letters and digits");
    }
    const values = all.map((features) => Number(features[name] ?? 0));
    const gap = Math.max(...values) - Math.min(...values);
    if (gap > 0) gaps.getOrInsert(name, []).push(gap);
  }
}

/** Checks one game. A definite fault is thrown, so that the pool reports it with the seed. */
const checkTrial: Trial<{ settings: string; bot: string; mustEnd: boolean }, Checked> = {
  url: import.meta.url,
  chunkSize: 1,
  prepare({ settings, bot, mustEnd }, handed) {
    const modules = handed as unknown as OutsideModules, runner = runnerOf(modules);
    const engine = steppedEngine(modules, runner),
      { clone, reseed, redeal, features } = runner.file;
    return (seed) => {
      const start = engine.parseStart(engine.startOn(settings, seed));
      const bots = seatBots(engine, lineupOf(bot))(start), gaps = new Map<string, number[]>();
      const at = (state: OutsideState) => ({ engine, state, bots });
      const game = engine.start(start);
      let hasRolled = false;
      const steps = playOnFor(at(game), CHECKED_ROUNDS, (state) => {
        hasRolled ||= state.wasRandom;
        if (features && state.seat === state.player) featureGaps(runner, state, gaps);
      });
      hasRolled ||= game.wasRandom;
      const hasEnded = mustEnd && !playOut(at(game), CHECKED_ROUNDS).capped;

      /** Makes the game's moves again from one of them on, and throws if another game comes of it. */
      function repeat(state: OutsideState, fault: string, before?: (place: number) => void): void {
        for (let place = state.movesMade; place < steps.length; place++) {
          before?.(place);
          if (snapshotOf(engine, state) === steps[place].snapshot) {
            engine.apply(state, steps[place].move);
          } else throw new Error(`after ${place} moves, ${fault}`);
        }
      }
      repeat(
        engine.start(start),
        "start and apply gave another game when the same moves were made again. Let only apply " +
          "change the state, never choose, and keep no state from one game to the next.",
      );
      const original = engine.start(start), gap = Math.ceil(steps.length / FORKS);
      let rolloutsDiffer = false;
      repeat(
        original,
        "playing on a copy changed the original, so clone shares state. Copy all that apply changes.",
        (place) => {
          if (place % gap > 0) return;
          const rollouts = Array.from(
            { length: rolloutsDiffer ? 1 : SALTS },
            (_, salt) => playOnFor(at(engine.fork(original, hash(seed, salt))), ROLLOUT_ROUNDS),
          );
          if (redeal) {
            assertSameMoves(engine, original, engine.forkAsSeen!(original, hash(seed, place)));
          }
          rolloutsDiffer ||= new Set(rollouts.map((steps) => JSON.stringify(steps))).size > 1;
        },
      );
      if (clone) {
        const state = engine.start(start);
        for (const { move } of steps.slice(0, steps.length / 2)) engine.apply(state, move);
        repeat(
          engine.fork(state, state.salt),
          "a copy played otherwise than its original, so clone leaves a part of the state out.",
        );
      }
      return {
        hasEnded,
        hasChance: game.identity === undefined,
        hasOwnGenerator: runner.hasReadSeed && !reseed && !hasRolled,
        rolloutsDiffer,
        gaps: Object.fromEntries([...gaps].map(([name, all]) => [name, mean(all)])),
      };
    };
  },
};
export default checkTrial;
