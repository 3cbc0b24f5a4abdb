// Plays a game of the designer's by the steps that its file gives, and checks what each returns.

import type { Position } from "../../game/engine.ts";
import type { Outcome } from "../../game/facts.ts";
import type { HandedText } from "../../game/trial.ts";
import { listMoves } from "../../game/turn.ts";
import { hash, hashText, toSeed } from "../../stats/hash.ts";
import { hasDrawn, seedRandom } from "../pool/chance.ts";
import { withSeededRandom } from "../pool/sandbox.ts";
import {
  asDeclared,
  factsIn,
  isPromise,
  NOTED,
  NOTED_ATTACKS,
  type Opening,
  OUTCOMES,
  type OutsideStart,
  refusePromise,
  type StepsFile,
  wrong,
} from "./game_file.ts";
import { Page } from "./page.ts";
import { ConsoleTail, loadScripts, printLine } from "./scripts.ts";

/** A change to a game. The key seeds the chance that it uses. */
type Change = { key: number } & ({ step: "apply"; move: string } | { step: "reseed" | "redeal" });

/** The changes to a game since its start, as a linked list with the latest first. */
type History = Change & { before: History | undefined };

/** The lab's side of a game: the designer's own state, and what was last read of it. */
export interface OutsideState extends Position {
  start: OutsideStart;
  own: unknown;
  salt: number;
  round: number;
  seat: number;
  player: number;
  outcome: Outcome | undefined;
  /** In the whole game, and before this round. */
  movesMade: number;
  movesBeforeRound: number;
  /** Whether the last move was left to chance. */
  wasRandom: boolean;
  /** A hash of the moves, for as long as nothing has been left to chance. */
  identity: number | undefined;
  /** Only for a file without `clone`. */
  history: History | undefined;
}

/** Turns what a file's code threw into the error to throw on. */
export type WrapError = (thrown: unknown) => unknown;

/** Each step gets its own random stream, so that the numbers which a bot draws change no roll. */
const PURPOSE = { start: -1, apply: -2, choose: -3, redeal: -4 };

/** A step draws few numbers. */
const DRAWN_AT_ONCE = 8;

const MOST_MOVES_IN_ROUND = 100_000;

const isCount = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 0;

/**
 * One game's file in one thread. Without `clone`, only the game that was used last is kept, and any
 * other is played again from its start. So such an engine may keep its game in top-level variables.
 */
export class StepRunner {
  readonly file: StepsFile;
  /** Whether `start` has asked for its seed, which only an engine with its own generator needs. */
  hasReadSeed = false;
  readonly #page: Page;
  readonly #tail = new ConsoleTail();
  readonly #wrapError: WrapError;
  #live: OutsideState | undefined;

  constructor(file: StepsFile, scripts: HandedText[], wrapError: WrapError) {
    this.file = file;
    this.#wrapError = wrapError;
    this.#page = this.guard(() => loadScripts(scripts, this.#tail.add));
  }

  /** Every call from outside is wrapped in this, which seeds `Math.random` and explains any error. */
  guard<Result>(work: () => Result): Result {
    try {
      return withSeededRandom(work);
    } catch (thrown) {
      this.#live = undefined;
      throw this.#wrapError(this.#tail.addTo(thrown));
    }
  }

