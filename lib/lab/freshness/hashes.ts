// Content hashes, which are the same in every copy of a lab.

import { Buffer } from "node:buffer";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { notebookContent, notebookSource } from "../notebook/ipynb.ts";
import { readTrialCode } from "../pool/trial_code.ts";
import { ROOT } from "../project.ts";
import type { Files } from "../results/store.ts";
import { isDropped } from "../results/summary.ts";
import { sha256 } from "../sha256.ts";

/** By path. */
export type Hashes = Record<string, string>;

/** As an input, a notebook is only its source. As an output, it has its cells' outputs too. */
export type Role = "input" | "output";

/** The path from the lab to a file, which may lie outside it. */
export function pathFromLab(file: string): string {
  return relative(ROOT, file.startsWith("file:") ? fileURLToPath(file) : file).replaceAll(sep, "/");
}

/** The files of these modules, and of all that they import. */
export async function modulePaths(...urls: string[]): Promise<string[]> {
  const { modules } = await readTrialCode(...urls);
  return modules.filter((url) => url.startsWith("file:")).map(pathFromLab);
}

/**
 * The text to hash. Git keeps no empty folder and may convert line ends, so an empty folder counts as
 * missing, and CRLF as LF. A file's text starts with `/`, which tells an empty file from a missing one.
 */
function contentOf(path: string, role: Role, made: Files): string {
  const whole = resolve(ROOT, path), stats = statSync(whole, { throwIfNoEntry: false });
  if (stats?.isDirectory()) {
    return readdirSync(whole).filter((name) => !name.startsWith(".")).sort().join("/");
  }
  const bytes = made.get(path) ?? (stats?.isFile() ? readFileSync(whole) : undefined);
  if (!bytes || isDropped(path, made)) return "";
  if (path.endsWith(".ipynb")) {
    return (role === "input" ? notebookSource : notebookContent)(new TextDecoder().decode(bytes));
  }
  return `/${Buffer.from(bytes).toString("latin1").replaceAll("\r\n", "\n")}`;
}

/** Hashes a file's content or a folder's list, as it will be once the files in `made` are saved. */
export function hasher(role: Role, made: Files = new Map()): (path: string) => string {
  const known = new Map<string, string>();
  return (path) => known.getOrInsertComputed(path, () => sha256(contentOf(path, role, made)));
}

export function hashAll(paths: Iterable<string>, hash: (path: string) => string): Hashes {
  return Object.fromEntries([...paths].map((path) => [path, hash(path)]));
}
