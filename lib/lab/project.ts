import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseJsonc } from "../decisions/jsonc.ts";
import { type Decisions, decisionsSchema } from "../decisions/schema.ts";
import { InputError } from "../input_error.ts";

/** A lab is the folder that holds this `lib/`, since a designer edits the rules as well. */
export const ROOT = join(import.meta.dirname!, "..", "..");

/** The cache, previews and other files that stay out of git. */
export const SCRATCH = ".lab";

const MOST_MEGABYTES = 20;

/** The absolute path of a file in the lab. Everywhere else, paths are relative and use `/`. */
export function inLab(path: string): string {
  return join(ROOT, path);
}

/** Reads a file that people edit or bring. Messages call it by `name`. */
export function readTextFile(path: string, name: string): string {
  if (!existsSync(path)) throw new InputError(`${name} is missing.`);
  const { size, isDirectory } = Deno.statSync(path);
  if (isDirectory) throw new InputError(`${name} is a folder, not a file.`);
  if (size > MOST_MEGABYTES * 1e6) {
    throw new InputError(`${name} is larger than the limit of ${MOST_MEGABYTES} MB.`);
  }
  const text = new TextDecoder().decode(Deno.readFileSync(path));
  if (text.includes("\0")) throw new InputError(`${name} is not UTF-8 text. Save it as UTF-8.`);
  return text.replace(/\r\n?/g, "\n");
}

export function readInput(path: string): string {
  return readTextFile(inLab(path), path);
}

export function readDecisions(): Decisions {
  const path = "experiments/decisions.jsonc";
  return parseJsonc(readInput(path), decisionsSchema, path);
}

/** What a folder holds, sorted, without hidden files. A missing folder holds nothing. */
export function listFolder(path: string): Deno.DirEntry[] {
  if (!existsSync(inLab(path))) return [];
  return [...Deno.readDirSync(inLab(path))].filter(({ name }) => !name.startsWith("."))
    .sort((a, b) => a.name < b.name ? -1 : 1);
}
