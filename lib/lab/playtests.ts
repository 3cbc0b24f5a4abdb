import { resolve } from "node:path";
import { InputError } from "../input_error.ts";
import { parseHistory, type TimedGame, timedGameOf } from "../playtest/mod.ts";
import { ReplayError } from "../record/replay.ts";
import { parseRecord } from "../record/text.ts";
import { listFolder, readTextFile, ROOT } from "./project.ts";

const FOLDER = "experiments/playtests";

export interface TimedGames {
  games: TimedGame[];
  /** Files that add no game, each with the reason. */
  leftOut: { file: string; reason: string }[];
}

function readRecordFile(text: string, file: string) {
  try {
    const record = parseRecord(text);
    return { identity: `${record.checksums} ${record.seconds}`, found: timedGameOf(record) };
  } catch (error) {
    if (!(error instanceof InputError || error instanceof ReplayError)) throw error;
    throw new InputError(`${file}: ${error.message}`);
  }
}

/** Reads histories and records. Their paths start at `folder`. */
export function readTimedGames(files: string[], folder: string): TimedGames {
  const games: TimedGame[] = [], leftOut: TimedGames["leftOut"] = [];
  const firstWith = new Map<string, string>();
  for (const file of files) {
    const text = readTextFile(resolve(folder, file), file);
    const isRecord = text.trimStart().startsWith("{");
    const { identity, found } = isRecord
      ? readRecordFile(text, file)
      : { identity: text, found: parseHistory(text, file) };
    const outcome = firstWith.has(identity) ? `it repeats ${firstWith.get(identity)}` : found;
    if (typeof outcome === "string") leftOut.push({ file, reason: outcome });
    else for (const game of [outcome].flat()) games.push(game);
    firstWith.set(identity, file);
  }
  return { games, leftOut };
}

/** The people's games that are filed in the lab. */
export function readPlaytests(): TimedGames {
  const files = listFolder(FOLDER).map(({ name }) => `${FOLDER}/${name}`).filter((file) =>
    !file.endsWith("/README.md")
  );
  const isReadable = (file: string) => /\.(csv|tsv|json)$/i.test(file);
  const { games, leftOut } = readTimedGames(files.filter(isReadable), ROOT);
  const others = files.filter((file) => !isReadable(file)).map((file) => ({
    file,
    reason: "it is not a .csv or .json file",
  }));
  return { games, leftOut: [...leftOut, ...others] };
}
