import { z } from "zod";
import { faultInWord } from "../game/known_words.ts";
import type { SettingsTable } from "../game/settings.ts";
import { type AnySettings, type Terms, valuesIn } from "../game/settings_model.ts";
import { InputError } from "../input_error.ts";
import { type ScoreData, spaceOf } from "./score_data.ts";
import { type Dialect, partsOf, TABLES } from "./shipped/translate.ts";

const word = z.string().regex(/^[^\s=]+$/, "Use a name without spaces or =");
const path = z.string().regex(
  /^\p{L}[\p{L}\d_]*(\.[\p{L}\d][\p{L}\d_]*)*$/u,
  "Use names joined by dots, as in mods.effortAlpha",
);

/** Each field by its path, such as `decisions.effort.exponent`. */
function fieldsOf(object: object, prefix = ""): [string, unknown][] {
  return Object.entries(object).flatMap(([key, value]): [string, unknown][] => {
    const isLeaf = typeof value !== "object" || Array.isArray(value) ||
      TABLES.includes(prefix + key);
    return isLeaf ? [[prefix + key, value]] : fieldsOf(value, `${prefix}${key}.`);
  });
}

/** The shape of the file that gives the game's own name for any of ours. */
export function gameNamesSchema(data: ScoreData) {
  const { table } = spaceOf(data);
  const ourWord = z.string().check(({ value, issues }) => {
    const message = faultInWord(table, value);
    if (message) issues.push({ code: "custom", input: value, message });
  });
  const optional = (keys: string[], name: z.ZodString) =>
    z.strictObject(Object.fromEntries(keys.map((key) => [key, name.optional()]))).default({});
  return z.strictObject({
    fields: optional(fieldsOf(data).map(([field]) => field), path),
    settings: optional(Object.keys(table), word),
    values: z.record(ourWord, word).default({}),
  });
}

export type GameNames = z.infer<ReturnType<typeof gameNamesSchema>>;

/** A word such as `placement=manual`, under the game's names. */
function renameWord(ours: string, names: GameNames): string {
  return ours.replace(
    /^(.*?)=(.*)$/,
    (_, setting, value) => `${names.settings[setting] ?? setting}=${names.values[ours] ?? value}`,
  );
}

/** The values that differ from the defaults, under the game's names. */
export function renameSettings(settings: AnySettings, table: SettingsTable, names: GameNames) {
  const words = Object.keys(settings).filter((name) => settings[name] !== table[name].default)
    .map((name) => renameWord(`${name}=${settings[name]}`, names));
  return Object.fromEntries(words.map(partsOf));
}

/** What an exported script needs to read the game's names as ours. */
export function dialectOf(data: ScoreData, names: GameNames): Dialect {
  const space = spaceOf(data);
  const fields = renameFields(data, names).filter(({ ours, name }) => ours !== name);
  const words = valuesIn(space.table).map(({ word }) => [renameWord(word, names), word]);
  return {
    space,
    fields: Object.fromEntries(fields.map(({ ours, name }) => [ours, name])),
    words: Object.fromEntries(words.filter(([theirs, ours]) => theirs !== ours)),
  };
}

function renameTable(table: Record<string, Terms>, names: GameNames): Record<string, Terms> {
  const renamed = Object.entries(table)
    .map(([key, terms]) =>
      [key.split(" ").map((word) => renameWord(word, names)).join(" "), terms] as const
    );
  for (const [name, same] of Map.groupBy(renamed, ([name]) => name)) {
    if (same.length > 1) throw new InputError(`The game's names give two values the name ${name}.`);
  }
  return Object.fromEntries(renamed);
}

/** Each field of the score data, under our name and the game's. */
export function renameFields(data: ScoreData, names: GameNames) {
  const settings = Object.keys(spaceOf(data).table).map((name) => names.settings[name] ?? name);
  const twice = settings.find((name, i) => settings.indexOf(name) !== i);
  if (twice) throw new InputError(`The game's names give two settings the name ${twice}.`);
  const fields = fieldsOf(data).map(([ours, value]) => ({
    ours,
    name: names.fields[ours] ?? ours,
    value: TABLES.includes(ours) ? renameTable(value as Record<string, Terms>, names) : value,
  }));
  for (const one of fields) {
    const other = fields.find((field) =>
      field !== one && `${field.name}.`.startsWith(`${one.name}.`)
    );
    if (other) {
      throw new InputError(
        `The game's names put both ${one.ours} and ${other.ours} at ${one.name}.`,
      );
    }
  }
  return fields;
}

export type Fields = ReturnType<typeof renameFields>;
