import { InputError } from "../input_error.ts";
import { buildBoard, EMPTY_MARK, HOLE_MARK, type Mark } from "./board.ts";
import { startGame } from "./rules.ts";
import type { ColonyState } from "./state.ts";

export const START_FEN = "x5o/7/7/7/7/7/o5x x 0 1";

const SIZE = 7;

/** Ataxx tools also write b and w, for black and white. */
const SEATS = new Map([["x", 0], ["b", 0], ["o", 1], ["w", 1]]);

function refuse(problem: string): never {
  throw new InputError(`Bad FEN: ${problem}. The start is "${START_FEN}".`);
}

function readRank(text: string, row: number): Mark[] {
  const symbols = [...text].flatMap((symbol) => {
    if (SEATS.has(symbol)) return "AB"[SEATS.get(symbol)!];
    if (symbol === "-") return HOLE_MARK;
    if (/[1-9]/.test(symbol)) return Array<string>(Number(symbol)).fill(EMPTY_MARK);
    refuse(`rank ${SIZE - row} has "${symbol}". Use x, o, - for a gap, and 1 to ${SIZE}`);
  });
  if (symbols.length !== SIZE) {
    refuse(`rank ${SIZE - row} has ${symbols.length} cells, not ${SIZE}`);
  }
  return symbols.map((symbol, column) => ({ row, column, symbol }));
}

function readCount(text: string, name: string): number {
  if (/^\d{1,6}$/.test(text)) return Number(text);
  refuse(`the ${name} is "${text.slice(0, 20)}", not a whole number under a million`);
}

/** A position under the rules of Ataxx, with their move clock. The two counters are optional. */
export function parseFen(fen: string): ColonyState {
  const text = fen.trim().toLowerCase();
  const [placement, side, clock = "0", round = "1", extra] =
    (text === "startpos" ? START_FEN : text)
      .split(/\s+/);
  const ranks = placement.split("/");
  if (ranks.length !== SIZE) {
    refuse(`it needs ${SIZE} ranks, and has ${placement ? ranks.length : 0}`);
  }
  const board = buildBoard("ataxx", "square", ranks.flatMap(readRank), [0, 1]);
  if (!side) refuse("the side to move, x or o, is missing after the ranks");
  if (!SEATS.has(side)) refuse(`the side to move is "${side.slice(0, 20)}", not x or o`);
  if (extra) refuse(`"${extra.slice(0, 20)}" comes after its four fields`);
  return startGame(board, { limit: "clock" }, {
    seat: SEATS.get(side),
    clock: readCount(clock, "move clock"),
    round: readCount(round, "move number"),
  });
}

/** For a game that began with `parseFen`. */
export function formatFen({ board, owners, seat, clock, round }: ColonyState): string {
  const ranks = Array.from({ length: SIZE }, () => Array<string>(SIZE).fill("-"));
  board.cells.forEach(({ x, y }, cell) => ranks[y][x] = "xo"[owners[cell]] ?? EMPTY_MARK);
  const placement = ranks.map((rank) => rank.join("")).join("/")
    .replace(/\.+/g, (empty) => `${empty.length}`);
  return `${placement} ${"xo"[seat]} ${clock} ${round}`;
}
