import { InputError } from "../input_error.ts";
import type { Board } from "./board.ts";

/** A source and a target. A copy has only a target, since it is the same from any neighbour. */
export type Move = number;

export const PASS: Move = -1;

export const jump = (from: number, to: number): Move => from << 6 | to;
export const copyTo = (to: number): Move => jump(to, to);
export const sourceOf = (move: Move): number => move >> 6;
export const targetOf = (move: Move): number => move & 63;
export const isJump = (move: Move): boolean => move !== PASS && sourceOf(move) !== targetOf(move);

/** `b2` copies to that cell, `a1c3` jumps, and `pass` passes. */
export function formatMove(move: Move, { cells }: Board): string {
  if (move === PASS) return "pass";
  return (isJump(move) ? cells[sourceOf(move)].name : "") + cells[targetOf(move)].name;
}

function cellNamed(name: string, { cellsByName }: Board): number {
  const cell = cellsByName.get(name);
  if (cell === undefined) throw new InputError(`The board has no cell ${name.slice(0, 20)}.`);
  return cell;
}

export function parseMove(text: string, board: Board): Move {
  if (text === "pass") return PASS;
  const names = /^([a-z]\d+)?([a-z]\d+)$/.exec(text);
  if (!names || names[1] === names[2]) {
    throw new InputError(`"${text.slice(0, 20)}" is no move. Write b2 to copy, or a1c3 to jump.`);
  }
  return jump(cellNamed(names[1] ?? names[2], board), cellNamed(names[2], board));
}
