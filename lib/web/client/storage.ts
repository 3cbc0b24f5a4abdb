import { type GameRecord, makeRecord, parseRecord } from "../../record/mod.ts";
import { sortedJson } from "../../text/serialise.ts";

const PREFIX = "audamir-game-";

/** Of each game: finished ones, and as many again in progress. */
export const GAMES_KEPT = 20;

export interface StoredGame {
  /** Games played later have later keys. */
  key: string;
  /** Absent if it cannot be read. It is then left as it is. */
  record?: GameRecord;
}

export function readStored(storage: Storage, key: string): StoredGame {
  try {
    return { key, record: parseRecord(storage.getItem(key) ?? "") };
  } catch {
    return { key };
  }
}

/** The newest first. */
export function listStored(storage: Storage): StoredGame[] {
  return Object.keys(storage).filter((key) => key.startsWith(PREFIX)).sort().reverse().map((key) =>
    readStored(storage, key)
  );
}

let lastStamp = 0;

function newKey(): string {
  lastStamp = Math.max(Date.now(), lastStamp + 1);
  return `${PREFIX}${lastStamp}-${Math.random().toString(36).slice(2, 8)}`;
}

/**
 * Saves a game in place of its earlier state, and returns its key. Throws if storage is full.
 * No key is ever written twice, so two tabs that play one game on part ways, and both are kept.
 */
export function saveGame(storage: Storage, record: GameRecord, earlierKey?: string): string {
  const text = makeRecord(record), earlier = earlierKey && storage.getItem(earlierKey);
  if (earlier && sortedJson(JSON.parse(earlier)) === sortedJson(JSON.parse(text))) {
    return earlierKey;
  }
  const key = newKey(), isFinished = Boolean(record.summary.outcome);
  storage.setItem(key, text);
  if (earlier) storage.removeItem(earlierKey);
  if (!earlier || isFinished) dropOldest(storage, record.game, isFinished);
  return key;
}

function dropOldest(storage: Storage, game: string, isFinished: boolean): void {
  const alike = listStored(storage).filter(({ record }) =>
    record?.game === game && Boolean(record.summary.outcome) === isFinished
  );
  for (const { key } of alike.slice(GAMES_KEPT)) storage.removeItem(key);
}
