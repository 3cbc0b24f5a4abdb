import type { Settings } from "../settings.ts";

export type Point = [x: number, y: number];

/** Cells in a row of every lattice. Cell `row * COLUMNS + column`; the outermost stay sea. */
export const COLUMNS = 32;
export const CELLS = COLUMNS * COLUMNS;

/** A tiling of the plane. Neighbouring cells have their centres one unit apart. */
export interface Lattice {
  /** Steps to the cells that share a side, clockwise from the east. */
  sides: number[];
  /** Steps to the cells that share a side or a corner, clockwise from the east. */
  ring: number[];
  /** The corners around a centre. Side `i` runs from corner `i` to the next. */
  corners: Point[];
  cellArea: number;
  /** Measured from the middle of the lattice, with y pointing down. */
  centre(cell: number): Point;
}

const columnOf = (cell: number) => cell % COLUMNS - COLUMNS / 2;
const rowOf = (cell: number) => Math.floor(cell / COLUMNS) - COLUMNS / 2;

const ROW_HEIGHT = Math.sqrt(3) / 2;
const TIP = 1 / Math.sqrt(3);
const HEX_SIDES = [1, COLUMNS, COLUMNS - 1, -1, -COLUMNS, 1 - COLUMNS];

export const LATTICES: Record<Settings["tiles"], Lattice> = {
  hex: {
    sides: HEX_SIDES,
    ring: HEX_SIDES,
    corners: [[.5, -TIP / 2], [.5, TIP / 2], [0, TIP], [-.5, TIP / 2], [-.5, -TIP / 2], [0, -TIP]],
    cellArea: ROW_HEIGHT,
    centre: (cell) => [columnOf(cell) + rowOf(cell) / 2, rowOf(cell) * ROW_HEIGHT],
  },
  square: {
    sides: [1, COLUMNS, -1, -COLUMNS],
    ring: [1, COLUMNS + 1, COLUMNS, COLUMNS - 1, -1, -COLUMNS - 1, -COLUMNS, 1 - COLUMNS],
    corners: [[.5, -.5], [.5, .5], [-.5, .5], [-.5, -.5]],
    cellArea: 1,
    centre: (cell) => [columnOf(cell), rowOf(cell)],
  },
};

export function distance(a: Point, b: Point): number {
  const across = a[0] - b[0], down = a[1] - b[1];
  return Math.sqrt(across * across + down * down);
}
