import { rmSync } from "node:fs";
import { inLab, listFolder, SCRATCH } from "./project.ts";

const remove = (path: string) => rmSync(path, { recursive: true, force: true });

/**
 * A temporary folder for the files that one run makes, which is removed when it is disposed of.
 *
 * A killed run leaves its folder behind. To find those, every run holds a shared lock on one file, which
 * the system frees when the process ends. A run that can lock the file exclusively is the only one, so
 * it can remove all other staging folders.
 */
export function createStaging(): Disposable & { folder: string } {
  Deno.mkdirSync(inLab(SCRATCH), { recursive: true });
  const lock = Deno.openSync(inLab(`${SCRATCH}/runs.lock`), { create: true, write: true });
  if (lock.tryLockSync(true)) {
    for (const { name } of listFolder(SCRATCH)) {
      if (name.startsWith("staging-")) remove(inLab(`${SCRATCH}/${name}`));
    }
    lock.unlockSync();
  }
  lock.lockSync(false);
  const folder = inLab(`${SCRATCH}/staging-${crypto.randomUUID()}`);
  Deno.mkdirSync(folder);
  return {
    folder,
    [Symbol.dispose]() {
      remove(folder);
      lock.close();
    },
  };
}
