// The arrow keys, on any board or map. Each of its places says where it is in `data-at`.

import type { Point } from "../../colony/board.ts";

const ARROWS = new Map([
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowUp", [0, -1]],
  ["ArrowDown", [0, 1]],
]);

/**
 * Where an arrow key leads, across any hole. Between two hexagons it zigzags, to keep its course.
 */
export function cellToward<Cell extends Point>(
  cells: Cell[],
  from: Cell,
  key: string,
): Cell | undefined {
  if (!ARROWS.has(key)) return undefined;
  const [right, down] = ARROWS.get(key)!;
  const lean = Math.round(2 * from.x) % 2 === 0 ? 0.01 : -0.01;
  const ahead = ({ x, y }: Point) => (x - from.x) * right + (y - from.y) * down;
  // The next row always comes before any further one, so that no row can be skipped for good.
  const cost = (cell: Point) =>
    right
      ? ahead(cell) + 100 * Math.abs(cell.y - from.y)
      : 100 * ahead(cell) + Math.abs(cell.x - from.x - lean);
  return cells.filter((cell) => ahead(cell) > 0.1).sort((a, b) => cost(a) - cost(b))[0] ?? from;
}

/** Moves the focus on the board, or onto it from anywhere else. */
export function followArrow(event: KeyboardEvent): void {
  if (!ARROWS.has(event.key)) return;
  event.preventDefault();
  const places = Array.from(document.querySelectorAll<SVGElement>("[data-at]"), (element) => {
    const [x, y] = element.dataset.at!.split(",").map(Number);
    return { element, x, y };
  });
  const from = places.find(({ element }) => element === event.target);
  const to = from
    ? cellToward(places, from, event.key)!
    : places.find(({ element }) => element.tabIndex === 0) ?? places[0];
  to.element.focus();
}
