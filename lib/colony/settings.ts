import { checkSeat, seatingSettings } from "../game/boards.ts";
import type { TextFile } from "../game/game.ts";
import { rememberLast } from "../game/memo.ts";
import { setting, type SettingsOf } from "../game/settings.ts";
import { InputError } from "../input_error.ts";
import { type Board, SEAT_MARKS } from "./board.ts";
import { formatBoard, parseBoard } from "./board_text.ts";
import { COLONY, type ColonySetup, colonyStart } from "./engine.ts";

export function colonySettings(boards: TextFile[]) {
  const names = boards.map(({ name }) => name);
  const first = names.includes("hex58") ? "hex58" : names[0] ?? "hex58";
  return {
    board: {
      ...setting("A file in experiments/boards", names, first),
      aliases: Object.fromEntries(names.map((name) => [`${name}.txt`, name])),
    },
    fill: setting("The last who can move gets the empty cells", ["off", "on"], "off"),
    ...seatingSettings(SEAT_MARKS.length),
  };
}

export type ColonySettings = SettingsOf<ReturnType<typeof colonySettings>>;

/** A hunt asks for one board thousands of times. */
const boardReader = rememberLast((file: TextFile) =>
  rememberLast((text: string) => parseBoard(text, file.name, file.path))
);

export function findBoard(boards: TextFile[], name: string): Board {
  const file = boards.find((board) => board.name === name);
  if (file) return boardReader(file)(file.text);
  const names = boards.map(({ name }) => name).join(", ");
  throw new InputError(
    `There is no board "${name}". ${
      names ? `Choose from: ${names}` : "experiments/boards is empty"
    }.`,
  );
}

export function colonySetup(settings: ColonySettings, boards: TextFile[]): ColonySetup {
  const board = findBoard(boards, settings.board), { level, seat } = settings;
  checkSeat(seat, board.starts.length);
  const fill = settings.fill === "on";
  // Some boards cannot be played with fill.
  COLONY.parseStart(colonyStart(board, { fill }));
  return { name: board.name, board: formatBoard(board), fill, level, seat };
}
