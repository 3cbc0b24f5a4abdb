// Seated bots play on from a position: a turn, a measured game, and rollouts.

import { hash, hashText } from "../stats/hash.ts";
import type { Engine, Position, SeatedBot } from "./engine.ts";
import type { Outcome, PlayedFacts } from "./facts.ts";
import type { Bots } from "./seating.ts";

/** A game, and the bots at it. */
export interface Table<State = Position> {
  engine: Engine<unknown, State>;
  state: State;
  bots: Bots<State>;
}

/** Lets a bot play the rest of the turn, and returns its attacks. */
export function playTurn<State>(
  engine: Engine<unknown, State>,
  state: State,
  bot: SeatedBot<State>,
): number {
  if (bot.playTurn) return bot.playTurn(state);
  const { round, seat } = engine.turn(state);
  for (let attacks = 0;;) {
    const move = bot.choose(state);
    engine.apply(state, move);
    if (engine.isAttack?.(move)) attacks++;
    const now = engine.turn(state);
    if (now.round !== round || now.seat !== seat || engine.outcome(state)) return attacks;
  }
}

/**
 * Lets the bots play on from any position until the player's fate is known. A game that passes the
 * cap, in rounds, or that `mayGoOn` stops before a turn, is judged on points.
 */
export function playOut<State extends Position>(
  { engine, state, bots }: Table<State>,
  cap = Infinity,
  mayGoOn?: () => boolean,
): PlayedFacts {
  if (bots.player.playOut) return bots.player.playOut(state, cap);
  const { player } = engine.turn(state);
  let attacks = 0, playerAttacks = 0, playerTurns = 0, outcome: Outcome | undefined;
  while (!(outcome = engine.outcome(state)) && state.round <= cap && (!mayGoOn || mayGoOn())) {
    const isPlayers = engine.turn(state).seat === player;
    const made = playTurn(engine, state, isPlayers ? bots.player : bots.opponents);
    attacks += made;
    if (!isPlayers) continue;
    playerAttacks += made;
    playerTurns++;
  }
  const facts: PlayedFacts = {
    outcome: outcome ?? engine.judge(state),
    onPoints: !outcome || (engine.summary(state).onPoints ?? false),
    capped: !outcome,
    rounds: Math.min(state.round, cap),
    seat: player,
    playerTurns,
  };
  return engine.isAttack ? Object.assign(facts, { attacks, playerAttacks }) : facts;
}

/** A rollout that is still undecided after this many more rounds is judged on points. */
const ROLLOUT_ROUNDS = 400;

/** Plays a fork to its end. */
export function playOutFork<State extends Position>(fork: Table<State>, mayGoOn?: () => boolean) {
  return playOut(fork, fork.state.round + ROLLOUT_ROUNDS, mayGoOn);
}

/**
 * The salts for a named series of rollouts from one position. Series with different names are
 * independent, and a longer series begins with the salts of a shorter one.
 */
export function rolloutSalts({ salt, round }: Position, series: string, count: number): number[] {
  const key = hash(hashText(salt, series), round);
  return Array.from({ length: count }, (_, rollout) => hash(key, rollout));
}

/**
 * Plays a copy of the game to its end. The copy has a new salt, so it reveals nothing about the
 * real game's next rolls.
 */
export function rollOut<State extends Position>(
  { engine, state, bots }: Table<State>,
  salt: number,
  mayGoOn?: () => boolean,
): PlayedFacts {
  return playOutFork({ engine, state: engine.fork(state, salt), bots }, mayGoOn);
}

export function rollOutMany<State extends Position>(
  table: Table<State>,
  series: string,
  count: number,
): PlayedFacts[] {
  return rolloutSalts(table.state, series, count).map((salt) => rollOut(table, salt));
}
