import { CommanderError } from "commander";
import { InputError } from "../input_error.ts";
import { fileProblem } from "../lab/disk.ts";
import { takePassword } from "../lab/pool/queue/address.ts";
import { assertLab } from "../lab/project.ts";
import { addAnalyzeCommand, addMusicCommand } from "./analyze.ts";
import { addDailyCommand, addOddsCommand } from "./dice.ts";
import { addDiffCommand } from "./diff.ts";
import { addExperimentCommands, addInitCommand } from "./experiments.ts";
import { addExportCommand } from "./export.ts";
import { addHuntCommand } from "./hunt.ts";
import { addMatchCommand } from "./match.ts";
import { addMeasureCommand } from "./measure.ts";
import { addMissionCommand } from "./mission.ts";
import { LabCommand, refuseRepeats } from "./options.ts";
import { addPayCommand } from "./pay.ts";
import { addPerftCommand } from "./perft.ts";
import { addPlayCommand } from "./play.ts";
import { addPlaytestsCommand } from "./playtests.ts";
import { addRecordCommands } from "./records.ts";
import { addRunCommands } from "./run.ts";
import { addScoreCommand } from "./score.ts";
import { addSweepCommand } from "./sweep.ts";
import { asTyped, plainLines, printProblem, TYPED_COMMAND } from "./terminal.ts";
import { addTimeModelCommand } from "./time_model.ts";
import { addTrainCommand } from "./train.ts";
import { addTryCommand } from "./try.ts";
import { addTuneCommand } from "./tune.ts";
import { addUaiCommand } from "./uai.ts";
import { addUpgradeCommand } from "./upgrade.ts";
import { addWorkerCommand } from "./worker.ts";

/** A lab has no `package.json` of ours to read it from. A test keeps the two alike. */
const VERSION = "0.1.0";

const FAILED = 1;
const BAD_INPUT = 2;

function buildProgram(): LabCommand {
  const program = new LabCommand(TYPED_COMMAND)
    .description("Balances Audamir by letting bots play.")
    .version(VERSION)
    .exitOverride()
    .showHelpAfterError()
    .example("run m1");

  addInitCommand(program);
  addUpgradeCommand(program);
  addRunCommands(program);
  addExperimentCommands(program);
  addMeasureCommand(program);
  addOddsCommand(program);
  addScoreCommand(program);
  addExportCommand(program);
  addPayCommand(program);
  addDailyCommand(program);
  addTimeModelCommand(program);
  addDiffCommand(program);
  addTryCommand(program);
  addSweepCommand(program);
  addTuneCommand(program);
  addMatchCommand(program);
  addMissionCommand(program);
  addTrainCommand(program);
  addHuntCommand(program);
  addPlayCommand(program);
  addPlaytestsCommand(program);
  addRecordCommands(program);
  addAnalyzeCommand(program);
  addMusicCommand(program);
  addPerftCommand(program);
  addUaiCommand(program);
  addWorkerCommand(program);
  refuseRepeats(program);

  program.hook("preAction", (_, command) => {
    if (!["init", "upgrade"].includes(command.name())) assertLab();
  });

  return program;
}

/** Prints an error as the user should see it, and returns its exit status. */
function reportError(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
  if (error instanceof InputError) {
    console.error(`error: ${plainLines(asTyped(error.message))}`);
    return BAD_INPUT;
  }
  const problem = fileProblem(error);
  if (problem) {
    printProblem(`error: ${problem}`);
    return BAD_INPUT;
  }
  if (error instanceof Error && error.name === "ReplayError") {
    error.message = plainLines(error.message);
  }
  const isExplained = error instanceof Error &&
    ["NotebookError", "ReplayError", "Unmeasurable"].includes(error.name);
  console.error(isExplained ? `error: ${asTyped(error.message)}` : error);
  return FAILED;
}

/** Runs a command line. If it is cut short, returns the status with which to exit at once. */
export async function runCommand(words: string[]): Promise<number | undefined> {
  try {
    await buildProgram().parseAsync(words.map(takePassword), { from: "user" });
  } catch (error) {
    return reportError(error);
  }
}
