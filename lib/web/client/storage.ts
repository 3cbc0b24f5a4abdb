import { signal } from "@preact/signals";
import { type GameRecord, recordSchema } from "../../game/record.ts";
import { sortedJson } from "../../report/serialise.ts";
import { attempt } from "./attempt.ts";

export const GAME_PREFIX = "audamir-game-";
export const RUN_KEY = "audamir-run";

/** The keys of a person's progress: what each game was paid, each run's iron dice, and the run. */
export const PROGRESS_KEY = /^audamir-(paid-|iron-|run$)/;

/** A key that is present once its game has been exported. */
const markOf = (key: string) => key.replace(GAME_PREFIX, "audamir-exported-");

export interface StoredGame {
  /** Games played later have later keys. */
  key: string;
  /** When it was last played. */
  date: Date;
  text: string;
  /** Absent if the text cannot be read. */
  record?: GameRecord;
  /** False while storage has no room for it. */
  isSaved: boolean;
  isExported: boolean;
}

let lastStamp = 0;

const randomWord = () => Math.random().toString(36).slice(2, 8);

function newKey(id = randomWord()): string {
  lastStamp = Math.max(Date.now(), lastStamp + 1);
  return `${GAME_PREFIX}${lastStamp}-${randomWord()}-${id}`;
}

/** The part of a key that a game keeps from step to step. */
export const idOf = (key: string) => key.split("-").at(-1)!;

/** Whether two texts are one JSON value, in whatever order of keys. */
export function isSameGame(one: string, other: string): boolean {
  return one.length === other.length &&
    attempt(() => sortedJson(JSON.parse(one)) === sortedJson(JSON.parse(other))) === true;
}

/**
 * The games that this device has saved. A game is removed only when its next step is saved, or when
 * a person deletes it. Each step gets a new key, so a tab that is behind can neither overwrite nor
 * delete what another tab has played.
 */
export class GameStore {
  /** Rises with every change, so that whatever lists the games is drawn again. */
  readonly version = signal(0);

  readonly #storage: () => Storage;
  /**
   * Texts that storage has had no room for. `replaces` is the key of the step that is still stored.
   */
  readonly #waiting = new Map<string, { text: string; replaces?: string }>();
  /**
   * A cache of records by their text, since storage may hold thousands and each move lists them.
   */
  #parsed = new Map<string, GameRecord | undefined>();

  /**
   * Storage comes from a function, since merely reading `localStorage` throws where it is blocked.
   */
  constructor(storage: () => Storage) {
    this.#storage = storage;
  }

  #read(key: string): StoredGame | undefined {
    const text = this.#textOf(key);
    return text === undefined ? undefined : {
      key,
      date: new Date(parseInt(key.slice(GAME_PREFIX.length))),
      text,
      record: this.#parsed.get(text) ?? attempt(() => recordSchema.parse(JSON.parse(text))),
      isSaved: !this.#waiting.has(key),
      isExported: this.#textOf(markOf(key)) !== undefined,
    };
  }

  find(id: string): StoredGame | undefined {
    return this.#gamesAt(this.#keys().filter((key) => key.endsWith(id)))[0];
  }

  /** The newest first. */
  list(): StoredGame[] {
    const replaced = new Set([...this.#waiting.values()].map(({ replaces }) => replaces));
    const games = this.#gamesAt(this.#keys()).filter(({ key }) => !replaced.has(key));
    this.#parsed = new Map(games.map(({ text, record }) => [text, record]));
    return games;
  }

  /** The games that only this tab has. */
  unsaved(): StoredGame[] {
    return this.#gamesAt([...this.#waiting.keys()]);
  }

  /** Puts a game in place of its earlier step, and returns its key. */
  save(text: string, earlierKey = ""): string {
    const earlier = this.#textOf(earlierKey);
    if (isSameGame(text, earlier ?? "")) return earlierKey;
    // If another tab has played on from the earlier step, this is now a game of its own.
    const key = newKey(earlier && idOf(earlierKey));
    const replaces = this.#waiting.get(earlierKey)?.replaces ?? earlierKey;
    this.#waiting.delete(earlierKey);
    this.#waiting.set(key, { text, replaces });
    this.refresh();
    return key;
  }

  markExported(keys: string[]): void {
    for (const key of keys) this.#waiting.set(markOf(key), { text: "" });
    this.refresh();
  }

  delete(games: StoredGame[]): void {
    for (const { key } of games) {
      this.#erase(this.#waiting.get(key)?.replaces);
      this.#erase(key);
    }
    this.refresh();
  }

  /** Keeps a small text beside the games, as soon as there is room for it. */
  keep(key: string, text: string): void {
    this.#waiting.set(key, { text });
    this.refresh();
  }

  /** The texts whose keys begin with a prefix, by the rest of their keys. */
  kept(prefix: string): Map<string, string> {
    const keys = this.#keys().filter((key) => key.startsWith(prefix));
    return new Map(keys.map((key) => [key.slice(prefix.length), this.#textOf(key)!]));
  }

  /** All of the progress, by its keys. */
  progress(): Record<string, string | undefined> {
    const keys = this.#keys().filter((key) => PROGRESS_KEY.test(key));
    return Object.fromEntries(keys.map((key) => [key, this.#textOf(key)]));
  }

  /** Stores those of some texts whose keys are still free. */
  addMissing(texts: Record<string, string>): void {
    for (const [key, text] of Object.entries(texts)) {
      if (this.#textOf(key) === undefined) this.#waiting.set(key, { text });
    }
    this.refresh();
  }

  /** Stores whatever there is room for by now. */
  refresh(): void {
    // Progress is stored before games, since the page warns only of unsaved games.
    const isGame = (key: string) => Number(key.startsWith(GAME_PREFIX));
    const waiting = [...this.#waiting].sort(([a], [b]) => isGame(a) - isGame(b));
    for (const [key, { text, replaces }] of waiting) {
      attempt(() => {
        this.#storage().setItem(key, text);
        this.#waiting.delete(key);
        this.#erase(replaces);
      });
    }
    this.version.value = this.version.peek() + 1;
  }

  #keys(): string[] {
    return [...attempt(() => Object.keys(this.#storage())) ?? [], ...this.#waiting.keys()];
  }

  #gamesAt(keys: string[]): StoredGame[] {
    return keys.filter((key) => key.startsWith(GAME_PREFIX)).sort().reverse()
      .flatMap((key) => this.#read(key) ?? []);
  }

  #textOf(key: string): string | undefined {
    return this.#waiting.get(key)?.text ?? attempt(() => this.#storage().getItem(key)) ?? undefined;
  }

  #erase(gameKey: string | undefined): void {
    for (const key of gameKey ? [gameKey, markOf(gameKey)] : []) {
      this.#waiting.delete(key);
      attempt(() => this.#storage().removeItem(key));
    }
  }
}
