import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  lstatSync,
  openSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { InputError } from "../input_error.ts";
import { describeConflict } from "./conflicts.ts";

const MOST_MEGABYTES = 20;
const BYTE_ORDER_MARK = "\uFEFF";

/** A file's text with its own line ends, and any byte order mark apart. */
function readSaved(path: string, name: string): { mark: string; text: string } {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new InputError(`${name} is missing.`);
  if (stats.isDirectory()) throw new InputError(`${name} is a folder, not a file.`);
  if (stats.size > MOST_MEGABYTES * 1e6) {
    throw new InputError(`${name} is larger than the limit of ${MOST_MEGABYTES} MB.`);
  }
  const saved = decode(Deno.readFileSync(path));
  // Plain letters in UTF-16 are valid UTF-8, with a zero between each two.
  if (saved === undefined || saved.includes("\0")) {
    throw new InputError(
      `${name} is not UTF-8 text. It may be in Windows-1250 ("ANSI") or UTF-16 ("Unicode"). ` +
        "Save it as UTF-8.",
    );
  }
  const mark = saved.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
  return { mark, text: saved.slice(mark.length) };
}

function decode(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Reads a file that people edit or bring, with `\n` for every line end. Messages call it by `name`. */
export function readTextFile(path: string, name: string): string {
  const text = readUnmergedFile(path, name), conflict = describeConflict(text, name);
  if (conflict) throw new InputError(conflict);
  return text;
}

/** The same for a file that may hold the marks of a merge conflict. */
export function readUnmergedFile(path: string, name: string): string {
  return readSaved(path, name).text.replace(/\r\n?/g, "\n");
}

/** `edit` gets the file's own line ends, so that what it leaves alone stays the same to the byte. */
export function editTextFile(path: string, name: string, edit: (text: string) => string): void {
  const { mark, text } = readSaved(path, name), edited = edit(text);
  if (edited !== text) writeWhole(path, mark + edited);
}

/** Where a write to the path ends up, even through a link to a file that is not there yet. */
function destinationOf(path: string): string {
  try {
    return Deno.realPathSync(path);
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
    if (!lstatSync(path, { throwIfNoEntry: false })) return path;
    return destinationOf(resolve(Deno.realPathSync(dirname(path)), Deno.readLinkSync(path)));
  }
}

/** Content that is too large for memory can be given in pieces. */
type Content = string | Uint8Array | Generator<string>;

function writeContent(path: string, content: Content): void {
  const file = openSync(path, "w");
  try {
    const isWhole = typeof content === "string" || content instanceof Uint8Array;
    for (const piece of isWhole ? [content] : content) writeFileSync(file, piece);
  } finally {
    closeSync(file);
  }
}

/** A new hidden path in a folder, for something that is still being written. */
export const temporaryIn = (folder: string) => join(folder, `.incoming-${crypto.randomUUID()}`);

/**
 * Writes beside the file and then renames, so a killed process or a full disk leaves it old or new,
 * but whole. A link stays a link, the file keeps its mode, and a read-only one is refused.
 */
export function writeWhole(path: string, content: Content): void {
  const file = destinationOf(path), old = existsSync(file) ? Deno.statSync(file) : undefined;
  // A rename would put a file in the place of a pipe or a device.
  if (old && !old.isFile) return writeContent(file, content);
  const temporary = temporaryIn(dirname(file));
  try {
    if (old) accessSync(file, constants.W_OK);
    writeContent(temporary, content);
    if (old && Deno.uid() === 0) Deno.chownSync(temporary, old.uid, old.gid);
    if (old?.mode) Deno.chmodSync(temporary, old.mode);
    Deno.renameSync(temporary, file);
  } catch (error) {
    rmSync(temporary, { force: true });
    // The message should name the user's file, and not the temporary one.
    throw Object.assign(error as Error, { path });
  }
}

/** Unlike `existsSync`, it also sees a link to nothing. */
export function isTaken(path: string): boolean {
  try {
    return Boolean(lstatSync(path));
  } catch {
    return false;
  }
}

/** An error's cause and path, as Deno's own functions word them, and as those of `node:fs` do. */
const WORDINGS = [
  /^(?<cause>.+) \(os error \d+\): \w+ .*?'(?<path>.*)'$/s,
  /^E[A-Z]+: (?<cause>.+?), \w+(?: '(?<path>.*)')?$/s,
];

/** The path and the cause of an error of the file system. Any other error has none. */
export function fileProblem(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const said = WORDINGS.map((wording) => error.message.match(wording)).find(Boolean)?.groups;
  const path = "path" in error ? error.path : said?.path?.replace("' -> '", " to ");
  return said && path ? `${path}: ${said.cause.toLowerCase()}.` : undefined;
}
