import { extname } from "node:path";
import { type Command, Option } from "commander";
import { parseJsonc } from "../decisions/jsonc.ts";
import { GAMES } from "../games.ts";
import { InputError } from "../input_error.ts";
import { readCatalogue } from "../lab/catalogue.ts";
import { Freshness, listReasons } from "../lab/freshness/staleness.ts";
import { findGameName } from "../lab/outside/games.ts";
import { findRuleFile } from "../lab/pay_rules.ts";
import { readInput } from "../lab/project.ts";
import { FIT_EXPERIMENT, PRICES_EXPERIMENT, readScoreData } from "../lab/results/score_data.ts";
import { readResult } from "../lab/results/summary.ts";
import {
  EXPORT_FORMATS,
  EXPORT_PARTS,
  type ExportFormat,
  type ExportPart,
  exportScoreData,
} from "../pay/export.ts";
import { fieldNamesSchema, type GameNames, gameNamesSchema } from "../pay/game_names.ts";
import type { GameScoreData, ScoreData } from "../pay/score_data.ts";
import { outputPath, writeOutput } from "./files.ts";
import { example } from "./options.ts";

const NAMES_PATH = "experiments/game-names.jsonc";

/** What a file may hold, and without `--format` the first of them. */
const FORMATS_BY_EXTENSION: Record<string, ExportFormat[]> = {
  ".json": ["json"],
  ".js": ["js", "script"],
  ".mjs": ["js"],
  ".csv": ["csv"],
};

const CONTENTS: Record<ExportPart, string> = {
  all: "the score data",
  score: "the score's part of the data",
  pay: "the pay's part of the data",
  scorer: "the scorer",
  cases: "the scorer's cases",
};

interface Flags {
  game?: string;
  part?: ExportPart;
  format?: ExportFormat;
  out?: string;
}

/** Prices that were measured under other rules must not ship. */
function assertCurrent(experiment: string): void {
  const { reasons } = new Freshness().staleness(experiment) ?? {};
  if (!reasons) return;
  throw new InputError(
    `The score data is out of date: ${listReasons(reasons)}. Run: deno task lab run ${experiment}`,
  );
}

/** The score data that some experiment has published for a game, if it is up to date. */
async function readGameData(game: string): Promise<GameScoreData> {
  const made = [...(await readCatalogue()).keys()].flatMap((name) => {
    const data = readResult<GameScoreData>(name, "score-data.json", "values");
    return data?.game === game ? { name, data } : [];
  });
  if (made.length === 0) {
    throw new InputError(
      `${game} has no score data yet. Write its experiment with: deno task lab new ${game}-score ` +
        `--game ${game}. Then run that.`,
    );
  }
  if (made.length > 1) {
    const names = made.map(({ name }) => name).join(" and ");
    throw new InputError(`${names} each publish score-data for ${game}. Let only one do so.`);
  }
  assertCurrent(made[0].name);
  return made[0].data;
}

async function readNamedData(
  game: string,
  part: ExportPart,
): Promise<[ScoreData | GameScoreData, GameNames]> {
  const text = readInput(NAMES_PATH);
  if (game !== GAMES[0].name) {
    return [await readGameData(game), parseJsonc(text, fieldNamesSchema, NAMES_PATH)];
  }
  const data = readScoreData();
  assertCurrent(FIT_EXPERIMENT);
  // Only the whole of the data has the prices of the bosses' traits.
  if (part === "all" && data.campaign.prices) assertCurrent(PRICES_EXPERIMENT);
  return [data, parseJsonc(text, gameNamesSchema(data), NAMES_PATH)];
}

async function exportData({ game = GAMES[0].name, part = "all", format, out }: Flags) {
  const named = out === undefined ? undefined : FORMATS_BY_EXTENSION[extname(out).toLowerCase()];
  if (format && named && !named.includes(format)) {
    throw new InputError(
      `--format is ${format}, but --out names a ${extname(out!).slice(1)} file. Change one.`,
    );
  }
  const [data, names] = await readNamedData(findGameName(game), part);
  const usual = named?.[0] ?? (part === "scorer" ? "js" : "json");
  const text = exportScoreData(data, names, format ?? usual, part).trimEnd();
  const hasPay = !("game" in data) && (part === "all" || part === "pay");
  const rule = hasPay && findRuleFile(data.pay.rule);
  if (rule) console.error(`The pay rule is code, so the data only names it. Port ${rule.path}.`);
  if (out === undefined) return console.log(text);
  writeOutput(out, `${text}\n`);
  console.log(`Wrote ${CONTENTS[part]} to ${out}.`);
}

export function addExportCommand(program: Command): void {
  program.command("export")
    .description(`write the score data for the game, under the names in ${NAMES_PATH}`)
    .option("--game <NAME>", `whose score data, by default ${GAMES[0].name}`)
    .option(
      "--out <FILE>",
      "a .json, .js or .csv file; printed if not given",
      outputPath(/[^\\/](?<!\.dwr)\.(json|m?js|csv)$/i, "score-data.js"),
    )
    .addOption(
      new Option(
        "--format <F>",
        "js is a module, and script a classic one; by default as --out ends, or else json",
      )
        .choices(EXPORT_FORMATS),
    )
    .addOption(
      new Option(
        "--part <P>",
        "score or pay alone, a function that scores, or its test cases; by default all the data",
      )
        .choices(EXPORT_PARTS),
    )
    .addHelpText("after", example("export --part score --format script --out score.js"))
    .action(exportData);
}
