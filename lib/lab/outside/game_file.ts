// What a designer's file in `experiments/games/` gives. `docs/your-game.md` describes it.

import { type Limits, setting, type SettingsTable, type Value } from "../../game/settings.ts";
import type { AnySettings } from "../../game/settings_model.ts";
import { Page } from "./page.ts";

export type OutsideValue = string | number | boolean;

export interface Declarations {
  scripts?: string[];
  settings: Record<string, OutsideValue[]>;
  limits?: Record<string, Limits>;
  bots: string[];
  patience?: number;
}

/** What `start` and `play` are handed. */
export interface Opening extends Pick<Page, "script" | "runTimers"> {
  settings: Record<string, OutsideValue>;
  seed: number;
  showConsole(): void;
}

export interface WholeGameFile extends Declarations {
  play(game: Opening & { bot: string; cap: number }): unknown;
}

/** Whatever these return is checked, so it has no type. */
export interface StepsFile<State = unknown> extends Declarations {
  start(game: Opening): State;
  turn(state: State): unknown;
  moves(state: State): unknown;
  apply(state: State, move: string): void;
  choose(state: State, bot?: string): unknown;
  outcome(state: State): unknown;

  clone?(state: State): State;
  reseed?(state: State, salt: number): void;
  redeal?(state: State): void;
  standings?(state: State): unknown;
  endTurn?: string;
  view?(state: State): unknown;
  features?(state: State, move: string): unknown;
  facts?(state: State): unknown;
}

export const STEPS = ["start", "turn", "moves", "apply", "choose", "outcome"] as const;
export const OPTIONAL_STEPS = [
  "clone",
  "reseed",
  "redeal",
  "standings",
  "view",
  "features",
  "facts",
] as const;

export const givesSteps = (file: object): file is StepsFile =>
  STEPS.every((step) => typeof Reflect.get(file, step) === "function");

export interface OutsideStart {
  settings: AnySettings;
  seed: number;
}

/** The lab's tables of settings hold only numbers and words, so a boolean becomes a word. */
const inTable = (value: OutsideValue): Value => typeof value === "boolean" ? `${value}` : value;

export function tableOf({ settings, limits }: Declarations): SettingsTable {
  return Object.fromEntries(
    Object.entries(settings).map(([name, values]) => [name, {
      ...setting(name, values.map(inTable), inTable(values[0])),
      limits: limits?.[name],
    }]),
  );
}

/** Settings as the file wrote them, with its `true` and `false`. */
export function asDeclared(file: Declarations, settings: AnySettings): Opening["settings"] {
  return Object.fromEntries(
    Object.entries(settings).map(([name, chosen]) => [
      name,
      file.settings[name].find((value) => inTable(value) === chosen) ?? chosen,
    ]),
  );
}

/** It looks for `then`, since a script's promise is no instance of this thread's `Promise`. */
export const isPromise = (value: unknown): value is PromiseLike<unknown> =>
  typeof (value as PromiseLike<unknown> | undefined)?.then === "function";

export function refusePromise(step: string, promise: PromiseLike<unknown>): never {
  promise.then(undefined, () => {});
  throw new Error(`${step} returned a promise. It must finish at once, without async.`);
}

/** Says that one of the file's functions returned something wrong. `what` names the part, if any. */
export function wrong(step: string, what: string, value: unknown, advice: string): never {
  if (isPromise(value)) refusePromise(step, value);
  const shown = Deno.inspect(value, { depth: 0, breakLength: Infinity }).slice(0, 80);
  throw new Error(`${step} returned ${what}${shown}. ${advice}.`);
}

export const OUTCOMES: unknown[] = ["win", "loss", "draw"];

/** What the lab itself notes of each measured game. */
export const NOTED = ["outcome", "onPoints", "capped", "rounds", "seat", "playerTurns", "seed"];
export const NOTED_ATTACKS = ["attacks", "playerAttacks"];
const RESERVED = new Set([...NOTED, ...NOTED_ATTACKS, "identity"]);

/**
 * The numbers, words and booleans among an object's fields. A word or boolean under a name that the lab
 * uses is kept as `fact.NAME`, since the lab would read it as its own.
 */
export function factsIn(step: string, result: object): Record<string, OutsideValue> {
  const facts: Record<string, OutsideValue> = {};
  for (const name in result) {
    const value = Reflect.get(result, name);
    if (typeof value === "number" && !Number.isFinite(value)) {
      wrong(step, `${name}: `, value, "Give a finite number");
    }
    if (typeof value === "number") facts[name] = value;
    else if (typeof value === "string" || typeof value === "boolean") {
      facts[RESERVED.has(name) ? `fact.${name}` : name] = value;
    }
  }
  return facts;
}
