import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { LINK_MARK } from "../game/link.ts";
import type { GameRecord } from "../game/record.ts";
import { parseRecord } from "../game/record_text.ts";
import { findProblem } from "../games.ts";
import { InputError } from "../input_error.ts";
import type { FiledRecord } from "../tools/people/comparison.ts";
import { isSameGame, mergeCopies, splitBundle, startOf } from "../tools/people/copies.ts";
import { catchBadInput } from "./bad_input.ts";
import { readTextFile } from "./disk.ts";
import { ROOT } from "./project.ts";

/** A link as it is, or the text of a file whose path starts at `folder`. */
export function readRecordText(source: string, folder: string): string {
  if (source.includes(LINK_MARK)) return source;
  const path = resolve(folder, source);
  if (/^\s*https?:/.test(source) && !existsSync(path)) {
    throw new InputError(`The link has no ${LINK_MARK} part, so it is cut off. Put it in quotes.`);
  }
  return readTextFile(path, source);
}

/** Reads a record from a link or a file. */
export function loadRecord(source: string, folder = ROOT): GameRecord {
  return parseRecord(readRecordText(source, folder));
}

export interface NamedRecord {
  /** Its file or link, and its place there if that holds several. */
  name: string;
  record: FiledRecord;
}

/** The records in a text, not yet replayed. Each bad one goes to `refuse`, which may throw. */
export function readRecords(
  text: string,
  name: string,
  refuse: (message: string) => void,
): NamedRecord[] {
  const attempt = <Item>(place: string, read: () => Item[]) =>
    catchBadInput(read, (message) => (refuse(`${place}: ${message}`), []));
  return attempt(name, () => splitBundle(text)).flatMap((item, i, all) => {
    const place = all.length > 1 ? `${name}, game ${i + 1}` : name;
    return attempt(place, () => [{ name: place, record: parseRecord(item) }]);
  });
}

/** Each game once, with all that its copies know. */
export function withoutCopies(
  records: NamedRecord[],
  onCopy?: (name: string, first: string) => void,
): NamedRecord[] {
  const distinct: NamedRecord[] = [], byStart = new Map<string, NamedRecord[]>();
  for (const { name, record } of records) {
    const start = startOf(record), alike = byStart.get(start) ?? [];
    const first = alike.find((other) => isSameGame(other.record, record));
    if (first) {
      first.record = mergeCopies(first.record, record);
      onCopy?.(name, first.name);
    } else {
      distinct.push({ name, record });
      byStart.set(start, [...alike, distinct.at(-1)!]);
    }
  }
  return distinct;
}

/**
 * Replays a record. If that fails, as it does after a change of the rules, the record gets the reason
 * as `replayProblem`. If it replays but contradicts what it says of itself, this throws.
 */
export function replayed({ name, record }: NamedRecord): NamedRecord {
  const problem = findProblem(record);
  if (problem?.kind === "wrong") throw new InputError(`${name}: ${problem.message}`);
  return { name, record: { ...record, replayProblem: problem?.message } };
}
