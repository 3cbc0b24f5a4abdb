// The one interface through which the lab plays any game, step by step. An engine knows nothing of
// pay or decisions, so a trial may import it, and editing those replays no game.

import { InputError } from "../input_error.ts";
import { hash, hashText } from "../stats/hash.ts";
import { type Events, plainEvents } from "./event.ts";
import { type Outcome, type PlayedFacts, seatLetter } from "./facts.ts";
import type { Weights } from "./learning.ts";
import type { Summary } from "./record.ts";
import type { Value } from "./settings.ts";
import { BaseTurn, Decision, type ShownMove } from "./turn.ts";

/** What every game's state tells. All chance that is still to come, of rolls or of bots, follows from the salt. */
export interface Position {
  readonly salt: number;
  readonly round: number;
}

/** A start as a record holds it: plain data, such as settings and a seed. */
export type StoredStart = Record<string, unknown>;

export type BotChanges = Record<string, Value | boolean | Weights>;

/** Which of a game's own bots is meant, as plain data. */
export interface BotChoice {
  /** Without a name, the bot is the opponent that the game's settings put in that seat. */
  name?: string;
  /** Parameters to change in it. */
  changes?: BotChanges;
  /** The decisions that steer this game's bots, such as how deep each level searches. */
  data?: unknown;
  /** The weights of a trained player, which then plays in place of the named bot. */
  weights?: Weights;
}

/** A bot in one game. It plays for whichever seat is to move. */
export interface SeatedBot<State> {
  /** Given some of the moves, it chooses as if there were no others. */
  choose(state: State, among?: string[]): string;
  /** Whether its move in this position involves no chance, so that it is the same on any salt. */
  isForeseeable?(state: State): boolean;
  /** Plays the rest of the turn in the engine's own loop, which is quicker. Returns its attacks. */
  playTurn?(state: State): number;
  /** For an engine without steps: plays the whole game, from the player's seat. */
  playOut?(state: State, cap: number): PlayedFacts;
}

/** Declared as a method, so that each game's engine is assignable to `Engine`. */
type Seat<Start, State> = { seat(start: Start): SeatedBot<State> }["seat"];

/** What every engine must give. A move is a short word, such as `a12-13`. */
export interface Steps<Start, State> {
  name: string;
  /** The URL of the module whose default export is this engine, so that a worker can load it. */
  url: string;
  bots: readonly string[];
  /** The start of the game on a seed. `setup` is the same for all games of a job: see `Game`. */
  startOn(setup: unknown, seed: number): StoredStart;
  /**
   * Throws `InputError` unless this is a start under the present rules. A setting that it lacks means
   * the game as it was before that setting, and never a default, which may change.
   */
  parseStart(start: StoredStart): Start;
  start(start: Start): State;
  /** The turn that is under way, and the player's seat. When round or seat changes, a turn has ended. */
  turn(state: State): { round: number; seat: number; player: number };
  /** Every move that `apply` accepts now. */
  moves(state: State): string[];
  /** Throws, and changes nothing, unless the move is legal. */
  apply(state: State, move: string): void;
  /** How the game ended for the player, or nothing while that is still open. */
  outcome(state: State): Outcome | undefined;
  /** A copy of the state. With a new salt, its later rolls differ from the original's. */
  fork(state: State, salt: number): State;
  /** Prepares a bot for a whole job, and returns the function that seats it in one game. */
  bot(choice: BotChoice): Seat<Start, State>;
}

/** What an engine may give, where it has something better than the default. */
export interface Overrides<Start, State> {
  /** The modules from which a worker makes this engine, by name. See `engineIn`. */
  modules: Record<string, string>;
  /** False for a game that can only be played whole, by its bots' `playOut`. */
  hasSteps: boolean;
  /** False if the rules leave nothing to chance, so that a seed only steers the bots. */
  hasChance: boolean;
  /** The move that ends a turn, in a game whose turns have several. */
  endTurn?: string;
  /** Whether a move counts among the attacks, which take a person time. */
  isAttack?(move: string): boolean;
  /** A number for each seat, such as its land. More is better. */
  standings?(state: State): readonly number[];
  /** The outcome of a game that is stopped at a cap. */
  judge(state: State): Outcome;
  /** More facts of a measured game that has ended, which may replace the usual ones. */
  facts?(state: State): object;
  /**
   * For a game with hidden information: a fork in which whatever the seat to move cannot see is
   * guessed from what it can.
   */
  forkAsSeen?(state: State, salt: number): State;
  /** Whether `bot` takes the weights of a trained player. */
  seatsWeights?: boolean;
  /**
   * Random first moves, for bots that use no chance and would otherwise play the same game on
   * every seed.
   */
  opening?: {
    /** `usesChance` tells whether the bot that is to move in a position has any chance of its own. */
    isNeeded(first: State, usesChance: (state: State) => boolean): boolean;
    /** A random move, for as long as the opening lasts. */
    move(state: State): string | undefined;
  };

