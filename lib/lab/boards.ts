import type { Board } from "../colony/board.ts";
import { parseBoard } from "../colony/board_text.ts";
import { InputError } from "../input_error.ts";
import { listFolder, readInput } from "./project.ts";

const BOARDS_FOLDER = "experiments/boards";

function boardFiles(): Map<string, string> {
  return new Map(
    listFolder(BOARDS_FOLDER).filter(({ name }) => /\.txt$/i.test(name))
      .map(({ name }) => [name.slice(0, -4).toLowerCase(), `${BOARDS_FOLDER}/${name}`]),
  );
}

/** A board of Colony, by its file's name without `.txt`. */
export function readBoard(name: string): Board {
  const files = boardFiles(), key = name.trim().toLowerCase().replace(/\.txt$/, "");
  const path = files.get(key);
  if (path) return parseBoard(readInput(path), key, path);
  throw new InputError(
    `There is no board "${name}". Choose from: ${[...files.keys()].join(", ")}.`,
  );
}

/** Every board. `makeBoard` turns one into text for a worker or a page, and `parseBoard` back. */
export function readBoards(): Board[] {
  return [...boardFiles().keys()].map(readBoard);
}
