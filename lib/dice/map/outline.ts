import type { Settings } from "../settings.ts";
import { CELLS, distance, type Lattice, type Point } from "./lattice.ts";

const ALL_CELLS = Array.from({ length: CELLS }, (_, cell) => cell);

/** Screens are wider than tall, and so is the land. */
const STRETCH = 1.25;

function lowest(cells: number[], count: number, cost: (cell: number) => number): number[] {
  return cells.map((cell) => ({ cell, cost: cost(cell) }))
    .sort((a, b) => a.cost - b.cost || a.cell - b.cell)
    .slice(0, count).map(({ cell }) => cell);
}

function fromMiddle(lattice: Lattice, cell: number): number {
  const [x, y] = lattice.centre(cell);
  return distance([x / STRETCH, y], [0, 0]);
}

function oval(lattice: Lattice, count: number): number[] {
  return lowest(ALL_CELLS, count, (cell) => fromMiddle(lattice, cell));
}

function ring(lattice: Lattice, count: number): number[] {
  const hole = Math.floor(count * count / (2 * count + 100));
  return oval(lattice, count + hole).slice(hole);
}

/** The cells on the way from one cell to another, both included. */
function causeway(lattice: Lattice, from: number, to: number): number[] {
  if (from === to) return [to];
  const steps = lattice.sides.map((side) => from + side);
  const [next] = lowest(steps, 1, (cell) => distance(lattice.centre(cell), lattice.centre(to)));
  return [from, ...causeway(lattice, next, to)];
}

/** A grid of round islands, each joined to the next by a causeway one territory wide. */
function islands(lattice: Lattice, count: number): number[] {
  const [across, down] = count < 34 ? [2, 1] : count < 70 ? [2, 2] : [3, 2];
  const radius = Math.sqrt(count * lattice.cellArea / (across * down * Math.PI));
  const spacing = Math.ceil(2 * radius + 0.8);
  const hubs = Array.from({ length: across * down }, (_, i) => {
    const spot: Point = [(i % across - 1) * spacing, (Math.floor(i / across) - 0.5) * spacing];
    return lowest(ALL_CELLS, 1, (cell) => distance(lattice.centre(cell), spot))[0];
  });
  const causeways = new Set(hubs.flatMap((hub, i) => [
    ...i % across > 0 ? causeway(lattice, hub, hubs[i - 1]) : [],
    ...i >= across ? causeway(lattice, hub, hubs[i - across]) : [],
  ]));
  const fromHub = (cell: number) =>
    Math.min(...hubs.map((hub) => distance(lattice.centre(cell), lattice.centre(hub))));
  return lowest(ALL_CELLS, count, (cell) => causeways.has(cell) ? -1 : fromHub(cell));
}

const OUTLINES = { continent: oval, lakes: oval, ring, archipelago: islands };

/** The connected cells that a shape covers before the sea takes its share, in reading order. */
export function outline(shape: Settings["shape"], lattice: Lattice, count: number): number[] {
  return OUTLINES[shape](lattice, count).sort((a, b) => a - b);
}
