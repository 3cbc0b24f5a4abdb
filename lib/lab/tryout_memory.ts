// What notebooks made in earlier tryouts. Several findings share a remedy, the package repeats them
// all, and a change that has been tried is often kept next, so most would otherwise run again.

import { rmSync, statSync } from "node:fs";
import { hasher, hashText } from "./freshness/hashes.ts";
import type { LockEntry } from "./freshness/lock.ts";
import { changedDecisions } from "./freshness/staleness.ts";
import type { SavedNotebook } from "./notebook/merge.ts";
import { inLab, listFolder, replaceFile, SCRATCH } from "./project.ts";
import type { Files } from "./results/store.ts";
import { readSummary } from "./results/summary.ts";

/** For each notebook. One takes about a megabyte. */
const MOST_KEPT = 12;

/** One run of a notebook. */
export interface NotebookResult {
  made: Files;
  entry: LockEntry;
  advice: string[];
}

type Stored = Omit<NotebookResult, "made"> & { made: [path: string, base64: string][] };

const folderOf = (name: string) => `${SCRATCH}/tryouts/${name}`;
const pathsOf = (name: string, start = "") =>
  listFolder(folderOf(name)).filter((file) => file.name.startsWith(start))
    .map((file) => inLab(`${folderOf(name)}/${file.name}`));

/** A result that the lock's own test would call current, once the files in `soFar` are saved. */
export function recall(
  name: string,
  saved: SavedNotebook,
  soFar: Files,
): NotebookResult | undefined {
  const hash = hasher("input", soFar);
  for (const path of pathsOf(name, hashText(saved.text))) {
    const stored: Stored = JSON.parse(Deno.readTextFileSync(path));
    if (Object.entries(stored.entry.inputs).some(([input, then]) => hash(input) !== then)) continue;
    const made = new Map(stored.made.map(([path, text]) => [path, Uint8Array.fromBase64(text)]));
    const { decisions } = readSummary(name, made)!.read!;
    if (changedDecisions(decisions).length === 0) return { ...stored, made };
  }
}

export function remember(name: string, saved: SavedNotebook, result: NotebookResult): void {
  const made = [...result.made].map(([path, bytes]) => [path, bytes.toBase64()]);
  const text = JSON.stringify({ ...result, made });
  replaceFile(`${folderOf(name)}/${hashText(saved.text)}-${hashText(text)}.json`, text);
  const timeOf = (path: string) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  for (const path of pathsOf(name).sort((a, b) => timeOf(b) - timeOf(a)).slice(MOST_KEPT)) {
    rmSync(path, { force: true });
  }
}
