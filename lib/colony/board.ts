import { setOf } from "./cell_set.ts";

export type Grid = "square" | "hex";

export const EMPTY_MARK = ".";
export const HOLE_MARK = "-";
export const SEAT_MARKS = "ABCDEF";

/** A cell or a hole as it is drawn. On a hex grid, neighbours in a row are two columns apart. */
export interface Mark {
  row: number;
  column: number;
  symbol: string;
}

/** A centre for drawing, with y downward. Neighbours in a row are 1 apart. */
export interface Point {
  x: number;
  y: number;
}

export interface Cell extends Point {
  /** A letter for its place in the row, holes included, and the row's number from the bottom. */
  name: string;
  /** The cells at distance 1, and at distance 2. */
  near: number[];
  far: number[];
}

export interface Board {
  name: string;
  grid: Grid;
  marks: Mark[];
  /** The marks that can hold a piece, row by row from the top. Code uses a cell's index. */
  cells: Cell[];
  cellsByName: Map<string, number>;
  holes: Point[];
  /** The first cells of each seat, in the order of play. */
  starts: number[][];
  /** The team of each seat, named after its first seat. */
  teams: number[];
  /** For the search: each cell's `near` and `far` as bit sets, which makes four words a cell. */
  reach: Int32Array;
}

const GRIDS = {
  square: {
    touch: (rows: number, columns: number) => Math.max(rows, columns) === 1,
    centre: ({ row, column }: Mark) => ({ x: column, y: row }),
  },
  hex: {
    touch: (rows: number, columns: number) => rows <= 1 && rows + columns === 2,
    centre: ({ row, column }: Mark) => ({ x: column / 2, y: row * Math.sqrt(3) / 2 }),
  },
};

/** Distance is measured on the graph of all marks, so a jump crosses a hole. */
export function buildBoard(name: string, grid: Grid, marks: Mark[], teams: number[]): Board {
  const { touch, centre } = GRIDS[grid];
  const neighbours = new Map(marks.map((a) => [
    a,
    marks.filter((b) => touch(Math.abs(a.row - b.row), Math.abs(a.column - b.column))),
  ]));
  const playable = marks.filter(({ symbol }) => symbol !== HOLE_MARK);
  const cellsWhere = (holds: (mark: Mark) => boolean) =>
    playable.flatMap((mark, cell) => holds(mark) ? [cell] : []);
  const rows = marks.at(-1)!.row + 1;

  const cells = playable.map((mark) => {
    const near = neighbours.get(mark)!;
    const withinTwo = new Set(near.flatMap((other) => neighbours.get(other)!));
    const place = marks.filter(({ row }) => row === mark.row).indexOf(mark);
    return {
      name: String.fromCharCode(97 + place) + (rows - mark.row),
      ...centre(mark),
      near: cellsWhere((other) => near.includes(other)),
      far: cellsWhere((other) => other !== mark && withinTwo.has(other) && !near.includes(other)),
    };
  });
  return {
    name,
    grid,
    marks,
    cells,
    cellsByName: new Map(cells.map(({ name }, cell) => [name, cell])),
    holes: marks.filter(({ symbol }) => symbol === HOLE_MARK).map(centre),
    starts: teams.map((_, seat) => cellsWhere(({ symbol }) => symbol === SEAT_MARKS[seat])),
    teams,
    reach: Int32Array.from(cells.flatMap(({ near, far }) => [...setOf(near), ...setOf(far)])),
  };
}
