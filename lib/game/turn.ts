// A bot as a plain function. It is handed a turn, which holds copies and never the game itself, and
// works out each part only when that is read.

import { hash, hashText, toFraction } from "../stats/hash.ts";
import type { Engine, Position, SeatedBot } from "./engine.ts";

/** It should return one of its turn's `moves`. */
export type FunctionBot = (turn: never) => unknown;

/** A move as a bot is handed it. Each game may add fields. */
export interface ShownMove {
  token: string;
}

const MOST_SHOWN = 12;

const namesIn = (value: object): string[] =>
  value === Lazy.prototype
    ? []
    : [...Object.getOwnPropertyNames(value), ...namesIn(Object.getPrototypeOf(value))];

/**
 * A base for objects whose fields are getters. It makes `console.log` and JSON show those fields,
 * which they would leave out.
 */
export class Lazy {
  toJSON(): object {
    const parts = namesIn(this).map((name) => [name, Reflect.get(this, name)]);
    return Object.fromEntries(parts.filter(([, part]) => typeof part !== "function"));
  }

  [Symbol.for("nodejs.util.inspect.custom")](): object {
    return this.toJSON();
  }
}

/** One decision of one seat. The engine's moves are words, and the bot's are objects. */
export class Decision<State> {
  /** Whether the bot drew on chance, by itself or through a bot that it asked. */
  usedChance = false;
  #legal: string[] | undefined;
  #draws = 0;
  /** Each move that the bot was handed, and what it stands for, whatever the bot then does to it. */
  readonly #handed: ShownMove[] = [];
  readonly #meant: string[] = [];

  /** `adviser` gives a built-in bot by its name. */
  constructor(
    readonly engine: Engine<unknown, State>,
    readonly state: State,
    private readonly adviser: (name: string) => SeatedBot<State>,
  ) {}

  moves(): ShownMove[] {
    this.#legal ??= this.engine.moves(this.state);
    const known = this.#meant.length;
    return this.#legal.map((move) => this.#hand(move, known));
  }

  ask(name: string, among?: readonly ShownMove[]): ShownMove {
    try {
      if (among !== undefined && !(Array.isArray(among) && among.length > 0)) {
        throw new Error("Give it a list of one or more of the moves, or no list.");
      }
      const allowed = among?.map((move) =>
        this.#meant[this.#handed.indexOf(move)] ?? this.#findOriginal(move, "Its list has")
      );
      const bot = this.adviser(String(name));
      this.usedChance ||= !bot.isForeseeable?.(this.state);
      return this.#hand(bot.choose(this.state, allowed), this.#meant.length);
    } catch (error) {
      throw new Error(`ask(${JSON.stringify(name)}): ${(error as Error).message}`);
    }
  }

  /**
   * A random number that is derived from the position, so that a resumed game goes on in the same
   * way.
   */
  random(): number {
    this.usedChance = true;
    const { salt, round } = this.state as Position;
    const key = hash(hash(hashText(salt, "random"), round), this.engine.moment(this.state));
    return toFraction(hash(key, this.#draws++));
  }

  /** The legal move that a bot of this name meant by its answer. */
  identify(answer: unknown, name: string): string {
    return this.#meant[this.#handed.indexOf(answer as ShownMove)] ??
      this.#findOriginal(answer, `in round ${(this.state as Position).round}, ${name} returned`);
  }

  /**
   * A move stays one object, so that `===` and `includes` work. Search only the first `known` moves,
   * since later ones were just added.
   */
  #hand(move: string, known: number): ShownMove {
    for (let i = 0; i < known; i++) if (this.#meant[i] === move) return this.#handed[i];
    const made = this.engine.showMove(this.state, move);
    this.#meant.push(move);
    this.#handed.push(made);
    return made;
  }

  /**
   * Finds the legal move that a bot's answer is a copy of. Otherwise it throws an error whose
   * message begins with `lead`.
   */
  #findOriginal(given: unknown, lead: string): string {
    if (given instanceof Promise) {
      given.catch(() => {});
      throw new Error(`${lead} a promise. A bot cannot be async.`);
    }
    if (given === undefined || given === null) {
      throw new Error(`${lead} nothing, in place of one of the moves.`);
    }
    const legal = this.#legal ??= this.engine.moves(this.state), copy = Object(given);
    const isAlike = legal.includes(copy.token) &&
      Object.entries(this.engine.showMove(this.state, copy.token))
        .every(([key, value]) => (copy[key] ?? value) === value);
    if (isAlike) return copy.token;
    const shown = typeof given === "function"
      ? "a function"
      : JSON.stringify(given) ?? String(given);
    throw new Error(
      `${lead} ${shown.replace(/(?<=^.{100}).+/, "…")}, which is not one of the moves. Those are ` +
        `objects, with the tokens ${listMoves(legal)}`,
    );
  }
}

/** Lists the first few moves, as the end of a sentence. */
export function listMoves(moves: string[]): string {
  return moves.slice(0, MOST_SHOWN).join(", ") + (moves.length > MOST_SHOWN ? ", …" : ".");
}

/** What the turn of every game has. Seats count from 0, in the order of play. */
export class BaseTurn<Move extends ShownMove, BotName extends string> extends Lazy {
  /** The seat that is to move: the bot's own. */
  readonly seat: number;
  /** From 1. */
  readonly round: number;
  readonly #decision: Decision<unknown>;
  #moves: Move[] | undefined;

  constructor(decision: Decision<unknown>) {
    super();
    const { seat, round } = decision.engine.turn(decision.state);
    this.seat = seat;
    this.round = round;
    this.#decision = decision;
  }

  /** Every legal move. There is always one. */
  get moves(): Move[] {
    return this.#moves ??= this.#decision.moves() as Move[];
  }

  /** The move that a built-in bot would make here or, given some of the `moves`, its choice of those. */
  get ask(): (bot: BotName | "search", among?: readonly Move[]) => Move {
    return (bot, among) => this.#decision.ask(bot, among) as Move;
  }

  /** A number from 0 up to 1 that follows from the game's seed, and says nothing of any roll. */
  get random(): () => number {
    return () => this.#decision.random();
  }
}
