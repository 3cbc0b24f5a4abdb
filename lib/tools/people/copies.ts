// One game can arrive many times: as a link, as a file, and unfinished before it is finished.

import { LINK_MARK } from "../../game/link.ts";
import type { GameRecord } from "../../game/record.ts";
import { InputError } from "../../input_error.ts";
import { sortedJson } from "../../report/serialise.ts";
import { PROGRESS_FORMAT } from "./progress.ts";

export function testerOf({ tester }: GameRecord): string | undefined {
  return typeof tester === "string" && tester.normalize().trim() || undefined;
}

/**
 * A key for how a game began. It leaves out the version of the rules, since a saved game may be
 * resumed under a newer one.
 */
export const startOf = ({ game, start }: GameRecord) => sortedJson([game, start]);
const movesOf = ({ turns }: GameRecord) => turns.join("\n");

/**
 * Whether two records are copies of one game. Two people can make the same moves from the same
 * start, so only the `playId` that the page gives a game can show it. Records without one must be
 * equal.
 */
export function isSameGame(a: GameRecord, b: GameRecord): boolean {
  if (a.playId !== b.playId) return false;
  if (!a.playId) return a.checksums === b.checksums && sortedJson(a) === sortedJson(b);
  // Two tabs can play on from one saved game, and then each has a game of its own.
  const [early, late] = movesOf(a).length <= movesOf(b).length ? [a, b] : [b, a];
  if (startOf(a) !== startOf(b) || !movesOf(late).startsWith(movesOf(early))) return false;
  // `a1` is not the beginning of a game that played `a10`.
  return !/\d/.test(movesOf(late).charAt(movesOf(early).length));
}

/**
 * Merges two copies of a game into one that has the details of both. The copy that was played
 * further wins, or else the one that was `filed` first.
 */
export function mergeCopies(filed: GameRecord, copy: GameRecord): GameRecord {
  const lead = movesOf(copy).length - movesOf(filed).length;
  const [main, other] = lead > 0 ? [copy, filed] : [filed, copy];
  // An earlier copy's time and summary are those of only a part of the game.
  const merged: GameRecord = lead === 0
    ? { ...other, ...main, summary: { ...other.summary, ...main.summary } }
    : { ...other, ...main, seconds: main.seconds };
  // A hint counts if either copy has it, since a tab that was opened before the hint may have
  // played on.
  const hints = new Set([filed, copy].flatMap(({ hints = [] }) => hints));
  if (hints.size > 0) merged.hints = [...hints].sort((a, b) => a - b);
  const otherValues = [filed.otherValues, copy.otherValues].flat().filter(Boolean);
  for (const key of ["tester", "device"]) {
    merged[key] = filed[key] || copy[key];
    if (copy[key] && copy[key] !== merged[key]) otherValues.push({ [key]: copy[key] });
  }
  const distinct = new Map(otherValues.map((value) => [sortedJson(value), value]));
  return distinct.size > 0 ? { ...merged, otherValues: [...distinct.values()] } : merged;
}

const LIST_START = /^\s*\[\s*[{\]]/;

/** Whether a file holds records as JSON, and not a history. */
export const isJson = (text: string) => text.trimStart().startsWith("{") || LIST_START.test(text);

/** The text of each record in a record, a JSON list of them, or a message with links. */
export function splitBundle(text: string): string[] {
  if (!isJson(text)) {
    const links = text.split(LINK_MARK).slice(1);
    return links.length > 0 ? links.map((link) => LINK_MARK + link) : [text];
  }
  if (!LIST_START.test(text)) return [text];
  let items: string[];
  try {
    items = (JSON.parse(text) as unknown[]).filter((item) =>
      Object(item).format !== PROGRESS_FORMAT
    ).map((item) => JSON.stringify(item));
  } catch (error) {
    throw new InputError(`The list of records is cut off or damaged: ${(error as Error).message}.`);
  }
  if (items.length === 0) throw new InputError("The list of records is empty.");
  return items;
}
