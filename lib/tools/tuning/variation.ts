// What a sweep or a tuning varies, and over which values.

import { type Decisions, schemaFor, valueAt } from "../../decisions/schema.ts";
import { rolloutsIn } from "../../game/search.ts";
import { ROLES } from "../../game/seating.ts";
import { parseValue, type Setting } from "../../game/settings.ts";
import {
  type AnyGame,
  type AnyScenario,
  findPlayers,
  type Sources,
  vocabularyOf,
} from "../../games.ts";
import { InputError } from "../../input_error.ts";
import { storedNumber } from "../../report/serialise.ts";

export type Value = string | number | boolean;

/** Something to vary: a setting, `player`, `player.NAME`, `opponents.NAME`, or a decision by its path. */
export interface Parameter {
  name: string;
  setting?: Setting;
  decisionPath?: string[];
  /** Throws `InputError` for a value that it cannot have. */
  set(scenario: AnyScenario, value: Value): AnyScenario;
}

/** A parameter, and the values to try. */
export interface Variation {
  parameter: Parameter;
  values: Value[];
}

function pathsIn(value: unknown, path: string[]): string[][] {
  if (typeof value !== "object" || value === null) return [path];
  return Object.entries(value).flatMap(([key, item]) => pathsIn(item, [...path, key]));
}

function withDecision(game: AnyGame, sources: Sources, path: string[], value: Value): Decisions {
  const changed = structuredClone(sources.decisions);
  Reflect.set(Object(valueAt(changed, path.slice(0, -1))), path.at(-1)!, value);
  const { data, error } = schemaFor(vocabularyOf(game, sources)).safeParse(changed);
  if (!error) return data;
  throw new InputError(`Bad value ${value} for ${path.join(".")}. ${error.issues[0].message}.`);
}

function parametersOf(game: AnyGame, { sources }: AnyScenario): Parameter[] {
  const settings = Object.entries(game.settings(sources)).map(([name, setting]): Parameter => ({
    name,
    setting,
    set: (scenario, value) => ({
      ...scenario,
      settings: { ...scenario.settings, [name]: parseValue(name, setting, `${value}`) },
    }),
  }));
  const player: Parameter = {
    name: "player",
    set: (scenario, value) => ({
      ...scenario,
      ...findPlayers(game, { player: `${value}` }, sources),
    }),
  };
  const bots = ROLES.flatMap((seat) =>
    (game.botParameters?.names ?? []).map((key): Parameter => ({
      name: `${seat}.${key}`,
      set({ changes, ...scenario }, value) {
        const changed = { ...changes?.[seat], ...game.botParameters!.check({ [key]: value }) };
        return { ...scenario, changes: { ...changes, [seat]: changed } };
      },
    }))
  );
  const budgets = ROLES.map((seat): Parameter => ({
    name: `${seat}.rollouts`,
    set({ changes, ...scenario }, value) {
      const rollouts = rolloutsIn({ rollouts: value });
      return { ...scenario, changes: { ...changes, [seat]: { ...changes?.[seat], rollouts } } };
    },
  }));
  const decided = pathsIn(sources.decisions, []).map((path): Parameter => ({
    name: path.join("."),
    decisionPath: path,
    set: ({ sources: now, ...scenario }, value) => ({
      ...scenario,
      sources: { ...now, decisions: withDecision(game, now, path, value) },
      decided: sources,
    }),
  }));
  return [...settings, player, ...bots, ...budgets, ...decided];
}

function findParameter(name: string, all: Parameter[]): Parameter {
  const found = all.find((parameter) => parameter.name.toLowerCase() === name.toLowerCase());
  if (found) return found;
  const group = all.filter((parameter) => parameter.name.startsWith(`${name.split(".")[0]}.`));
  const choices = group.length > 0
    ? group.map(({ name }) => name)
    : [...new Set(all.map(({ name }) => name.replace(/\..*/, ".…")))];
  throw new InputError(`Unknown parameter "${name}". Choose from: ${choices.join(", ")}.`);
}

