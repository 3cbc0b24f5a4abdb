import { hash, toFraction } from "../../stats/hash.ts";
import type { GameMap } from "./game_map.ts";
import { LATTICES, type Point } from "./lattice.ts";

/** How to draw a map. Neighbouring centres are about one unit apart, and y points down. */
export interface Geometry {
  bounds: { left: number; top: number; right: number; bottom: number };
  territories: { centre: Point; outline: Point[] }[];
  /** The stretches of border that a river follows. */
  rivers: Point[][];
}

const POINTS_PER_SIDE = 3;
const CORNER_SHIFT = 0.1;
const BORDER_SHIFT = 0.045;

/** Moves a point by an amount that depends only on where it is, so shared borders stay shared. */
function roughen([x, y]: Point, reach: number): Point {
  const key = hash(Math.round(x * 60), Math.round(y * 60));
  const shift = (axis: number) => reach * (2 * toFraction(hash(key, axis)) - 1);
  return [x + shift(0), y + shift(1)];
}

/** A side of a territory, both ends included. */
function border(start: Point, end: Point): Point[] {
  const [from, to] = [start, end].map((corner) => roughen(corner, CORNER_SHIFT));
  return Array.from({ length: POINTS_PER_SIDE + 1 }, (_, step) => {
    const along = step / POINTS_PER_SIDE;
    const between = (a: Point, b: Point, axis: 0 | 1) => a[axis] + along * (b[axis] - a[axis]);
    const exact: Point = [between(start, end, 0), between(start, end, 1)];
    const [x, y] = roughen(exact, step % POINTS_PER_SIDE === 0 ? 0 : BORDER_SHIFT);
    return [between(from, to, 0) + x - exact[0], between(from, to, 1) + y - exact[1]];
  });
}

/**
 * The outlines of a map's territories, for drawing it. Play never needs them, so a map has none.
 */
export function mapGeometry(map: GameMap): Geometry {
  const { centre, corners, sides } = LATTICES[map.tiles];
  const rivers: Point[][] = [];
  const territories = map.cells.map((cell, territory) => {
    const [x, y] = centre(cell);
    const exact = corners.map(([dx, dy]): Point => [x + dx, y + dy]);
    const borders = exact.map((corner, side) => border(corner, exact[(side + 1) % exact.length]));
    sides.forEach((step, side) => {
      const other = map.cells.indexOf(cell + step);
      if (other > territory && map.acrossRiver?.has(territory, other)) rivers.push(borders[side]);
    });
    return { centre: centre(cell), outline: borders.flatMap((points) => points.slice(1)) };
  });
  const [xs, ys] = [0, 1].map((axis) =>
    territories.flatMap(({ outline }) => outline.map((point) => point[axis]))
  );
  const bounds = {
    left: Math.min(...xs),
    top: Math.min(...ys),
    right: Math.max(...xs),
    bottom: Math.max(...ys),
  };
  return { bounds, territories, rivers };
}
