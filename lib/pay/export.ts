import type { ScoredValue } from "../game/prices.ts";
import { InputError } from "../input_error.ts";
import { linedJson } from "../report/serialise.ts";
import { type Row, tableToCsv } from "../report/table.ts";
import { type Fields, type GameNames, renameFields, TABLES } from "./game_names.ts";
import type { ScoreData } from "./score_data.ts";
import { scorerCases, scorerSource } from "./scorer.ts";

export const EXPORT_FORMATS = ["json", "js", "script", "csv"] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export const EXPORT_PARTS = ["all", "score", "pay", "scorer", "cases"] as const;
export type ExportPart = (typeof EXPORT_PARTS)[number];

const SECTIONS = {
  score: ["decisions", "baseLength", "values", "pairs", "firstSeat"],
  pay: ["pay", "economy", "campaign.payPerThreat", "campaign.goldFactor", "campaign.iron"],
};

/** What a classic script defines. */
const VARIABLES = {
  all: "audamirScoreData",
  score: "audamirScore",
  pay: "audamirPay",
  cases: "audamirCases",
};

const RANDOM_CASES = 1000;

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
        value: terms.default ? "default" : terms.freeGame && "freeGame",
        points: terms.points,
        length: terms.length,
      }));
  });
}

function fieldsOf(data: ScoreData, names: GameNames, part: keyof typeof SECTIONS | "all"): Fields {
  if (part === "all") return renameFields(data, names);
  const inForce = Object.entries(data.values)
    .map((
      [word, { measured: _, fitted: _fitted, override: _override, ...terms }],
    ) => [word, terms]);
  const sections = ["format", "version", "game", ...SECTIONS[part]];
  return renameFields({ ...data, values: Object.fromEntries(inForce) }, names)
    .filter(({ ours }) => sections.some((section) => `${ours}.`.startsWith(`${section}.`)));
}

const HEADER = "// Written by Audamir Lab. Change its decisions, not this file.\n";

const SCORER_HEADER =
  `// Written by Audamir Lab. It scores a win from the score data, and needs nothing else:
//   audamirScoreWin(data, { setting: value }, { rounds: 12, onPoints: false, usedHints: false })
`;

/** A classic script is read in its page's encoding, whichever that is. */
const inAscii = (code: string) =>
  code.replace(/[^\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

function fileOf(value: object, rows: Row[], format: ExportFormat, variable: string): string {
  if (format === "csv") return tableToCsv(rows);
  const json = linedJson(value);
  if (format === "json") return json;
  if (format === "js") return `${HEADER}export default ${json.trimEnd()};\n`;
  return inAscii(`${HEADER}var ${variable} = ${json.trimEnd()};\n`);
}

/** The score data, or a part of it, as a file for the game, under the game's own names. */
export function exportScoreData(
  data: ScoreData,
  names: GameNames,
  format: ExportFormat,
  part: ExportPart = "all",
): string {
  // Names that collide are refused for every part.
  const fields = fieldsOf(data, names, part === "scorer" || part === "cases" ? "score" : part);
  if (part === "scorer") {
    const source = `${scorerSource(data, names)}\n`;
    if (format === "js") return `${SCORER_HEADER}export ${source}`;
    if (format === "script") return inAscii(SCORER_HEADER + source);
    throw new InputError(`The scorer is code, so its format is js or script, not ${format}.`);
  }
  if (part !== "cases") return fileOf(toTree(fields), toRows(fields), format, VARIABLES[part]);
  const cases = scorerCases(data, names, RANDOM_CASES);
  const rows = cases.map(({ settings, win, expected }) => ({
    settings: Object.entries(settings).map((word) => word.join("=")).join(" "),
    ...win,
    ...expected,
  }));
  return fileOf(cases, rows, format, VARIABLES.cases);
}
