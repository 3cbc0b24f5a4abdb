import { InputError } from "../input_error.ts";
import { formatNumber } from "../report/format.ts";
import { AUDAMIR_HINT, LINK_MARK, packLink, unpackLink } from "./link.ts";
import {
  FORMAT,
  FORMAT_VERSION,
  type GameRecord,
  MOST_CHARACTERS,
  recordSchema,
} from "./record.ts";

/** A record has a handful of levels. Much deeper JSON would overflow the stack of whatever walks it. */
const MOST_DEPTH = 32;

/** The content of a `.dwr.json` file. */
export function makeRecord(record: GameRecord): string {
  return JSON.stringify(record);
}

/** A link to a page that carries the whole record. Nothing is uploaded. */
export function makeLink(record: GameRecord, page = ""): string {
  return page + packLink(makeRecord(record));
}

function limited(text: string): string {
  if (text.length <= MOST_CHARACTERS) return text.trim();
  throw new InputError(
    `The record is over the limit of ${formatNumber(MOST_CHARACTERS)} characters.`,
    { cause: "tooLarge" },
  );
}

function parseJson(text: string): unknown {
  if (text === "") throw new InputError("The record is empty.");
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!text.includes(FORMAT)) {
      throw new InputError(`This is neither a record nor a link with ${LINK_MARK} in it.`);
    }
    throw new InputError(`The record is cut off or damaged: ${(error as Error).message}.`);
  }
}

function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth > MOST_DEPTH || Object.values(value).some((item) => isTooDeep(item, depth + 1));
}

function isOurs(json: unknown): boolean {
  const { format, checksums, hands } = Object(json);
  return format === FORMAT || checksums !== undefined && hands !== undefined;
}

/** The page's "Export all" writes a list, which stands for a record if it has no other. */
function onlyGameIn(json: unknown): unknown {
  if (!Array.isArray(json) || !json.some(isOurs)) return json;
  const games = json.filter(isOurs);
  if (games.length === 1) return games[0];
  throw new InputError(
    `This is a list of ${formatNumber(games.length)} games, as "Export all" on the playtest page ` +
      `writes it, and one game is needed here. Export that game alone, or give the list to the ` +
      `command "playtests add", which files each game and names its file.`,
  );
}

/**
 * Reads a record from a file's text or from a link. It does not replay the game, so it also reads a
 * record that was made under older rules.
 */
export function parseRecord(input: string): GameRecord {
  // The line end that a file is saved with is no part of the record.
  let text = limited(input.replace(/\r?\n$/, ""));
  if (!text.startsWith("{") && text.includes(LINK_MARK)) text = limited(unpackLink(text));
  const json = onlyGameIn(parseJson(text));
  const { version, seed, salt } = Object(json);
  if (!isOurs(json)) {
    // Audamir's layout is unpublished, but its records have a seed, a salt and these tokens.
    const isAudamirs = seed !== undefined && salt !== undefined ||
      /\ba\d{1,3}-\d{1,3}\b/.test(text);
    const cause = isAudamirs
      ? `It looks like one from the game. ${AUDAMIR_HINT}`
      : `Its "format" is not "${FORMAT}"`;
    throw new InputError(`This JSON is not one of this lab's records. ${cause}.`);
  }
  if (typeof version === "number" && version > FORMAT_VERSION) {
    throw new InputError(
      `The record has the newer format ${version}, and this lab reads ${FORMAT_VERSION}. Update the lab.`,
      { cause: "newer" },
    );
  }
  if (isTooDeep(json)) throw new InputError("The record is damaged: it is nested too deeply.");
  const { data, error } = recordSchema.safeParse(json);
  if (!error) return data;
  const [{ path, code }] = error.issues;
  const problem = code === "too_big" ? "is over its limit" : "is missing, or has a wrong value";
  throw new InputError(`The record is damaged at ${path.join(".")}, which ${problem}.`);
}
