import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { filesUnder, inLab, replaceFile } from "../project.ts";

/** Files by their path in the lab. */
export type Files = Map<string, Uint8Array>;

export function toBytes(content: string | Uint8Array): Uint8Array {
  return typeof content === "string" ? new TextEncoder().encode(content) : content;
}

export interface Difference {
  path: string;
  change: "added" | "changed" | "removed";
}

/** How the lab's files differ from those made. Whatever else is in `folders` is an orphan. */
export function findDifferences(made: Files, folders: string[]): Difference[] {
  const orphans = folders.flatMap(filesUnder).filter((path) => !made.has(path));
  return [
    ...[...made].flatMap(([path, content]): Difference[] => {
      if (!existsSync(inLab(path))) return [{ path, change: "added" }];
      return readFileSync(inLab(path)).equals(content) ? [] : [{ path, change: "changed" }];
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

export function applyDifferences(made: Files, differences: Difference[]): void {
  for (const { path, change } of differences) {
    if (change !== "removed") {
      replaceFile(path, made.get(path)!);
      continue;
    }
    const folder = dirname(inLab(path));
    Deno.removeSync(inLab(path));
    if ([...Deno.readDirSync(folder)].length === 0) Deno.removeSync(folder);
  }
}
