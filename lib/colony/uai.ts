// The words of the Universal Ataxx Interface, which is UCI with Ataxx moves and positions.

import { InputError } from "../input_error.ts";
import { formatFen, parseFen } from "./fen.ts";
import { formatMove, type Move, parseMove, PASS } from "./move.ts";
import { apply, isLegal, legalMoves } from "./rules.ts";
import { type ColonyState, forkGame, isSamePosition, movesMade } from "./state.ts";

export const UAI_PASS = "0000";

export function formatUaiMove(move: Move, { board }: ColonyState): string {
  return move === PASS ? UAI_PASS : formatMove(move, board);
}

/** Some programs name the source of a copy too. */
function parseUaiMove(text: string, { board, owners, seat }: ColonyState): Move {
  if (text === UAI_PASS) return PASS;
  const [from, to] = [text.slice(0, 2), text.slice(2)]
    .map((name) => board.cells.findIndex((cell) => cell.name === name));
  const isCopy = owners[from] === seat && board.cells[from].near.includes(to);
  return parseMove(isCopy ? text.slice(2) : text, board);
}

/** The words after `position`. */
export function parsePosition(words: string[]): ColonyState {
  const end = words.includes("moves") ? words.indexOf("moves") : words.length;
  const state = parseFen(words.slice(words[0] === "fen" ? 1 : 0, end).join(" "));
  for (const text of words.slice(end + 1)) {
    const move = parseUaiMove(text.toLowerCase(), state);
    if (!isLegal(state, move)) {
      const over = state.result ? ", where the game is over" : "";
      throw new InputError(`${text} is not legal in ${formatFen(state)}${over}.`);
    }
    apply(state, move);
  }
  return state;
}

/**
 * Some tools send only a FEN for each move, so the bot could not see a repetition. If the position
 * is `last` or follows from it by one move, this returns it with the history of `last`.
 */
export function withHistory(state: ColonyState, last: ColonyState): ColonyState {
  if (movesMade(state) > 0) return state;
  for (const move of [undefined, ...legalMoves(last)]) {
    const next = forkGame(last);
    if (move !== undefined) apply(next, move);
    if (isSamePosition(next, state)) {
      return { ...state, history: next.history, clock: next.clock, moves: next.moves };
    }
  }
  return state;
}

export interface Limits {
  nodes?: number;
  depth?: number;
  milliseconds: number;
  /** If true, the engine may not give its move before it is told to `stop`. */
  isInfinite: boolean;
}

/** Time that is kept back for the messages to and from the other program. */
const MARGIN_MILLISECONDS = 20;
const MOVES_TO_PLAN_FOR = 30;

const GO_WORDS = "nodes depth movetime btime wtime binc winc movestogo infinite".split(" ");

/** A note on the first unknown word after `go`. The protocol says to skip such words, not to fail. */
export function noteOnGo(words: string[]): string | undefined {
  const unknown = words.find((word) => !GO_WORDS.includes(word) && Number.isNaN(Number(word)));
  return unknown && `go skips "${unknown.slice(0, 20)}". It knows: ${GO_WORDS.join(", ")}.`;
}

/** The words after `go`. Without any limit, the search gets `usualNodes`. */
export function parseLimits(words: string[], seat: number, usualNodes: number): Limits {
  function read(name: string): number | undefined {
    if (!words.includes(name)) return undefined;
    const value = Number(words[words.indexOf(name) + 1]);
    if (Number.isFinite(value)) return Math.max(0, value);
    throw new InputError(`go ${name} needs a number.`);
  }
  // x is Black, and moves first.
  const side = "bw"[seat], left = read(`${side}time`) ?? Infinity;
  const share = left / (read("movestogo") || MOVES_TO_PLAN_FOR) + (read(`${side}inc`) ?? 0) / 2;
  // A referee may allow no overrun at all, and a busy machine delays the answer.
  const movetime = read("movetime") ?? Infinity;
  const milliseconds = Math.min(
    Math.max(0.9 * movetime - MARGIN_MILLISECONDS, movetime / 4),
    share,
    left / 2 - MARGIN_MILLISECONDS,
  );
  const depth = read("depth"), isInfinite = words.includes("infinite");
  const isLimited = isInfinite || depth !== undefined || milliseconds < Infinity;
  const nodes = read("nodes") ?? (isLimited ? undefined : usualNodes);
  return { nodes, depth, milliseconds, isInfinite };
}
