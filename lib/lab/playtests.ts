import { resolve } from "node:path";
import { InputError } from "../input_error.ts";
import { isJson } from "../playtest/bundle.ts";
import { parseHistory, type TimedGame, timedGameOf } from "../playtest/mod.ts";
import { countShared } from "../playtest/overlap.ts";
import type { GameRecord } from "../record/record.ts";
import { type NamedRecord, readRecords, withoutCopies } from "./playtest_records.ts";
import { listFolder, readInput, readTextFile, ROOT } from "./project.ts";

export const PLAYTESTS_FOLDER = "experiments/playtests";

const MOST_WARNINGS_A_FILE = 10;

export interface TimedGames {
  games: TimedGame[];
  /** Files that add no game, each with the reason. */
  leftOut: { file: string; reason: string }[];
  /** About games that count, but look wrong. */
  warnings: string[];
}

interface History {
  file: string;
  games: TimedGame[];
  warnings: string[];
}

function stop(message: string): never {
  throw new InputError(message);
}

function readHistory(text: string, file: string): History {
  const all: string[] = [];
  const games = parseHistory(text, file, (message) => all.push(message));
  const warnings = all.slice(0, MOST_WARNINGS_A_FILE);
  if (all.length > warnings.length) {
    warnings.push(`${file} has ${all.length - warnings.length} more such rows.`);
  }
  return { file, games, warnings };
}

/** Longest first, so that of two exports of a growing history the later one counts. */
function joinHistories(histories: History[]): TimedGames {
  const kept: History[] = [], leftOut: TimedGames["leftOut"] = [];
  for (const history of histories.toSorted((a, b) => b.games.length - a.games.length)) {
    const { file, games, warnings } = history;
    const overlaps = kept.map((other) => ({ other, shared: countShared(games, other.games) }));
    const whole = overlaps.find(({ shared }) => shared === games.length)?.other;
    if (games.length === 0) leftOut.push({ file, reason: "it has no games" });
    else if (whole) {
      leftOut.push({ file, reason: `it repeats ${whole.file}, which has all its games` });
    } else {
      kept.push(history);
      for (const { other, shared } of overlaps.filter(({ shared }) => shared > games.length / 2)) {
        warnings.push(
          `${shared} of the ${games.length} games in ${file} are also in ${other.file}, and count twice.`,
        );
      }
    }
  }
  return {
    games: kept.flatMap(({ games }) => games),
    leftOut,
    warnings: kept.flatMap(({ warnings }) => warnings),
  };
}

/** Reads histories and records. Their paths start at `folder`. */
export function readTimedGames(files: string[], folder: string): TimedGames {
  const histories: History[] = [], records: NamedRecord[] = [];
  for (const file of files) {
    const text = readTextFile(resolve(folder, file), file);
    if (isJson(text)) records.push(...readRecords(text, file, stop));
    else histories.push(readHistory(text, file));
  }
  const { games, leftOut, warnings } = joinHistories(histories);
  const distinct = withoutCopies(
    records,
    (file, first) => leftOut.push({ file, reason: `it repeats ${first}` }),
  );
  for (const { name, record } of distinct) {
    const game = timedGameOf(record);
    if (typeof game === "string") leftOut.push({ file: name, reason: game });
    else games.push(game);
  }
  return { games, leftOut, warnings };
}

function listPlaytests(): { files: string[]; unread: TimedGames["leftOut"] } {
  const files: string[] = [], unread: TimedGames["leftOut"] = [];
  for (const { name, isDirectory } of listFolder(PLAYTESTS_FOLDER)) {
    const file = `${PLAYTESTS_FOLDER}/${name}`;
    if (isDirectory) unread.push({ file, reason: "it is a folder. Move its files up one level" });
    else if (/\.(csv|tsv|json)$/i.test(name)) files.push(file);
    else if (name !== "README.md") {
      unread.push({ file, reason: "it is not a .csv, .tsv or .json file" });
    }
  }
  return { files, unread };
}

/** The people's timed games that are filed in the lab. */
export function readPlaytests(): TimedGames {
  const { files, unread } = listPlaytests();
  const timed = readTimedGames(files, ROOT);
  return { ...timed, leftOut: [...timed.leftOut, ...unread] };
}

/** The filed games that have a record, each once and under the name of its file. */
export function findFiledRecords(refuse: (message: string) => void): NamedRecord[] {
  const files = listPlaytests().files.filter((file) => /\.json$/i.test(file));
  return withoutCopies(files.flatMap((file) => readRecords(readInput(file), file, refuse)));
}

/** The same for a notebook, which a damaged record stops. */
export function readFiledRecords(): GameRecord[] {
  return findFiledRecords(stop).map(({ record }) => record);
}
