import { extname } from "node:path";
import { Option } from "commander";
import { parseJsonc } from "../decisions/jsonc.ts";
import type { AnyGame } from "../games.ts";
import { InputError } from "../input_error.ts";
import { Freshness, listReasons } from "../lab/freshness/staleness.ts";
import { findGameName, readGame } from "../lab/outside/games.ts";
import { DECISIONS_PATH, readDecisions, readInput } from "../lab/project.ts";
import {
  FIT_EXPERIMENT,
  PRICES_EXPERIMENT,
  readScoreData,
  readSources,
} from "../lab/results/score_data.ts";
import { ruleIn, settled } from "../pay/earnings.ts";
import {
  EXPORT_FORMATS,
  EXPORT_PARTS,
  type ExportFormat,
  type ExportPart,
  exportPayCases,
  exportScoreData,
} from "../pay/export.ts";
import { type GameNames, gameNamesSchema } from "../pay/game_names.ts";
import type { ScoreData } from "../pay/score_data.ts";
import { payCases } from "../pay/shipped/pay_cases.ts";
import { exportCode } from "./export_code.ts";
import { outputPath, writeOutput } from "./files.ts";
import type { LabCommand } from "./options.ts";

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
  payer: "the payer",
  "pay-cases": "the payer's cases",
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

function readNamedData(part: ExportPart): [ScoreData, GameNames] {
  const data = readScoreData();
  assertCurrent(FIT_EXPERIMENT);
  // Only the whole of the data has the prices of the bosses' traits.
  if (part === "all" && data.campaign.prices) assertCurrent(PRICES_EXPERIMENT);
  return [data, parseJsonc(readInput(NAMES_PATH), gameNamesSchema(data), NAMES_PATH)];
}

function assertSubject(game: string): void {
  const name = findGameName(game), { subject } = readDecisions();
  if (name === subject.game) return;
  throw new InputError(
    `The lab ships the score data of its subject, ${subject.game}. To ship that of ${name}, set ` +
      `subject.game to "${name}" in ${DECISIONS_PATH}, and run: deno task lab run ${FIT_EXPERIMENT}`,
  );
}

async function textOf(part: ExportPart, format: ExportFormat | undefined, subject: AnyGame) {
  const [data, names] = readNamedData(part), sources = settled(readSources());
  // A rule that cannot be loaded is refused with the lab's message, and not with the bundler's.
  const rule = ["all", "pay", "payer"].includes(part) ? await ruleIn(sources) : undefined;
  if (rule?.path && part !== "payer") {
    console.error(`The data only names the rule ${rule.name}. Export it with --part payer.`);
  }
  if (part === "scorer" || part === "payer") {
    return exportCode(part, format ?? "js", subject, data, names);
  }
  if (part !== "pay-cases") return exportScoreData(data, names, format ?? "json", part);
  return exportPayCases(await payCases(subject, sources, names), format ?? "json");
}

async function exportData({ game, part = "all", format, out }: Flags) {
  const named = out === undefined ? undefined : FORMATS_BY_EXTENSION[extname(out).toLowerCase()];
  if (format && named && !named.includes(format)) {
    throw new InputError(
      `--format is ${format}, but --out names a ${extname(out!).slice(1)} file. Change one.`,
    );
  }
  if (game !== undefined) assertSubject(game);
  // Loading the subject checks the overrides against its settings.
  const subject = await readGame(readDecisions().subject.game);
  const text = (await textOf(part, format ?? named?.[0], subject)).trimEnd();
  if (out === undefined) return console.log(text);
  writeOutput(out, `${text}\n`);
  console.log(`Wrote ${CONTENTS[part]} to ${out}.`);
}

export function addExportCommand(program: LabCommand): void {
  program.command("export")
    .description(`write the subject's score data for the game, under the names in ${NAMES_PATH}`)
    .option(
      "--game <NAME>",
      "fail unless this game is the subject, so that a script exports no other",
    )
    .option(
      "--out <FILE>",
      "a .json, .js or .csv file; printed if not given",
      outputPath(/[^\\/](?<!\.dwr)\.(json|m?js|csv)$/i, "score-data.js"),
    )
    .addOption(
      new Option(
        "--format <F>",
        "js is an ES module, and script is for a <script> tag; by default the ending of --out decides, or else it is json",
      )
        .choices(EXPORT_FORMATS),
    )
    .addOption(
      new Option(
        "--part <P>",
        "all the data (the default), only that for score or pay, the function that scores (scorer) or pays (payer), or its test cases",
      )
        .choices(EXPORT_PARTS),
    )
    .example("export --part score --format script --out score.js")
    .action(exportData);
}
