import { z } from "zod";
import { settingWord } from "../decisions/schema.ts";
import { SETTING_NAMES } from "../dice/settings.ts";
import { InputError } from "../input_error.ts";
import { linedJson } from "../text/serialise.ts";
import { type Row, tableToCsv } from "../text/table.ts";
import type { Terms } from "./model.ts";
import type { ScoreData, ScoredValue } from "./score_data.ts";

export const EXPORT_FORMATS = ["json", "js", "csv"] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

const word = z.string().regex(/^[^\s=]+$/, "Use a name without spaces or =");
const path = z.string().regex(
  /^\p{L}[\p{L}\d_]*(\.[\p{L}\d][\p{L}\d_]*)*$/u,
  "Use names joined by dots, as in mods.effortAlpha",
);

/** The two tables are one field each. Everything else is taken apart. */
const TABLES = ["values", "pairs"];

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
  const optional = (keys: string[], name: z.ZodString) =>
    z.strictObject(Object.fromEntries(keys.map((key) => [key, name.optional()]))).default({});
  return z.strictObject({
    fields: optional(fieldsOf(data).map(([field]) => field), path),
    settings: optional(SETTING_NAMES, word),
    values: z.record(settingWord, word).default({}),
  });
}

export type GameNames = z.infer<ReturnType<typeof gameNamesSchema>>;

function renameTable(table: Record<string, Terms>, names: GameNames): Record<string, Terms> {
  const renameWord = (ours: string) => {
    const [setting, value] = ours.split("=");
    return `${names.settings[setting] ?? setting}=${names.values[ours] ?? value}`;
  };
  const settings = SETTING_NAMES.map((name) => names.settings[name] ?? name);
  const twice = settings.find((name, i) => settings.indexOf(name) !== i);
  if (twice) throw new InputError(`The game's names give two settings the name ${twice}.`);
  const renamed = Object.entries(table)
    .map(([key, terms]) => [key.split(" ").map(renameWord).join(" "), terms] as const);
  for (const [name, same] of Map.groupBy(renamed, ([name]) => name)) {
    if (same.length > 1) throw new InputError(`The game's names give two values the name ${name}.`);
  }
  return Object.fromEntries(renamed);
}

function renameFields(data: ScoreData, names: GameNames) {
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

type Fields = ReturnType<typeof renameFields>;

function toTree(fields: Fields): object {
  const tree = Object.create(null);
  for (const { name, value } of fields) {
    const keys = name.split(".");
    const parent = keys.slice(0, -1).reduce((node, key) => node[key] ??= Object.create(null), tree);
    parent[keys.at(-1)!] = value;
  }
  return tree;
}

function toRows(fields: Fields): Row[] {
  return fields.flatMap(({ ours, name: field, value }): Row[] => {
    if (Array.isArray(value)) return value.map((value, key) => ({ field, key, value }));
    if (!TABLES.includes(ours)) return [{ field, key: "", value: value as string | number }];
    return Object.entries(value as Record<string, Partial<ScoredValue>>)
      .map(([key, terms]) => ({
        field,
        key,
        value: terms.default && "default",
        points: terms.points,
        length: terms.length,
      }));
  });
}

/** The score data as a file for the game, under the game's own names. */
export function exportScoreData(data: ScoreData, names: GameNames, format: ExportFormat): string {
  const fields = renameFields(data, names);
  if (format === "csv") return tableToCsv(toRows(fields));
  const json = linedJson(toTree(fields));
  if (format === "json") return json;
  return `// Written by Audamir Lab. Change its decisions, not this file.\nexport default ${json.trimEnd()};\n`;
}