function accepts(parameter: Parameter, scenario: AnyScenario, value: Value): boolean {
  try {
    return Boolean(parameter.set(scenario, value));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

export const SWEEP_STEPS = 8;

const NUMBER = String.raw`[+-]?(?:\d+(?:\.\d+)?|\.\d+)`;

/** `LOW..HIGH`, or `undefined` for other text. */
export function parseRange(text: string): [number, number] | undefined {
  const [, low, high] = text.match(new RegExp(`^(${NUMBER})%?\\.\\.(${NUMBER})%?$`)) ?? [];
  if (low === undefined) return undefined;
  if (Number(low) >= Number(high)) throw new InputError(`The range ${text} must rise.`);
  return [Number(low), Number(high)];
}

function readValue(text: string): Value {
  if (new RegExp(`^${NUMBER}$`).test(text)) return Number(text);
  return text === "true" || text === "false" ? text === "true" : text;
}

/** Both ends, and about `count` round numbers between them, of those that the parameter can have. */
function valuesIn(
  [low, high]: [number, number],
  count: number,
  parameter: Parameter,
  scenario: AnyScenario,
): Value[] {
  for (const end of [low, high]) parameter.set(scenario, end);
  const { values = [], limits } = parameter.setting ?? {};
  // A sweep from one listed value to another keeps to those, which have a price.
  if (values.includes(low) && values.includes(high) && (!limits || count <= SWEEP_STEPS)) {
    return values.filter((value) => typeof value === "number")
      .filter((value) => value >= low && value <= high).sort((a, b) => a - b);
  }
  const rough = (high - low) / count, power = 10 ** Math.floor(Math.log10(rough));
  const fine = power * [1, 2, 5, 10].find((factor) => power * factor >= rough * 0.999)!;
  const isWhole = !accepts(parameter, scenario, storedNumber(low + Math.min(fine, 0.5)));
  const step = isWhole ? Math.max(1, fine) : fine;
  const between = Array.from(
    { length: Math.ceil((high - low) / step) },
    (_, i) => storedNumber(step * (Math.floor(low / step) + i + 1)),
  );
  return [low, ...between.filter((value) => value > low && value < high), high];
}

/** Reads `NAME=A,B,C`, `NAME=LOW..HIGH` with about `count` steps, or a setting's bare name for all its values. */
export function parseVariation(
  text: string,
  game: AnyGame,
  scenario: AnyScenario,
  count: number,
): Variation {
  const [name, list] = text.split(/=(.*)/).map((part) => part.trim());
  const parameter = findParameter(name, parametersOf(game, scenario));
  if (!list && parameter.setting?.values.length) {
    return { parameter, values: [...parameter.setting.values] };
  }
  if (!list) {
    throw new InputError(
      `Give values, as in ${parameter.name}=A,B,C or ${parameter.name}=LOW..HIGH.`,
    );
  }
  const range = parseRange(list);
  if (!range && list.includes("..")) {
    throw new InputError(`"${list}" is no range. Write it like 0.5..0.9, with decimal points.`);
  }
  const values = range
    ? valuesIn(range, count, parameter, scenario)
    : [...new Set(list.split(",").map((value) => readValue(value.trim())))];
  try {
    for (const value of values) parameter.set(scenario, value);
  } catch (error) {
    if (!(error instanceof InputError) || !/\d,\d/.test(list)) throw error;
    throw new InputError(
      `${error.message} A comma parts two values; decimals take a point, as in 1.5.`,
    );
  }
  return { parameter, values };
}

/** The value that a varied decision has now, if it is one of the values or lies between them. */
export function decidedAmong(
  { parameter, values }: Variation,
  decisions: Decisions,
): Value | undefined {
  const now = parameter.decisionPath && valueAt(decisions, parameter.decisionPath);
  if (typeof now !== "number") return values.find((value) => value === now);
  const numbers = values.map(Number);
  return now >= Math.min(...numbers) && now <= Math.max(...numbers) ? now : undefined;
}
