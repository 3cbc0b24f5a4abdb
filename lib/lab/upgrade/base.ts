// The base of the merge is the lab before any edit. An edit that the base held would pass for part
// of the old release, and the merge would undo it without a word. So each base is checked.

import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { parse } from "jsonc-parser";
import { InputError } from "../../input_error.ts";
import { DECISIONS_PATH } from "../project.ts";
import { fingerprint, readStamp, STAMP, UNSTAMPED_RELEASES } from "./release.ts";
import type { Repository } from "./repository.ts";

export const MAKE_BASE =
  "Make a second lab with the package that made this one, or last upgraded it, and edit nothing " +
  "there. Then: deno task lab upgrade --from THAT-FOLDER";

export const isLab = (folder: string) => existsSync(join(folder, "lib/lab/project.ts"));

/** The edition of a lab's decisions, which tells an older release from a newer one. */
export function editionOf(lab: string): number {
  return parse(Deno.readTextFileSync(join(lab, DECISIONS_PATH)))?.edition ?? 0;
}

/** A folder with the lab's release, from a commit that has it unedited. */
export function findBase(repository: Repository): string {
  const stamp = readStamp(repository.lab);
  const search = stamp
    ? ["--all", "--diff-filter=AM", "--", STAMP]
    : ["--diff-filter=A", "--", "lib/lab/project.ts"];
  const log = ["log", "--full-history", "--no-show-signature", "--no-follow", "--format=%H"];
  for (const commit of repository.git([...log, ...search]).split("\n").filter(Boolean)) {
    const folder = repository.checkOut(commit);
    if ((stamp ? [stamp] : UNSTAMPED_RELEASES).includes(fingerprint(folder))) return folder;
  }
  throw new InputError(
    "No commit has this lab just as a known release made it, so your edits cannot be told from " +
      `the release's own files. ${MAKE_BASE}`,
  );
}

/** Refuses a folder that the user names as the base, if it cannot be. */
export function checkBase(folder: string, lab: string): string {
  if (!isLab(folder)) throw new InputError(`${folder} is not a lab. ${MAKE_BASE}`);
  const stamp = readStamp(lab);
  const isRight = stamp
    ? fingerprint(folder) === stamp
    : !readStamp(folder) && editionOf(folder) === editionOf(lab) &&
      realpathSync(folder) !== realpathSync(lab);
  if (isRight) return folder;
  throw new InputError(`${folder} is not an unedited lab of this lab's release. ${MAKE_BASE}`);
}
