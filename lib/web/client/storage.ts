import { signal } from "@preact/signals";
import { type GameRecord, recordSchema } from "../../game/record.ts";
import { sortedJson } from "../../report/serialise.ts";
import { quietly } from "./settings.ts";

const PREFIX = "audamir-game-";

/** A key that is present once its game has been exported. */
const markOf = (key: string) => key.replace(PREFIX, "audamir-exported-");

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
  return `${PREFIX}${lastStamp}-${randomWord()}-${id}`;
}

/** The part of a key that a game keeps from step to step. */
export const idOf = (key: string) => key.split("-").at(-1)!;

/** Whether two texts are one JSON value, in whatever order of keys. */
export function isSameGame(one: string, other: string): boolean {
  return one.length === other.length &&
    quietly(() => sortedJson(JSON.parse(one)) === sortedJson(JSON.parse(other))) === true;
}

/**
 * The device's games. One leaves only for its own next step, or when a person deletes it. No key is
 * written twice, so a tab that is behind can neither overwrite nor delete what another has played.
 */
export class GameStore {
  /** Rises with every change, so that whatever lists the games is drawn again. */
  readonly version = signal(0);

  readonly #storage: () => Storage;
  /** What storage has had no room for. The step that a game `replaces` stays stored meanwhile. */
  readonly #waiting = new Map<string, { text: string; replaces?: string }>();
  /** The last list's records by their text. Storage holds thousands, and each move lists them anew. */
  #parsed = new Map<string, GameRecord | undefined>();

  /** Storage comes from a function, since a browser that blocks it throws at its very name. */
  constructor(storage: () => Storage) {
    this.#storage = storage;
  }

  read(key: string): StoredGame | undefined {
    const text = this.#textOf(key);
    return text === undefined ? undefined : {
      key,
      date: new Date(parseInt(key.slice(PREFIX.length))),
      text,
      record: this.#parsed.get(text) ?? quietly(() => recordSchema.parse(JSON.parse(text))),
      isSaved: this.isSaved(key),
      isExported: this.#textOf(markOf(key)) !== undefined,
    };
  }

  find(id: string): StoredGame | undefined {
    return this.#gamesAt(this.#keys().filter((key) => key.endsWith(id)))[0];
  }

  isSaved(key: string): boolean {
    return !this.#waiting.has(key);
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

  markExported(games: StoredGame[]): void {
    for (const { key } of games) this.#waiting.set(markOf(key), { text: "" });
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

  /** The texts that were kept so, by the rest of their keys. */
  kept(prefix: string): Map<string, string> {
    const keys = this.#keys().filter((key) => key.startsWith(prefix));
    return new Map(keys.map((key) => [key.slice(prefix.length), this.#textOf(key)!]));
  }

  /** Stores whatever there is room for by now. */
  refresh(): void {
    // The small texts go first: nothing would warn of their loss.
    const isGame = ([key]: [string, unknown]) => Number(key.startsWith(PREFIX));
    for (
      const [key, { text, replaces }] of [...this.#waiting].sort((a, b) => isGame(a) - isGame(b))
    ) {
      quietly(() => {
        this.#storage().setItem(key, text);
        this.#waiting.delete(key);
        this.#erase(replaces);
      });
    }
    this.version.value = this.version.peek() + 1;
  }

  #keys(): string[] {
    return [...quietly(() => Object.keys(this.#storage())) ?? [], ...this.#waiting.keys()];
  }

  #gamesAt(keys: string[]): StoredGame[] {
    return keys.filter((key) => key.startsWith(PREFIX)).sort().reverse()
      .flatMap((key) => this.read(key) ?? []);
  }

  #textOf(key: string): string | undefined {
    return this.#waiting.get(key)?.text ?? quietly(() => this.#storage().getItem(key)) ?? undefined;
  }

  #erase(gameKey: string | undefined): void {
    for (const key of gameKey ? [gameKey, markOf(gameKey)] : []) {
      this.#waiting.delete(key);
      quietly(() => this.#storage().removeItem(key));
    }
  }
}
