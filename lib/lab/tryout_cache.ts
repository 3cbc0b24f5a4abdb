// A cache of what notebooks made in tryouts. The same change is often tried again: findings share a
// remedy, `try all` repeats them all, and `try --write` usually follows a `try`.

import { rmSync, statSync } from "node:fs";
import { hasher } from "./freshness/hashes.ts";
import { changedDecisions } from "./freshness/staleness.ts";
import type { SavedNotebook } from "./notebook/merge.ts";
import { inLab, listFolder, replaceFile, SCRATCH } from "./project.ts";
import type { NotebookResult } from "./results/collect.ts";
import type { Files } from "./results/store.ts";
import { readSummary } from "./results/summary.ts";
import { sha256 } from "./sha256.ts";

/** For each notebook. One takes about a megabyte. */
const MOST_KEPT = 12;

type Stored = Omit<NotebookResult, "made"> & { made: [path: string, base64: string][] };

const folderOf = (name: string) => `${SCRATCH}/tryouts/${name}`;
const pathsOf = (name: string, start = "") =>
  listFolder(folderOf(name)).filter((file) => file.name.startsWith(start))
    .map((file) => inLab(`${folderOf(name)}/${file.name}`));

/** An earlier result with the same inputs and decisions. `soFar` has the files that this run has made. */
export function readTryoutCache(
  name: string,
  saved: SavedNotebook,
  soFar: Files,
): NotebookResult | undefined {
  const hash = hasher("input", soFar);
  for (const path of pathsOf(name, sha256(saved.text))) {
    const stored: Stored = JSON.parse(Deno.readTextFileSync(path));
    if (Object.entries(stored.entry.inputs).some(([input, then]) => hash(input) !== then)) continue;
    const made = new Map(stored.made.map(([path, text]) => [path, Uint8Array.fromBase64(text)]));
    const { decisions } = readSummary(name, made)!.read!;
    if (changedDecisions(decisions).length === 0) return { ...stored, made };
  }
}

export function writeTryoutCache(name: string, saved: SavedNotebook, result: NotebookResult): void {
  const made = [...result.made].map(([path, bytes]) => [path, bytes.toBase64()]);
  const text = JSON.stringify({ ...result, made });
  replaceFile(`${folderOf(name)}/${sha256(saved.text)}-${sha256(text)}.json`, text);
  const timeOf = (path: string) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  for (const path of pathsOf(name).sort((a, b) => timeOf(b) - timeOf(a)).slice(MOST_KEPT)) {
    rmSync(path, { force: true });
  }
}
