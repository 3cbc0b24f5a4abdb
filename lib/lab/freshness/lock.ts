// The lock says which content of which files each experiment's results were made from. It is
// committed, so every copy of a lab knows what is current.

import { existsSync } from "node:fs";
import { z } from "zod";
import { rememberLast } from "../../game/memo.ts";
import { sortedJson } from "../../report/serialise.ts";
import { sidesOf } from "../conflicts.ts";
import { inLab } from "../project.ts";
import { sha256 } from "../sha256.ts";
import type { Hashes } from "./hashes.ts";

export const LOCK_PATH = "results/lock.json";

/** One run of a notebook. Its `figures.json`, which is an output, holds the decisions that it read. */
export interface LockEntry {
  inputs: Hashes;
  outputs: Hashes;
}

/** By experiment. */
export type Lock = Map<string, LockEntry>;

const hashes = z.record(z.string(), z.string());

const lockSchema = z.object({
  experiments: z.record(z.string(), z.object({ checksum: z.string(), outputs: hashes })),
  /** Most inputs are shared, so each is listed once, under the names of all that read it. */
  inputs: z.record(z.string(), hashes),
});

/** Git can merge two locks line by line into a run that never took place. This hash detects that. */
const checksumOf = (entry: LockEntry) => sha256(sortedJson(entry));

/** The entries whose checksum fits. The experiments of any others count as out of date. */
export function parseLock(text: string): Lock {
  const lock: Lock = new Map();
  let stored: z.infer<typeof lockSchema>;
  try {
    stored = lockSchema.parse(JSON.parse(sidesOf(text).ours));
  } catch {
    return lock;
  }
  for (const [name, { checksum, outputs }] of Object.entries(stored.experiments)) {
    const groups = Object.entries(stored.inputs)
      .filter(([readers]) => readers.split(" ").includes(name)).map(([, files]) => files);
    const entry = { inputs: Object.assign({}, ...groups), outputs };
    if (checksumOf(entry) === checksum) lock.set(name, entry);
  }
  return lock;
}

/** A run reads the lock for each experiment, and the checksums are slow to verify. */
const lockIn = rememberLast(parseLock);

export function readLock(): Lock {
  const file = inLab(LOCK_PATH);
  return new Map(lockIn(existsSync(file) ? Deno.readTextFileSync(file) : ""));
}

export function formatLock(lock: Lock): string {
  const stored: z.infer<typeof lockSchema> = { experiments: {}, inputs: {} };
  const reads = [...lock].flatMap(([name, entry]) => {
    stored.experiments[name] = { checksum: checksumOf(entry), outputs: entry.outputs };
    return Object.entries(entry.inputs).map(([path, hash]) => ({ name, path, hash }));
  });
  for (const alike of Map.groupBy(reads, ({ path, hash }) => hash + path).values()) {
    const [{ path, hash }] = alike, readers = alike.map(({ name }) => name).sort().join(" ");
    stored.inputs[readers] = Object.assign(stored.inputs[readers] ?? {}, { [path]: hash });
  }
  return `${sortedJson(stored, 2)}\n`;
}