  #begin({ settings, seed }: OutsideStart): unknown {
    const page = this.#page, { script, runTimers } = page;
    page.reset();
    page.onLine = this.#tail.add;
    this.#tail.lines = [];
    const opening = {
      settings: page.copyIn(asDeclared(this.file, settings)),
      script,
      runTimers,
      showConsole: () => void (page.onLine = printLine),
    };
    const get = () => (this.hasReadSeed = true, seed);
    Object.defineProperty(opening, "seed", { get, enumerable: true });
    seedRandom(hash(seed, PURPOSE.start));
    const own = this.file.start(opening as Opening);
    if (typeof own !== "object" || own === null || isPromise(own)) {
      wrong("start", "", own, "Return the game's state, as an object");
    }
    page.runJobs();
    return own;
  }

  start(start: OutsideStart): OutsideState {
    const own = this.#begin(start);
    return this.#read(
      this.#live = {
        start,
        own,
        salt: start.seed,
        round: 1,
        seat: 0,
        player: 0,
        outcome: undefined,
        movesMade: 0,
        movesBeforeRound: 0,
        wasRandom: false,
        identity: hasDrawn() || this.hasReadSeed ? undefined : 0,
        history: undefined,
      },
    );
  }

  /** The designer's state of this game. Without `clone`, it is rebuilt from the history if need be. */
  own(state: OutsideState): unknown {
    if (this.file.clone || this.#live === state) return state.own;
    const changes: Change[] = [];
    for (let change = state.history; change; change = change.before) changes.push(change);
    state.own = this.#begin(state.start);
    for (const change of changes.reverse()) this.#perform(state.own, change);
    return (this.#live = state).own;
  }

  #perform(own: unknown, change: Change): void {
    const { file } = this;
    seedRandom(change.key, DRAWN_AT_ONCE);
    const result: unknown = change.step === "apply"
      ? file.apply(own, change.move)
      : change.step === "reseed"
      ? file.reseed?.(own, toSeed(change.key))
      : file.redeal!(own);
    if (isPromise(result)) refusePromise(change.step, result);
  }

  /** It trusts that the move is legal. */
  apply(state: OutsideState, move: string): void {
    const own = this.own(state), key = hash(hash(state.salt, PURPOSE.apply), state.movesMade++);
    this.#perform(own, { step: "apply", move, key });
    state.wasRandom = hasDrawn() || this.file.reseed !== undefined;
    if (state.identity !== undefined) {
      state.identity = state.wasRandom ? undefined : hashText(hash(state.identity, 0), move);
    }
    if (!this.file.clone) state.history = { step: "apply", move, key, before: state.history };
    this.#read(state);
  }

  #read(state: OutsideState): OutsideState {
    const outcome = this.file.outcome(state.own) || undefined;
    if (outcome && !OUTCOMES.includes(outcome)) {
      wrong("outcome", "", outcome, 'Use "win", "loss" or "draw", and nothing until then');
    }
    state.outcome = outcome as Outcome | undefined;
    const turn = this.file.turn(state.own), { round, seat: given, player } = Object(turn);
    // Many engines have no one to move once the game is over.
    const seat = outcome && !isCount(given) ? state.seat : given;
    if (!isCount(seat) || !isCount(player) || !isCount(round) || round < state.round) {
      const advice = "Return { round, seat, player }. Seats count from 0, and rounds rise from 1";
      wrong("turn", "", turn, advice);
    }
    if (round > state.round) state.movesBeforeRound = state.movesMade;
    else if (state.movesMade - state.movesBeforeRound > MOST_MOVES_IN_ROUND) {
      throw new Error(
        `turn has given round ${round} for 100,000 moves, so the game never ends. ` +
          "Let apply change the state that it is given, and let turn count the rounds.",
      );
    }
    state.round = round, state.seat = seat, state.player = player;
    return state;
  }

  /** On the same salt it is a plain copy, with the same chance to come. */
  fork(state: OutsideState, salt: number): OutsideState {
    const fork = { ...state, salt };
    if (this.file.clone) {
      fork.own = this.file.clone(state.own);
      if (typeof fork.own !== "object" || fork.own === null) {
        wrong("clone", "", fork.own, "Return a copy of the state");
      }
    }
    return salt === state.salt ? fork : this.#changeFork(fork, { step: "reseed", key: salt });
  }

  /** A fork in which all that the seat to move cannot see has been dealt anew. */
  forkAsSeen(state: OutsideState, salt: number): OutsideState {
    const key = hash(salt, PURPOSE.redeal);
    return this.#changeFork(this.fork(state, salt), { step: "redeal", key });
  }

  /** Without `clone`, a new fork has no state of its own yet, so the change is only noted for `own`. */
  #changeFork(fork: OutsideState, change: Change): OutsideState {
    if (this.file.clone) this.#perform(fork.own, change);
    else fork.history = { ...change, before: fork.history };
    return fork;
  }

  moves(state: OutsideState): string[] {
    if (state.outcome) return [];
    const moves = this.file.moves(this.own(state));
    if (!Array.isArray(moves) || moves.length === 0) {
      wrong("moves", "", moves, "Until there is an outcome, return a list of one move or more");
    }
    for (const move of moves) {
      if (typeof move === "string" && /^\S+$/.test(move)) continue;
      wrong("moves", "the move ", move, 'A move is a text without spaces, such as "a12-13"');
    }
    return Array.from(moves);
  }

  /** Without a name, the move is that of the game's own opponent. */
  choose(state: OutsideState, bot: string | undefined, isChecked: boolean): string {
    const own = this.own(state);
    seedRandom(hash(hash(state.salt, PURPOSE.choose), state.movesMade), DRAWN_AT_ONCE);
    const move = this.file.choose(own, bot) as string;
    if (typeof move === "string" && !isChecked) return move;
    const moves = this.moves(state);
    if (moves.includes(move)) return move;
    const advice =
      `That was for ${bot ?? "an opponent"} in round ${state.round}, and is not one of ` +
      `the moves: ${listMoves(moves).replace(/\.$/, "")}`;
    wrong("choose", "", move, advice);
  }

  standings(state: OutsideState): number[] {
    const standings = this.file.standings!(this.own(state)) as number[];
    const numbers = typeof Object(standings).length === "number" ? Array.from(standings) : [];
    if (numbers.length > state.player && numbers.every(Number.isFinite)) return numbers;
    wrong("standings", "", standings, "Return a list with a number for each seat");
  }

  features(state: OutsideState, move: string): Record<string, number> {
    const features = this.file.features!(this.own(state), move) as Record<string, number>;
    if (typeof features !== "object" || features === null || Array.isArray(features)) {
      wrong("features", "", features, "Return numbers by name, such as { gain: 3 }");
    }
    for (const name in features) {
      const value: unknown = features[name];
      if (Number.isFinite(value) || typeof value === "boolean") continue;
      wrong("features", `${name}: `, value, "Give a finite number");
    }
    return features;
  }

  /** Of a game that has ended. */
  facts(state: OutsideState): object {
    const own = factsIn("facts", Object(this.file.facts?.(this.own(state))));
    const noted = this.file.endTurn === undefined ? NOTED : [...NOTED, ...NOTED_ATTACKS];
    const taken = noted.find((name) => name in own);
    if (taken) wrong("facts", "the name ", taken, "The lab notes that itself, so choose another");
    this.#page.runJobs();
    return { identity: state.identity, ...own };
  }
}
