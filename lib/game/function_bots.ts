// Finds the designer's bots by name.

import { InputError } from "../input_error.ts";
import { findBot } from "./engine.ts";
import { namesBesides } from "./record.ts";
import { SEARCH } from "./search.ts";

export const BOTS_FOLDER = "experiments/bots";

export interface BotFile {
  /** In lower case, without its ending. */
  name: string;
  path: string;
  url: string;
}

export interface BotFiles {
  botFiles(): BotFile[];
  /** For a name that no bot has: throws the reason, if its file is there but is skipped. */
  refuseSkippedBot?(text: string): void;
}

/**
 * The file of the bot that has this name in any case, or nothing for a built-in bot. `builtIn` are the
 * game's own, whose names no file may have. A file named `search` takes that bot's place.
 */
export function findBotFile(
  builtIn: readonly string[],
  lab: BotFiles,
  text: string,
): BotFile | undefined {
  const files = lab.botFiles(),
    names = [...new Set([...builtIn, SEARCH, ...files.map(({ name }) => name)])];
  if (!names.some((name) => name.toLowerCase() === text.toLowerCase())) {
    lab.refuseSkippedBot?.(text);
  }
  const name = findBot(names, text);
  const [file, second] = files.filter((file) => file.name === name);
  if (second) throw new InputError(`${file.path} and ${second.path} have one name. Keep one.`);
  if (file && namesBesides(builtIn).includes(name)) {
    throw new InputError(`The lab uses the name ${name} itself. Rename ${file.path}.`);
  }
  return file;
}

/** The file of a function bot that is to take the opponents' seats. */
export function findOpponents(builtIn: readonly string[], lab: BotFiles, text: string): BotFile {
  const names = lab.botFiles().map(({ name }) => name), choices = names.join(", ");
  if (names.includes(text.toLowerCase())) return findBotFile(builtIn, lab, text)!;
  lab.refuseSkippedBot?.(text);
  throw new InputError(
    `${BOTS_FOLDER} has no bot "${text}".${choices && ` Choose from: ${choices}.`} ` +
      "The number and level of built-in opponents are settings.",
  );
}
