import { InputError } from "../input_error.ts";
import { storedNumber } from "../text/serialise.ts";
import { accepts, findParameter, type Parameter, type Scenario, type Value } from "./parameter.ts";

/** A parameter, and the values to try. */
export interface Variation {
  parameter: Parameter;
  values: Value[];
}

const NUMBER = String.raw`[+-]?(?:\d+(?:\.\d+)?|\.\d+)`;

/** `LOW..HIGH`, or `undefined` for other text. */
export function parseRange(text: string): [number, number] | undefined {
  const [, low, high] = text.match(new RegExp(`^(${NUMBER})%?\\.\\.(${NUMBER})%?$`)) ?? [];
  if (low === undefined) return undefined;
  if (Number(low) >= Number(high)) throw new InputError(`The range ${text} must rise.`);
  return [Number(low), Number(high)];
}

function parseValue(text: string): Value {
  if (new RegExp(`^${NUMBER}$`).test(text)) return Number(text);
  return text === "true" || text === "false" ? text === "true" : text;
}

/** Both ends, and about `count` round numbers between them, of those that the parameter can have. */
function valuesIn(
  [low, high]: [number, number],
  count: number,
  parameter: Parameter,
  scenario: Scenario,
): Value[] {
  for (const end of [low, high]) parameter.set(scenario, end);
  if (parameter.choices) {
    return parameter.choices.filter((value) =>
      typeof value === "number" && value >= low && value <= high
    );
  }
  const rough = (high - low) / count, power = 10 ** Math.floor(Math.log10(rough));
  const fine = power * [1, 2, 5, 10].find((factor) => power * factor >= rough * 0.999)!;
  const isWhole = parameter.name.endsWith("attacksPerTurn") ||
    !accepts(parameter, scenario, low + Math.min(fine, 0.5));
  const step = isWhole ? Math.max(1, fine) : fine;
  const between = Array.from(
    { length: Math.ceil((high - low) / step) },
    (_, i) => storedNumber(step * (Math.floor(low / step) + i + 1)),
  );
  return [low, ...between.filter((value) => value > low && value < high), high];
}

/** Reads `NAME=A,B,C`, `NAME=LOW..HIGH` with about `count` steps, or a setting's bare name for all its values. */
export function parseVariation(text: string, scenario: Scenario, count: number): Variation {
  const [name, list] = text.split(/=(.*)/).map((part) => part.trim());
  const parameter = findParameter(name, scenario.decisions);
  if (!list && parameter.choices) return { parameter, values: [...parameter.choices] };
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
    : [...new Set(list.split(",").map((value) => parseValue(value.trim())))];
  for (const value of values) parameter.set(scenario, value);
  return { parameter, values };
}
