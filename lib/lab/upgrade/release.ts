// What tells a lab as `init` wrote it from one that has been edited since.

import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { FINDS_PATH } from "../finds.ts";
import { notebookSource } from "../notebook/ipynb.ts";
import { filesIn } from "../project.ts";
import { FINDINGS_TABLE } from "../results/findings_page.ts";

export const FOLDERS = [".ci", ".github", "docs", "experiments", "lib", "notebooks", "results"];
export const FILES = [
  ".gitattributes",
  ".gitignore",
  "CHANGELOG.md",
  "README.md",
  "deno.json",
  "deno.lock",
];

/** Holds the fingerprint of the release that a lab was made from, or last upgraded to. */
export const STAMP = ".release";

/** The fingerprints of 75d4627, a566625 and 33b2a54, whose labs have no stamp. */
export const UNSTAMPED_RELEASES = ["fd518ac84330280b", "ea27bf571555ff3d", "0d7b9aaf4ea42508"];

/** The paths of a lab's files, without whatever else its owner keeps beside them. */
export function labFiles(lab: string): string[] {
  return [
    ...FOLDERS.flatMap((folder) => filesIn(lab, folder)),
    ...[...FILES, STAMP].filter((path) => existsSync(join(lab, path))),
  ];
}

/** Whether a command writes the whole of this file. */
export function isGenerated(path: string): boolean {
  return path.startsWith("results/") || path === FINDS_PATH;
}

/** The part of a file that a person wrote. */
export function handwritten(path: string, text: string): string {
  if (isGenerated(path)) return "";
  if (path.endsWith(".ipynb")) return notebookSource(text);
  return path === "README.md" ? text.replace(FINDINGS_TABLE, "") : text;
}

/** A hash that any edit changes, and no run. Labs store it, so its recipe must stay as it is. */
export function fingerprint(lab: string): string {
  const hash = createHash("sha256");
  for (const path of labFiles(lab).filter((path) => path !== STAMP && !isGenerated(path))) {
    hash.update(`${path}\0${handwritten(path, Deno.readTextFileSync(join(lab, path)))}\0`);
  }
  return hash.digest("hex").slice(0, 16);
}

export function readStamp(lab: string): string | undefined {
  const file = join(lab, STAMP);
  return existsSync(file) ? Deno.readTextFileSync(file).trim() : undefined;
}
