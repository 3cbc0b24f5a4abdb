import { type Command, Option } from "commander";
import { parseJsonc } from "../decisions/jsonc.ts";
import { readInput } from "../lab/project.ts";
import { readScoreData } from "../lab/results/score_data.ts";
import { EXPORT_FORMATS, type ExportFormat, exportScoreData } from "../score/export.ts";
import { gameNamesSchema } from "../score/game_names.ts";
import { example } from "./options.ts";

const NAMES_PATH = "experiments/game-names.jsonc";

function print({ format }: { format: ExportFormat }): void {
  const data = readScoreData();
  const names = parseJsonc(readInput(NAMES_PATH), gameNamesSchema(data), NAMES_PATH);
  console.log(exportScoreData(data, names, format).trimEnd());
}

export function addExportCommand(program: Command): void {
  program.command("export")
    .description(`print the score data for the game, under the names in ${NAMES_PATH}`)
    .addOption(new Option("--format <F>", "js is a module").choices(EXPORT_FORMATS).default("json"))
    .addHelpText("after", example("export --format js > score-data.js"))
    .action(print);
}
