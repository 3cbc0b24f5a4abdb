// Releases number a notebook's cells anew, so an id does not say which cell is which. Its words do.

import type { Cell, Notebook } from "../notebook/ipynb.ts";

/** With a smaller share of their words in common, two cells are not versions of one. */
const LEAST_LIKENESS = 0.4;

function likeness(a: Cell, b: Cell): number {
  if (a.cell_type !== b.cell_type) return 0;
  if (a.source === b.source) return Infinity;
  const [left, right] = [a, b].map(({ source }) => new Set(source.match(/[\p{L}\p{N}]+/gu)));
  return left.intersection(right).size / left.union(right).size;
}

/** Gives each cell the id of the base's cell that it came from. A new cell gets none. */
export function matchCells(notebook: Notebook, base: Notebook): Notebook {
  const pairs = notebook.cells
    .flatMap((cell) => base.cells.map((origin) => ({ cell, origin, like: likeness(cell, origin) })))
    .filter(({ like }) => like >= LEAST_LIKENESS)
    .sort((a, b) => b.like - a.like);
  const origins = new Map<Cell, Cell>(), taken = new Set<Cell>();
  for (const { cell, origin } of pairs) {
    if (origins.has(cell) || taken.has(origin)) continue;
    origins.set(cell, origin);
    taken.add(origin);
  }
  const cells = notebook.cells.map((cell) => ({ ...cell, id: origins.get(cell)?.id }));
  return { ...notebook, cells };
}
