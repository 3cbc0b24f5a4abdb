import type { ScoredValue } from "../game/prices.ts";
import { linedJson } from "../report/serialise.ts";
import { type Row, tableToCsv } from "../report/table.ts";
import { type Fields, type GameNames, renameFields } from "./game_names.ts";
import type { ScoreData } from "./score_data.ts";
import type { payCases } from "./shipped/pay_cases.ts";
import { scorerCases } from "./shipped/score_cases.ts";
import { setAt, TABLES } from "./shipped/translate.ts";

export const EXPORT_FORMATS = ["json", "js", "script", "csv"] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export const EXPORT_PARTS = [
  "all",
  "score",
  "pay",
  "scorer",
  "cases",
  "payer",
  "pay-cases",
] as const;
export type ExportPart = (typeof EXPORT_PARTS)[number];

const SECTIONS = {
  score: ["decisions", "baseLength", "values", "pairs", "firstSeat"],
  pay: [
    "pay",
    "economy",
    "campaign.payPerThreat",
    "campaign.goldFactor",
    "campaign.iron",
  ],
};

/** What a classic script defines. */
const VARIABLES = {
  all: "audamirScoreData",
  score: "audamirScore",
  pay: "audamirPay",
  cases: "audamirCases",
  "pay-cases": "audamirPayCases",
};

const RANDOM_CASES = 1000;

function toTree(fields: Fields): object {
  const tree = Object.create(null);
  for (const { name, value } of fields) setAt(tree, name, value);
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

/** Escapes all but ASCII, since a classic script is read in whichever encoding its page has. */
export const inAscii = (code: string) =>
  code.replace(/[^\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

function fileOf(value: object, rows: Row[], format: ExportFormat, variable: string): string {
  if (format === "csv") return tableToCsv(rows);
  const json = linedJson(value);
  if (format === "json") return json;
  if (format === "js") return `${HEADER}export default ${json.trimEnd()};\n`;
  return inAscii(`${HEADER}var ${variable} = ${json.trimEnd()};\n`);
}

const asWords = (values: object = {}) =>
  Object.entries(values).map((pair) => pair.join("=")).join(" ");

/** In CSV each game is a row, and a career's rows follow each other. */
export function exportPayCases(
  careers: Awaited<ReturnType<typeof payCases>>,
  format: ExportFormat,
) {
  const rows = careers.flatMap(({ name, games }) =>
    games.map(({ game, expected }) => ({
      career: name,
      ...game,
      settings: asWords(game.settings),
      startWins: asWords(game.startWins),
      mission: asWords(game.mission),
      ...expected,
    }))
  );
  return fileOf(careers, rows, format, VARIABLES["pay-cases"]);
}

/** The score data, or a part of it, as a file for the game, under the game's own names. */
export function exportScoreData(
  data: ScoreData,
  names: GameNames,
  format: ExportFormat,
  part: keyof typeof SECTIONS | "all" | "cases" = "all",
): string {
  // Names that collide are refused for every part.
  const fields = fieldsOf(data, names, part === "cases" ? "score" : part);
  if (part !== "cases") return fileOf(toTree(fields), toRows(fields), format, VARIABLES[part]);
  const cases = scorerCases(data, names, RANDOM_CASES);
  const rows = cases.map(({ settings, win, expected }) => ({
    settings: asWords(settings),
    ...win,
    ...expected,
  }));
  return fileOf(cases, rows, format, VARIABLES.cases);
}
