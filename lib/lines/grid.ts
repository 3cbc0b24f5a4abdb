import type { LinesRules } from "./variant.ts";

/** Cells count along the rows from the bottom left: `row * width + column`. */
export type Cell = number;

/** A span is `line` cells in a row: a place where a game can be won. */
export interface Spans {
  count: number;
  /** Span `s` has the cells from `s * line` on. */
  cells: Int16Array;
  /** For each cell, the spans that it is part of. */
  through: Int16Array[];
}

const DIRECTIONS = [[1, 0], [0, 1], [1, 1], [1, -1]];

function findSpans({ width, height, line }: LinesRules): Spans {
  const cells: Cell[] = [];
  const through = Array.from({ length: width * height }, (): number[] => []);
  for (const [right, up] of DIRECTIONS) {
    for (let first = 0; first < width * height; first++) {
      const lastColumn = first % width + right * (line - 1);
      const lastRow = Math.floor(first / width) + up * (line - 1);
      if (lastColumn >= width || lastRow < 0 || lastRow >= height) continue;
      const span = cells.length / line;
      for (let step = 0; step < line; step++) {
        const cell = first + step * (up * width + right);
        cells.push(cell);
        through[cell].push(span);
      }
    }
  }
  return {
    count: cells.length / line,
    cells: Int16Array.from(cells),
    through: through.map((spans) => Int16Array.from(spans)),
  };
}

const known = new Map<string, Spans>();

export function spansOf(rules: LinesRules): Spans {
  const key = `${rules.width} ${rules.height} ${rules.line}`;
  if (!known.has(key)) known.set(key, findSpans(rules));
  return known.get(key)!;
}

/** A cell as a token: its column's letter, and its row counted from the bottom, as in `d1`. */
export function linesToken({ width }: LinesRules, cell: Cell): string {
  return String.fromCharCode(97 + cell % width) + (1 + Math.floor(cell / width));
}

/** The number of the cell that a token such as `d1` names, if the board has that cell. */
export function linesCell(rules: LinesRules, token: string): Cell | undefined {
  const cell = (Number(token.slice(1)) - 1) * rules.width + token.charCodeAt(0) - 97;
  const isOnBoard = cell >= 0 && cell < rules.width * rules.height;
  return isOnBoard && linesToken(rules, cell) === token ? cell : undefined;
}
