import { createHash } from "node:crypto";
import { basename, join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { readTrialCode, type TrialCode } from "./trial_code.ts";
import type { Task } from "./worker.ts";

/** Enough to switch between a few branches without playing their games again. */
const VERSIONS_KEPT = 5;

/** The chunks that one version of one trial's code has played. */
export class TrialCache {
  readonly #folder: string;
  readonly code: TrialCode;

  private constructor(folder: string, code: TrialCode) {
    this.#folder = folder;
    this.code = code;
  }

  /** Opens the cache for the trial's code as it is now, and clears out its oldest versions. */
  static async open(cacheFolder: string, trialUrl: string): Promise<TrialCache> {
    const code = await readTrialCode(trialUrl);
    const versions = join(cacheFolder, basename(trialUrl, ".ts"));
    const folder = join(versions, code.hash.slice(0, 32));
    Deno.mkdirSync(folder, { recursive: true });
    Deno.utimeSync(folder, new Date(), new Date());
    const byAge = [...Deno.readDirSync(versions)].map(({ name }) => join(versions, name))
      .sort((a, b) => Number(Deno.statSync(b).mtime) - Number(Deno.statSync(a).mtime));
    for (const old of byAge.slice(VERSIONS_KEPT)) Deno.removeSync(old, { recursive: true });
    return new TrialCache(folder, code);
  }

  /** The task's facts, unless they are missing, damaged or too old. */
  read(task: Task, notBefore: number): string | undefined {
    const key = keyOf(task);
    const path = join(this.#folder, key);
    try {
      if (Number(Deno.statSync(path).mtime) < notBefore) return undefined;
      // Gzip carries a checksum, so a cut or altered entry throws.
      const entry = gunzipSync(Deno.readFileSync(path)).toString();
      return entry.startsWith(key) ? entry.slice(key.length) : undefined;
    } catch {
      return undefined;
    }
  }

  write(task: Task, facts: string): void {
    // Otherwise a worker that loaded edited code could file its games under the old code's hash.
    if (!this.code.isUnchanged()) {
      throw new Error("The code of a trial was edited while it was being played. Run it again.");
    }
    const key = keyOf(task);
    Deno.writeFileSync(join(this.#folder, key), gzipSync(key + facts, { level: 1 }));
  }
}

function keyOf({ params, seeds }: Task): string {
  return createHash("sha256").update(`${params}\n${seeds}`).digest("hex").slice(0, 32);
}