  /**
   * The version of the rules. When a record fails to replay, this tells a change of the rules from
   * damage to the record.
   */
  rulesVersion: number;
  nameSeat(seat: number): string;
  /** The game's own fields in a record's summary. */
  summary(state: State): Partial<Summary>;
  /** The logical state as whole numbers, for a record's checksums. */
  describe(state: State): Iterable<number>;
  joinTurn(moves: string[]): string;
  /**
   * The reverse of `joinTurn`. It must never throw: text that is no move should come out as a word
   * that `apply` then refuses.
   */
  splitTurn(text: string): Iterable<string>;

  /** A move and a turn, as a function bot is handed them. */
  showMove(state: State, move: string): ShownMove;
  showTurn(decision: Decision<State>, start: Start): unknown;
  /**
   * A number that differs for each decision within a round. A function bot's random numbers are
   * derived from it.
   */
  moment(state: State): number;

  events: Events<State>;
  /**
   * The bot that plays positions out for their win chance. It takes the player's seat against the
   * game's own opponents, unless it has every seat. Rollouts must be quick, and differ with the salt.
   */
  standIn: { name: string; hasEverySeat?: boolean };
  /** The bot with which an analysis double-checks those rollouts. By default it is `search`. */
  strongest?: BotChoice & { name: string };
}

export type Engine<Start = unknown, State = Position> =
  & Steps<Start, State>
  & Overrides<Start, State>;

/** The `rulesVersion` of a designer's game, which may be edited at any time. */
export const UNVERSIONED = 0;

/** Completes an engine with the defaults. */
export function defineEngine<Start, State>(
  own: Steps<Start, State> & Partial<Overrides<Start, State>>,
): Engine<Start, State> {
  const standingsIn = (state: State) => own.standings?.(state) ?? [];
  function describe(state: State): number[] {
    const { round, seat } = own.turn(state);
    return [round, seat, hashText(0, own.moves(state).join()), ...standingsIn(state)];
  }
  return {
    modules: { engine: own.url },
    hasSteps: true,
    hasChance: true,
    judge(state) {
      const standings = standingsIn(state), best = Math.max(...standings);
      if (standings[own.turn(state).player] !== best) return "loss";
      return standings.indexOf(best) === standings.lastIndexOf(best) ? "win" : "draw";
    },
    rulesVersion: 1,
    nameSeat: seatLetter,
    summary: () => ({}),
    describe,
    joinTurn: (moves) => moves.join(" "),
    splitTurn: (text) => text.match(/\S+/g) ?? [],
    showMove: (_, token) => ({ token }),
    showTurn: (decision) => new BaseTurn(decision),
    moment: (state) => describe(state).reduce(hash),
    events: plainEvents(own),
    standIn: { name: own.bots[0] },
    ...own,
  };
}

/**
 * Finds the engine among a job's modules. For a designer's game, that module is a function which
 * builds the engine from the game's file and scripts.
 */
export function engineIn(modules: Record<string, unknown> = {}): Engine {
  const { engine } = modules;
  return typeof engine === "function" ? engine(modules) : engine as Engine;
}

/** Why the lab cannot do this, such as "record it", with a game that has no steps. */
export function whyNoSteps({ name, hasSteps }: Engine, purpose: string): string | undefined {
  if (hasSteps) return undefined;
  return `${name} gives only play, so the lab cannot ${purpose}. Its file would need start, turn, ` +
    "moves, apply, choose and outcome";
}

export function requireSteps(engine: Engine, purpose: string): void {
  const reason = whyNoSteps(engine, purpose);
  if (reason) throw new InputError(`${reason}: see docs/your-game.md.`);
}

/** The name of one of some bots, typed in any case. */
export function findBot<Name extends string>(bots: readonly Name[], text: string): Name {
  const name = bots.find((name) => name.toLowerCase() === text.toLowerCase());
  if (name) return name;
  throw new InputError(`Unknown bot "${text}". Choose from: ${bots.join(", ")}.`);
}
