// `--rows`: the games of a command as a CSV file.

import { Option } from "commander";
import { requireSteps } from "../game/engine.ts";
import type { PlayedFacts } from "../game/facts.ts";
import type { GameJob } from "../game/game.ts";
import type { AnyGame } from "../games.ts";
import { InputError } from "../input_error.ts";
import { playJobs, type PlayOptions } from "../lab/pool/jobs.ts";
import { RowsFile } from "../lab/rows_file.ts";
import { formatNumber } from "../report/format.ts";
import { seedSet } from "../stats/hash.ts";
import { byRound, type Columns, gameRow, roundRows } from "../tools/rows.ts";
import { outputPath } from "./files.ts";
import { type LabCommand, wholeNumber } from "./options.ts";

export interface RowFlags {
  rows?: string;
  byRound?: boolean;
  winChance?: number | true;
}

const USUAL_ROLLOUTS = 32;

export function addRowOptions(command: LabCommand): LabCommand {
  return command
    .option("--rows <FILE>", "write a row for each game as CSV", outputPath(/\.csv$/i, "games.csv"))
    .option("--by-round", "with --rows: a row for each round and seat, with the standings")
    .addOption(
      new Option(
        "--win-chance [ROLLOUTS]",
        `with --rows: the same, with the player's win chance (default: ${USUAL_ROLLOUTS} rollouts)`,
      ).argParser(wholeNumber("--win-chance", 1, 10_000)).implies({ byRound: true }),
    );
}

/** The file that the flags ask for, if any. What is wrong with them shows before a game is played. */
export function openRows(game: AnyGame, { rows, byRound }: RowFlags): RowsFile | undefined {
  if (byRound && !rows) throw new InputError("Rounds go into a file. Add --rows rounds.csv.");
  if (byRound) requireSteps(game.engine, "see its rounds");
  return rows === undefined ? undefined : new RowsFile(rows);
}

/** Plays a job, adds its rows to any file, and yields its games' facts, a few at a time. */
export async function* playIntoRows(
  job: GameJob & { seeds: string; count: number },
  { game, labels, file, flags }: {
    game: AnyGame;
    labels: Columns;
    file: RowsFile | undefined;
    flags: RowFlags;
  },
  options: PlayOptions,
): AsyncGenerator<PlayedFacts[]> {
  const seedAt = seedSet(options.rootSeed, job.seeds);
  let played = 0;
  if (!flags.byRound) {
    for await (const { facts } of playJobs([job], options)) {
      file?.add(facts.map((one) => gameRow(seedAt(played++), labels, one)));
      yield facts;
    }
    return;
  }
  const rollouts = flags.winChance === true ? USUAL_ROLLOUTS : flags.winChance;
  for await (const chunk of playJobs([{ ...job, ...byRound(game, job, rollouts) }], options)) {
    file?.add(chunk.facts.flatMap((one) => roundRows(seedAt(played++), labels, one)));
    yield chunk.facts.map(({ facts }) => facts);
  }
}

export function finishRows(file: RowsFile | undefined): void {
  if (!file) return;
  file.finish();
  console.error(`Wrote ${formatNumber(file.rows)} rows to ${file.path}`);
}
