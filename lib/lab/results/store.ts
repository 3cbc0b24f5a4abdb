import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { notebookContent } from "../notebook/ipynb.ts";
import { inLab, replaceFile } from "../project.ts";

/** Files by their path in the lab. */
export type Files = Map<string, Uint8Array>;

export function toBytes(content: string | Uint8Array): Uint8Array {
  return typeof content === "string" ? new TextEncoder().encode(content) : content;
}

export interface Difference {
  path: string;
  change: "added" | "changed" | "removed";
}

function isSame(path: string, content: Uint8Array): boolean {
  const saved = readFileSync(inLab(path));
  if (saved.equals(content)) return true;
  return path.endsWith(".ipynb") &&
    notebookContent(saved.toString()) === notebookContent(new TextDecoder().decode(content));
}

/** How the lab's files differ from those made. One that was made before and not now is an orphan. */
export function findDifferences(made: Files, madeBefore: string[]): Difference[] {
  const orphans = [...new Set(madeBefore)]
    .filter((path) => !made.has(path) && existsSync(inLab(path)));
  return [
    ...[...made].flatMap(([path, content]): Difference[] => {
      if (!existsSync(inLab(path))) return [{ path, change: "added" }];
      return isSame(path, content) ? [] : [{ path, change: "changed" }];
    }),
    ...orphans.map((path): Difference => ({ path, change: "removed" })),
  ];
}

export function writeFiles(files: Map<string, string | Uint8Array>, folder: string): void {
  for (const [path, content] of files) {
    Deno.mkdirSync(dirname(join(folder, path)), { recursive: true });
    Deno.writeFileSync(join(folder, path), toBytes(content));
  }
}

/**
 * Files are saved in reverse order: an experiment's before those of its needs, and the lock last. So if
 * saving stops midway, the next run still finds out what is out of date.
 */
export function applyDifferences(made: Files, differences: Difference[]): void {
  const removed = differences.filter(({ change }) => change === "removed");
  for (const { path } of removed) {
    const folder = dirname(inLab(path));
    Deno.removeSync(inLab(path));
    if ([...Deno.readDirSync(folder)].length === 0) Deno.removeSync(folder);
  }
  for (const { path, change } of differences.toReversed()) {
    if (change !== "removed") replaceFile(path, made.get(path)!);
  }
}
