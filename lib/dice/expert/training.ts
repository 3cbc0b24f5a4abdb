// Trains the expert by temporal differences, against the opponents that the settings name. Each
// position's targets are means over the luck that follows it, which is why few games are enough.

import { Draws, hash, seedSet } from "../../stats/hash.ts";
import { clamp } from "../../stats/rounding.ts";
import { type Bot, BOTS } from "../bots/bot.ts";
import { chooseMove } from "../bots/choose.ts";
import { END_TURN } from "../move.ts";
import { playTurn, tableMaker } from "../play.ts";
import { randomSettings } from "../random_settings.ts";
import { apply, forkGame } from "../rules.ts";
import { DEFAULT_SETTINGS, SETTINGS, type Settings } from "../settings.ts";
import { outcomeFor } from "../setup.ts";
import { GameState } from "../state.ts";
import { View } from "../view.ts";
import { Board } from "./board.ts";
import { FEATURES, readFeatures } from "./features.ts";
import { Learner, UNKNOWN } from "./learner.ts";
import { GO_ON, STOP } from "./network.ts";
import { Search } from "./search.ts";

/** A win is worth this much less for each round that it takes, so that the expert does not dawdle. */
const DISCOUNT = 0.997;
/** The share of a later surprise that is passed back to each decision before it: the λ of TD(λ). */
const TRACE = 0.9;
/** The rounds of the opponents that are played out to see what ending the turn is worth. */
const REPLIES = 2;
/** A longer game is cut off, so that stalemates do not crowd out all else. */
const MOST_DECISIONS = 150, MOST_ALLY_ROUNDS = 50;
/** Most moves come after a game is decided, and teach little. So only one game in so many is played out. */
const DECIDED = 0.94, PLAYED_OUT = 6;
const FIRST_RATE = 0.0015, LAST_RATE = 0.00002;

/** Out of ten games: the defaults, duels, any number of opponents, and then random settings. */
function settingsFor(seed: number): Settings {
  const draws = new Draws(hash(seed, -1)), kind = draws.below(10);
  if (kind < 4) return DEFAULT_SETTINGS;
  if (kind < 6) return { ...DEFAULT_SETTINGS, opponents: 1 };
  if (kind < 7) return { ...DEFAULT_SETTINGS, opponents: draws.pick(SETTINGS.opponents.values) };
  return randomSettings(seed);
}

/** Lets the bots play until the expert may attack again, or its fate is known. */
function playToAttack(state: GameState, bots: Bot[]): void {
  const { player } = state.setup, view = new View(state), last = state.round + MOST_ALLY_ROUNDS;
  while (!state.result && state.isTeamIn(player) && state.round < last) {
    if (state.seat === player && state.phase === "attack") return;
    if (state.seat === player && state.phase === "reroll") {
      apply(state, chooseMove(bots[player], view));
    } else playTurn(state, bots[state.seat], view);
  }
}

const isExpertsMove = (state: GameState) => !state.result && state.seat === state.setup.player;

function valueOf(search: Search, state: GameState): number {
  if (isExpertsMove(state)) return search.judge(new Board(state));
  return state.result && outcomeFor(state.setup.player, state.result) === "win" ? 1 : 0;
}

/** Plays one game, and hands the learner its positions. */
function practise(learner: Learner, search: Search, seed: number): void {
  const { state, bots } = tableMaker(settingsFor(seed), { player: BOTS.stacker })(seed);
  const positions: { features: Float64Array; targets: number[]; surprise: number }[] = [];
  playToAttack(state, bots);
  while (isExpertsMove(state) && positions.length < MOST_DECISIONS) {
    const board = new Board(state), [best] = search.rateAttacks(board);
    const expected = search.judge(board), features = search.features.slice();
    if (expected > DECIDED && seed % PLAYED_OUT > 0) break;
    const stops = !best || best.value < search.network.outputs[STOP];
    let stop = 0;
    for (let reply = 0; reply < REPLIES; reply++) {
      const fork = forkGame(state, hash(seed, reply));
      apply(fork, END_TURN);
      playToAttack(fork, bots);
      stop += DISCOUNT * valueOf(search, fork) / REPLIES;
    }
    const targets = [stop, best?.value ?? UNKNOWN];
    positions.push({ features, targets, surprise: targets[stops ? STOP : GO_ON] - expected });
    apply(state, stops ? END_TURN : best.move);
    playToAttack(state, bots);
  }
  let trace = 0;
  for (const { features, targets, surprise } of positions.reverse()) {
    learner.remember(
      features,
      targets.map((target) => target === UNKNOWN ? target : clamp(target + trace, 0, 1)),
    );
    trace = TRACE * (trace + surprise);
  }
}

/** The features of positions that a built-in bot comes to, in a few hundred games. */
function typicalFeatures(rootSeed: number): Float64Array[] {
  const seedAt = seedSet(rootSeed, "expert-sample"), sample: Float64Array[] = [];
  for (let game = 0; game < 500; game++) {
    const seed = seedAt(game);
    const { state, bots } = tableMaker(settingsFor(seed), { player: BOTS.level3 })(seed);
    playToAttack(state, bots);
    for (let decision = 0; isExpertsMove(state) && decision < 100; decision++) {
      if (decision % 4 === 0) {
        readFeatures(new Board(state), sample[sample.length] = new Float64Array(FEATURES));
      }
      apply(state, chooseMove(bots[state.seat], new View(state)));
      playToAttack(state, bots);
    }
  }
  return sample;
}

/** The weights after so many games. `onGame` is called after each. */
export function trainExpert(
  games: number,
  rootSeed: number,
  onGame?: () => void,
): number[] {
  const seedAt = seedSet(rootSeed, "expert-training");
  const learner = new Learner(rootSeed, typicalFeatures(rootSeed)),
    search = new Search(learner.player);
  for (let game = 0; game < games; game++) {
    practise(learner, search, seedAt(game));
    const left = 1 - game / games;
    learner.learn(LAST_RATE + (FIRST_RATE - LAST_RATE) * left * left);
    onGame?.();
  }
  return Array.from(learner.player.weights, (weight) => Math.round(weight * 10_000) / 10_000);
}
