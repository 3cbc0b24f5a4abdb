import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { LINK_MARK } from "../record/link.ts";
import type { GameRecord } from "../record/record.ts";
import { parseRecord } from "../record/text.ts";
import { InputError } from "../input_error.ts";
import { readTextFile, ROOT } from "./project.ts";

/** Reads a record from a link, or from a file whose path starts at `folder`. */
export function loadRecord(source: string, folder = ROOT): GameRecord {
  if (source.includes(LINK_MARK)) return parseRecord(source);
  const path = resolve(folder, source);
  if (/^\s*https?:/.test(source) && !existsSync(path)) {
    throw new InputError(`The link has no ${LINK_MARK} part, so it is cut off. Put it in quotes.`);
  }
  return parseRecord(readTextFile(path, source));
}
