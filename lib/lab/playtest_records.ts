import { InputError } from "../input_error.ts";
import { splitBundle } from "../playtest/bundle.ts";
import { isSameGame, mergeCopies } from "../playtest/copies.ts";
import {
  gameOf,
  type GameRecord,
  isOutdated,
  parseRecord,
  replay,
  ReplayError,
} from "../record/mod.ts";

export interface NamedRecord {
  /** Its file or link, and its place there if that holds several. */
  name: string;
  record: GameRecord;
}

function parseVerified(text: string): GameRecord {
  const record = parseRecord(text), game = gameOf(record);
  // Other rules cannot be replayed, but their games still tell the time.
  if (!isOutdated(record, game)) replay(game, record);
  return record;
}

/** The verified records in a text. Each bad one goes to `refuse`, which may throw. */
export function readRecords(
  text: string,
  name: string,
  refuse: (message: string) => void,
): NamedRecord[] {
  function attempt<Item>(place: string, read: () => Item[]): Item[] {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof InputError || error instanceof ReplayError)) throw error;
      refuse(`${place}: ${error.message}`);
      return [];
    }
  }
  return attempt(name, () => splitBundle(text)).flatMap((item, i, all) => {
    const place = all.length > 1 ? `${name}, game ${i + 1}` : name;
    return attempt(place, () => [{ name: place, record: parseVerified(item) }]);
  });
}

/** Each game once, with all that its copies know. */
export function withoutCopies(
  records: NamedRecord[],
  onCopy?: (name: string, first: string) => void,
): NamedRecord[] {
  const distinct: NamedRecord[] = [];
  for (const { name, record } of records) {
    const first = distinct.find((other) => isSameGame(other.record, record));
    if (first) {
      first.record = mergeCopies(first.record, record);
      onCopy?.(name, first.name);
    } else distinct.push({ name, record });
  }
  return distinct;
}
