import type { Board } from "./board.ts";
import type { Move } from "./move.ts";

/** The owner of a cell without a piece. */
export const EMPTY = -1;

export interface Rules {
  /** Once only one team can move, it gets the empty cells and the game ends. */
  fill: boolean;
  /** What stops an endless game: Colony's cap on moves, or the move clock of Ataxx. */
  limit: "cap" | "clock";
}

export interface Result {
  /** The seats of the team with the most pieces; in a draw, of all the teams that share the lead. */
  leaders: number[];
  isDraw: boolean;
  cause: "eliminated" | "blocked" | "filled" | "cap" | "clock";
}

/** The pieces, and who is to move. */
type Position = Pick<ColonyState, "seat" | "sets">;

export const setIndex = (owner: number): number => 2 * (owner - EMPTY);

export interface ColonyState {
  readonly board: Board;
  readonly rules: Rules;
  /** The seat on each cell, or `EMPTY`. */
  owners: Int8Array;
  /** The same as bit sets: two words for each owner, at its `setIndex`. */
  sets: number[];
  /** For each seat: its pieces, its copies and jumps so far, and its passes. */
  pieces: number[];
  moves: number[];
  passes: number[];
  /** The seats that have lost their last piece, in that order. They get no more turns. */
  eliminated: number[];
  seat: number;
  round: number;
  /** Jumps and passes since the last copy. */
  clock: number;
  /** The positions since the last copy, up to the present one. No earlier one can come back. */
  history: Position[];
  jumps: number;
  /** A hash of the piece counts after each move. A mirrored game has the same one. */
  identity: number;
  last?: { seat: number; move: Move; flipped: number[] };
  result?: Result;
}

export function forkGame<State extends ColonyState>(state: State): State {
  return {
    ...state,
    owners: state.owners.slice(),
    sets: [...state.sets],
    pieces: [...state.pieces],
    moves: [...state.moves],
    passes: [...state.passes],
    eliminated: [...state.eliminated],
    history: [...state.history],
  };
}

export function isSamePosition(a: Position, b: Position): boolean {
  return a.seat === b.seat && a.sets.every((word, i) => word === b.sets[i]);
}

/** Whether the present position has stood at least twice before. */
export function isThirdRepetition(state: ColonyState): boolean {
  return state.history.length > 4 &&
    state.history.filter((position) => isSamePosition(position, state)).length >= 3;
}

/** The moves of all seats together, without their passes. */
export const movesMade = ({ moves }: ColonyState): number => moves.reduce((sum, own) => sum + own);
