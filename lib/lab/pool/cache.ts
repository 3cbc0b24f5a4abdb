import { existsSync, rmSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import { sha256 } from "../sha256.ts";
import { addEntries, markUsed, MOST_CACHE_BYTES } from "./cache_space.ts";
import { EDITED_MEANWHILE, type TrialCode } from "./trial_code.ts";
import type { Task } from "./worker.ts";

export interface CacheOptions {
  folder: string;
  /** Chunks that were written before this time do not count. */
  notBefore?: number;
  mostBytes?: number;
}

/**
 * Chunks are saved in groups, this often. Each save first checks that the trial's code is unchanged,
 * which would add a tenth to the time of a quick chunk.
 */
export const SAVE_INTERVAL_MS = 400;

/** The chunks that one version of one trial's code has played. */
export class TrialCache implements Disposable {
  readonly #options: Required<CacheOptions>;
  readonly #folder: string;
  readonly #code: TrialCode;
  readonly #unsaved = new Map<string, string>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failure: unknown;

  constructor(options: CacheOptions, trialUrl: string, code: TrialCode, handed: Task["handed"]) {
    const { folder, notBefore = 0, mostBytes = MOST_CACHE_BYTES } = options;
    // Which module has which name matters too: two bots in swapped seats play other games.
    const choice = Object.entries(handed)
      .map(([name, url]) => [name, relative(folder, fileURLToPath(url))]);
    const suffix = choice.length > 0 ? `-${sha256(JSON.stringify(choice.sort()), 32)}` : "";
    this.#options = { folder, notBefore, mostBytes };
    this.#folder = join(folder, basename(trialUrl, ".ts") + suffix, code.hash.slice(0, 32));
    this.#code = code;
  }

  /** The task's facts, unless they are missing, damaged or too old. */
  read(task: Task): string | undefined {
    const key = keyOf(task), path = join(this.#folder, key);
    try {
      if (!existsSync(path)) return undefined;
      const writtenAt = Deno.statSync(path).mtime!;
      if (Number(writtenAt) < this.#options.notBefore) return undefined;
      // Gzip carries a checksum, so a cut or altered entry throws.
      const entry = gunzipSync(Deno.readFileSync(path)).toString();
      markUsed(path, writtenAt);
      return entry.startsWith(key) ? entry.slice(key.length) : undefined;
    } catch {
      return undefined;
    }
  }

  write(task: Task, facts: string): void {
    if (this.#failure) throw this.#failure;
    this.#unsaved.set(keyOf(task), facts);
    this.#timer ??= setTimeout(() => this.#save(), SAVE_INTERVAL_MS);
  }

  /** Saves all that has been written, or throws the reason why some could not be. */
  flush(): void {
    this.#save();
    if (this.#failure) throw this.#failure;
  }

  [Symbol.dispose](): void {
    this.#save();
  }

  /** Drops every chunk, once one has proved not to follow from its key. */
  discard(): void {
    this.#unsaved.clear();
    rmSync(this.#folder, { recursive: true, force: true });
  }

  #save(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#unsaved.size === 0) return;
    try {
      // Otherwise a worker that loaded edited code could save its games under the old code's hash.
      if (!this.#code.isUnchanged()) throw new Error(EDITED_MEANWHILE);
      const entries = [...this.#unsaved]
        .map(([name, facts]) => ({ name, content: gzipSync(name + facts, { level: 1 }) }));
      addEntries(this.#options, this.#folder, entries);
    } catch (error) {
      this.#failure = error;
    }
    this.#unsaved.clear();
  }
}

const keyOf = ({ params, seeds }: Task) => sha256(`${params}\n${seeds}`, 32);
