// The scorer and the payer run in the game, on data under the game's own names. This turns those back
// into ours, so that the lab's formulas can be shipped as they are.

import { allAt, parseValue, type Value } from "../../game/settings.ts";
import type { AnySettings, SettingsSpace } from "../../game/settings_model.ts";
import type { ScoreData } from "../score_data.ts";

/** What the export builds into a script. */
export interface Dialect {
  space: SettingsSpace;
  /** The game's path for each field that it renames. */
  fields: Record<string, string>;
  /** Our word for each of the game's, such as `placing=hand`, that differs from it. */
  words: Record<string, string>;
}

/** These count as one field each, with words such as `fog=on` as keys. Other objects hold fields. */
export const TABLES = ["values", "pairs", "firstSeat"];

export const partsOf = (word: string) =>
  word.match(/^(.*?)=(.*)$/s)!.slice(1) as [name: string, value: string];

/** Puts a value at a path such as `decisions.effort.exponent`. */
export function setAt(tree: object, path: string, value: unknown): void {
  const keys = path.split(".");
  const parent = keys.slice(0, -1)
    .reduce((node, key) => node[key] ??= Object.create(null), Object(tree));
  parent[keys[keys.length - 1]] = value;
}

export function ourData(theirs: object, { fields, words }: Dialect): ScoreData {
  const data = JSON.parse(JSON.stringify(theirs));
  for (const [ours, path] of Object.entries(fields)) {
    const value = path.split(".").reduce((node, key) => node?.[key], Object(theirs));
    if (value !== undefined) setAt(data, ours, value);
  }
  for (const table of TABLES) {
    const rows = Object.entries(data[table] ?? {})
      .map(([key, terms]) => [key.replace(/\S+/g, (word) => words[word] ?? word), terms]);
    data[table] = Object.fromEntries(rows);
  }
  return data;
}

/** A setting that is not given has its default. Throws at a value without a price. */
export function ourSettings(
  theirs: Record<string, Value>,
  data: ScoreData,
  { space: { table }, words }: Dialect,
): AnySettings {
  const settings = allAt(table, "default"), renamed = Object.values(words);
  for (const word of Object.entries(theirs).map((pair) => pair.join("="))) {
    const ours = words[word] ?? (renamed.includes(word) ? "" : word);
    if (!(ours in data.values)) throw new Error(`The score data has no price for ${word}.`);
    const [name, value] = partsOf(ours);
    settings[name] = parseValue(name, table[name], value);
  }
  return settings;
}
