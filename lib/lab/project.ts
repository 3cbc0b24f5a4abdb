import { existsSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { applyEdits, modify } from "jsonc-parser";
import { parseJsonc } from "../decisions/jsonc.ts";
import { type Decisions, decisionsSchema } from "../decisions/schema.ts";
import { InputError } from "../input_error.ts";
import { byCodeUnit } from "../text/serialise.ts";

/** A lab is the folder that holds this `lib/`, since a designer edits the rules as well. */
export const ROOT = join(import.meta.dirname!, "..", "..");

/** The cache, previews and other files that stay out of git. */
export const SCRATCH = ".lab";

export const CACHE_FOLDER = join(ROOT, SCRATCH, "cache");
export const DECISIONS_PATH = "experiments/decisions.jsonc";

const MOST_MEGABYTES = 20;

/** An installed package holds a lab's files too, but is only there to be copied and imported. */
export function assertLab(): void {
  if (basename(dirname(ROOT)) !== "node_modules" && !Deno.env.get("AUDAMIR_LAB_OUTSIDE")) return;
  throw new InputError(
    "This folder is not in a lab. Go into one, or make one with: deno task lab init my-lab",
  );
}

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
  return parseJsonc(readInput(DECISIONS_PATH), decisionsSchema, DECISIONS_PATH);
}

/** Changes one value, and leaves the comments and the layout as they are. */
export function writeDecision(path: string[], value: unknown): void {
  const text = readInput(DECISIONS_PATH);
  replaceFile(DECISIONS_PATH, applyEdits(text, modify(text, path, value, {})));
}

/** Writes aside and then renames, so a killed process leaves the file old or new, but whole. */
export function replaceFile(path: string, content: string | Uint8Array): void {
  const aside = inLab(`${SCRATCH}/incoming-${Deno.pid}`);
  for (const file of [aside, inLab(path)]) Deno.mkdirSync(dirname(file), { recursive: true });
  writeFileSync(aside, content);
  Deno.renameSync(aside, inLab(path));
}

/** What a folder holds, sorted, without hidden files. A missing folder holds nothing. */
export function listFolder(path: string): Deno.DirEntry[] {
  if (!existsSync(inLab(path))) return [];
  return [...Deno.readDirSync(inLab(path))].filter(({ name }) => !name.startsWith("."))
    .sort((a, b) => byCodeUnit(a.name, b.name));
}

/** The paths of the files in a folder and in those below it. */
export function filesUnder(folder: string): string[] {
  return listFolder(folder).flatMap(({ name, isDirectory }) =>
    isDirectory ? filesUnder(`${folder}/${name}`) : `${folder}/${name}`
  );
}
