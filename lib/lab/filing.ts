import type { GameRecord } from "../game/record.ts";
import { makeRecord } from "../game/record_text.ts";
import { findProblem } from "../games.ts";
import { InputError } from "../input_error.ts";
import { sortedJson } from "../report/serialise.ts";
import { isSameGame, mergeCopies } from "../tools/people/copies.ts";
import { type History, isExportOf, withoutRepeats } from "../tools/people/history.ts";
import { isTaken } from "./disk.ts";
import { PLAYTESTS_FOLDER } from "./playtests.ts";
import { inLab, replaceFile } from "./project.ts";
import type { NamedRecord } from "./records.ts";
import { sha256 } from "./sha256.ts";

const EXTENSION = ".dwr.json";

export interface Filing extends NamedRecord {
  action: "added" | "updated" | "duplicate";
}

/** Files are named by their content, so that two people's additions merge in git, and no tester's text is in a path. */
function pathFor(
  content: string | Uint8Array,
  extension: string,
  folder = PLAYTESTS_FOLDER,
): string {
  return `${folder}/${sha256(content)}${extension}`;
}

const fileFor = (record: GameRecord) => pathFor(sortedJson(record), EXTENSION);

function save(entry: NamedRecord): NamedRecord {
  replaceFile(entry.name, `${makeRecord(entry.record)}\n`);
  return entry;
}

/** Why a record may not be filed. One that was played under older rules may be, since it cannot be played anew. */
export function findDamage(record: GameRecord): string | undefined {
  const problem = findProblem(record);
  return problem?.kind === "outdated" ? undefined : problem?.message;
}

/** Files a verified record, or adds what it knows to its copy. `filed` is kept up to date. */
export function fileRecord(record: GameRecord, filed: NamedRecord[]): Filing {
  const name = fileFor(record);
  const findSound = (test: (other: NamedRecord) => boolean) =>
    filed.find((other) => test(other) && !findDamage(other.record));
  const known = findSound((other) => isSameGame(other.record, record));
  if (!known) {
    // A file with this name started as this very record, and details were added to it since. Keep those.
    const grown = findSound((other) => other.name === name);
    if (grown) return { ...grown, action: "duplicate" };
    const entry = save({ name, record });
    filed.push(entry);
    return { ...entry, action: "added" };
  }
  const merged = mergeCopies(known.record, record);
  if (sortedJson(merged) === sortedJson(known.record)) return { ...known, action: "duplicate" };
  known.record = merged;
  // A file of several records that was copied in by hand is left as it is, and the merged record gets
  // a file of its own. The two count once, since copies are also merged when they are read.
  if (!known.name.endsWith(EXTENSION)) known.name = fileFor(merged);
  return { ...save(known), action: "updated" };
}

/** All that the lab reads of some histories. */
function contentOf(histories: History[]): string {
  const { games, outcomes } = withoutRepeats(histories);
  return sortedJson([games, outcomes]);
}

const rowsOf = ({ games }: History, count = games.length, from = 0) =>
  sortedJson(games.slice(from, from + count).map((row) => ({ ...row, place: "" })));

/** Whether a filed history begins or ends with all the rows of a new one. */
function holds(filed: History, history: History): boolean {
  const count = history.games.length, more = filed.games.length - count;
  return (more === 0 || more > 0 && isExportOf(filed, history)) &&
    [0, more].some((from) => rowsOf(filed, count, from) === rowsOf(history));
}

/** Files the bytes of a history, unless it adds nothing. `filed` is kept up to date. */
export function fileHistory(
  history: History,
  bytes: Uint8Array,
  folder: string,
  filed: History[],
): Omit<Filing, "record"> & { repeats: Map<string, number> } {
  const name = pathFor(bytes, /\.tsv$/i.test(history.file) ? ".tsv" : ".csv", folder);
  const repeats = withoutRepeats([...filed, history]).repeats.at(-1)!;
  // A file with this name started as this very history, so it is a duplicate even if it was edited since.
  const known = isTaken(inLab(name)) ? name : filed.find((other) => holds(other, history))?.file ??
    (contentOf([...filed, history]) === contentOf(filed) ? [...repeats.keys()][0] : undefined);
  if (known) return { name: known, action: "duplicate", repeats: new Map() };
  const earlier = filed.find((other) => !repeats.has(other.file) && isExportOf(other, history));
  if (earlier) {
    throw new InputError(
      `${history.file} repeats games of ${earlier.file}. With no column of start dates, they would ` +
        "count twice. If this file replaces that one, delete that one and add this again.",
    );
  }
  replaceFile(name, bytes);
  filed.push({ ...history, file: name });
  return { name, action: "added", repeats };
}
