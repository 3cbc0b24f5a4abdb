import { type GameRecord, makeRecord, parseRecord } from "../../record/mod.ts";

const PREFIX = "audamir-game-";

/** Of finished games, and as many again in progress. */
export const GAMES_KEPT = 20;

export interface StoredGame {
  /** Later games have later keys. */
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

const newKey = () => `${PREFIX}${Date.now()}-${Math.random().toString(36).slice(2, 8)}`;

/** One game's place in storage. Each game has its own key, so no save can harm another game. */
export class SaveSlot {
  readonly #storage: Storage;
  key: string;
  #lastSeen: string | null;

  constructor(storage: Storage, key = newKey()) {
    this.#storage = storage;
    this.key = key;
    this.#lastSeen = storage.getItem(key);
  }

  /** Throws if storage is full. If another tab has played this game on, the two part ways and both are kept. */
  save(record: GameRecord): void {
    if (this.#storage.getItem(this.key) !== this.#lastSeen) {
      this.key = newKey();
      this.#lastSeen = null;
    }
    const isNew = this.#lastSeen === null, text = makeRecord(record);
    this.#storage.setItem(this.key, text);
    this.#lastSeen = text;
    if (isNew || record.summary.outcome) this.#dropOldest(Boolean(record.summary.outcome));
  }

  #dropOldest(isFinished: boolean): void {
    const alike = listStored(this.#storage).filter(({ key, record }) =>
      key !== this.key && record && Boolean(record.summary.outcome) === isFinished
    );
    for (const { key } of alike.slice(GAMES_KEPT - 1)) this.#storage.removeItem(key);
  }
}
