// Keeps the cache within its size. An entry is only ever read whole, and one that is gone is played
// again, so any process may remove any of them at any time.

import { appendFileSync, mkdirSync, readdirSync, rmdirSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";

export const MOST_CACHE_BYTES = 1e9;

/** A full cache is cut to this share, so that it is not searched again for every new entry. */
const SHARE_KEPT = 0.8;

/** A disk gives a file whole blocks. */
const BLOCK = 4096;
const blocksOf = (bytes: number) => Math.ceil(bytes / BLOCK);

interface Space {
  folder: string;
  mostBytes: number;
}

/** A file with one byte for each block in the cache. Processes can append to it without a lock. */
const tallyOf = (folder: string) => `${folder}.tally`;
const sizeOf = (path: string) => statSync(path, { throwIfNoEntry: false })?.size;

/** Does something to a file that another process may have removed, or that may be read-only. */
function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Sets the time of last access, which many file systems do not update on a read. */
export function markUsed(path: string, writtenAt: Date): void {
  attempt(() => Deno.utimeSync(path, new Date(), writtenAt));
}

/** Writes entries into one folder. If the cache is then too large, the least recently used go. */
export function addEntries(
  space: Space,
  folder: string,
  entries: { name: string; content: Uint8Array }[],
): void {
  const tally = tallyOf(space.folder);
  const blocks = entries.reduce((sum, { content }) => sum + blocksOf(content.length), 0);
  const isFull = ((sizeOf(tally) ?? Infinity) + blocks) * BLOCK > space.mostBytes;
  mkdirSync(folder, { recursive: true });
  appendFileSync(tally, new Uint8Array(blocks));
  try {
    for (const { name, content } of entries) Deno.writeFileSync(join(folder, name), content);
  } catch (error) {
    // Another process has just cleared the folder away.
    if (!(error instanceof Deno.errors.NotFound)) throw error;
  }
  if (isFull) trim(space);
}

function entriesIn(folder: string): { path: string; blocks: number; usedAt: number }[] {
  return (attempt(() => readdirSync(folder)) ?? []).flatMap((name) => {
    const path = join(folder, name), stats = attempt(() => Deno.lstatSync(path));
    if (stats?.isDirectory) return entriesIn(path);
    const usedAt = Math.max(Number(stats?.atime), Number(stats?.mtime));
    return stats ? { path, blocks: blocksOf(stats.size), usedAt } : [];
  });
}

function trim({ folder, mostBytes }: Space): void {
  const tally = tallyOf(folder), before = sizeOf(tally) ?? 0, entries = entriesIn(folder);
  let blocks = entries.reduce((sum, { blocks }) => sum + blocks, 0);
  const emptied = new Set<string>();
  for (const entry of entries.sort((a, b) => a.usedAt - b.usedAt)) {
    if (blocks * BLOCK <= SHARE_KEPT * mostBytes) break;
    rmSync(entry.path, { force: true });
    blocks -= entry.blocks;
    emptied.add(dirname(entry.path));
  }
  // Only an empty folder can be removed.
  for (const path of emptied) attempt(() => rmdirSync(path));
  const addedMeanwhile = Math.max(0, (sizeOf(tally) ?? 0) - before);
  Deno.writeFileSync(tally, new Uint8Array(blocks + addedMeanwhile));
}
