// A game's table of settings is the one source of its words, help, address, form and sweeps.

import { InputError } from "../input_error.ts";

export type Value = string | number;

/** The numbers that an engine can play. */
export interface Limits {
  least: number;
  most: number;
  allowsFractions?: boolean;
}

export interface Setting<Own extends Value = Value> {
  meaning: string;
  /** What a form offers, a calibration prices and a sweep tries. */
  values: readonly Own[];
  original: Own;
  default: Own;
  /** Any number within these can be played too. */
  limits?: Limits;
  /** Other words for some values, in lower case. */
  aliases?: Record<string, Own>;
}

export type SettingsTable<Settings = Record<string, Value>> = {
  [Name in keyof Settings]: Setting<Settings[Name] & Value>;
};

export type SettingsOf<Table extends SettingsTable> = {
  [Name in keyof Table]: Table[Name]["default"];
};

/**
 * At its `original` value, a setting leaves the game as it was without it. Missions and stored
 * records rely on that value, so it never changes. Another default goes after it, as `standard`.
 */
export function setting<const Own extends Value>(
  meaning: string,
  values: readonly Own[],
  original: NoInfer<Own>,
  standard: NoInfer<Own> = original,
): Setting<Own> {
  return { meaning, values, original, default: standard };
}

/** The default of a setting that follows from another, as a board's width does from its variant. */
export const USUAL = "usual";

export function override<const Own extends Value>(meaning: string, values: readonly Own[]) {
  return setting<Own | typeof USUAL>(meaning, values, USUAL);
}

export function within<Own extends Value>(
  least: number,
  most: number,
  listed: Setting<Own>,
  { allowsFractions = false } = {},
): Setting<Own | number> {
  return { ...listed, limits: { least, most, allowsFractions } };
}

export const numbersFrom = (least: number, most: number) =>
  Array.from({ length: most - least + 1 }, (_, i) => least + i);

/** The settings that were given a value, and not left at `usual`. */
export function overridesIn<Settings extends object>(settings: Settings) {
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== USUAL)) as {
    [Name in keyof Settings]?: Exclude<Settings[Name], typeof USUAL>;
  };
}

export function allAt<Table extends SettingsTable>(table: Table, value: "original" | "default") {
  const pairs = Object.entries(table).map(([name, setting]) => [name, setting[value]]);
  return Object.fromEntries(pairs) as SettingsOf<Table>;
}

export function describeLimits({ least, most, allowsFractions }: Limits): string {
  return `any ${allowsFractions ? "" : "whole "}number from ${least} to ${most}`;
}

export function choicesOf({ values, limits }: Setting): string {
  return [...values, ...limits ? [`or ${describeLimits(limits)}`] : []].join(", ");
}

function findName(table: SettingsTable, text: string): string {
  const names = Object.keys(table);
  const name = names.find((name) => name.toLowerCase() === text.toLowerCase());
  if (name) return name;
  throw new InputError(`Unknown setting "${text}". Choose from: ${names.join(", ")}.`);
}

export function parseValue(name: string, setting: Setting, text: string): Value {
  const { values, limits, aliases = {} } = setting;
  const wanted = text.trim().toLowerCase().replace(/^\+(?=\d)/, "");
  const listed = [...values, setting.default].find((value) => `${value}`.toLowerCase() === wanted);
  if (listed !== undefined) return listed;
  if (Object.hasOwn(aliases, wanted)) return aliases[wanted];
  const isNumber = (limits?.allowsFractions ? /^-?\d*\.?\d+$/ : /^-?\d+$/).test(wanted);
  // Adding 0 turns −0 into 0.
  if (limits && isNumber && +wanted >= limits.least && +wanted <= limits.most) return +wanted + 0;
  throw new InputError(`Bad value "${text}" for ${name}. Choose from: ${choicesOf(setting)}.`);
}

/** The base with some values changed, each of them checked. */
export function parsePairs<Table extends SettingsTable>(
  table: Table,
  pairs: [name: string, value: unknown][],
  base: Partial<SettingsOf<Table>> = {},
): SettingsOf<Table> {
  const changes = new Map<string, Value>();
  for (const [nameText, valueText] of pairs) {
    const name = findName(table, nameText), value = parseValue(name, table[name], `${valueText}`);
    if ((changes.get(name) ?? value) !== value) {
      throw new InputError(
        `${name} is set twice, to ${changes.get(name)} and to ${value}. Keep one.`,
      );
    }
    changes.set(name, value);
  }
  return { ...allAt(table, "default"), ...base, ...Object.fromEntries(changes) };
}

export function splitWords(text: string): string[] {
  return text.replace(/\s*=\s*/g, "=").split(/[\s,]+/).filter(Boolean);
}

/** Reads `name=value` words, such as `opponents=6 peace=2`, in any case. */
export function parseWords<Table extends SettingsTable>(
  table: Table,
  text: string,
  base?: Partial<SettingsOf<Table>>,
): SettingsOf<Table> {
  const pairs = splitWords(text).map((word): [string, string] => {
    const [, name, value] = word.match(/^(.+?)=(.*)$/) ?? [];
    if (name) return [name, value];
    const known = findName(table, word);
    throw new InputError(`Write ${known}=VALUE, with a value from: ${choicesOf(table[known])}.`);
  });
  return parsePairs(table, pairs, base);
}

/** The values that differ from the defaults, as words. */
export function formatWords(table: SettingsTable, settings: Record<string, Value>): string {
  return Object.keys(table).filter((name) => settings[name] !== table[name].default)
    .map((name) => `${name}=${settings[name]}`).join(" ");
}

/** All the values as words, so that they keep their meaning when a default changes. */
export function formatAllWords(table: SettingsTable, settings: Record<string, Value>): string {
  return Object.keys(table).map((name) => `${name}=${settings[name]}`).join(" ");
}
