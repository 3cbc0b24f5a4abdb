import type { Draws } from "../../stats/hash.ts";
import type { Settings } from "../settings.ts";
import { CELLS, type Lattice } from "./lattice.ts";
import { outline } from "./outline.ts";

/** Cells that turn into sea, for each territory that stays: inland, and from the coast. */
const SEA: Record<Settings["shape"], { lakes: number; bays: number }> = {
  continent: { lakes: 0.04, bays: 0.2 },
  archipelago: { lakes: 0, bays: 0.15 },
  ring: { lakes: 0, bays: 0.2 },
  lakes: { lakes: 0.22, bays: 0.08 },
};

/**
 * For each pattern of land in a cell's ring, whether the cell is on a coast and can sink without
 * cutting anything apart: its neighbours must lie on one unbroken stretch of that ring.
 */
function erodiblePatterns({ ring, sides }: Lattice): boolean[] {
  return Array.from({ length: 1 << ring.length }, (_, pattern) => {
    const isLand = (i: number) => (pattern >> i % ring.length & 1) === 1;
    const isSide = (i: number) => sides.includes(ring[i % ring.length]);
    const stretchEnds = ring.filter((_, i) =>
      isLand(i) && isSide(i) && !(isLand(i + 1) && (isSide(i + 1) || isLand(i + 2)))
    );
    return stretchEnds.length === 1;
  });
}

/**
 * Returns a maker of random land: the cells of `count` territories, in reading order. It sinks
 * cells of the shape's outline, and only those that the rest can do without, so land is connected
 * by construction.
 */
export function landMaker(
  shape: Settings["shape"],
  lattice: Lattice,
  count: number,
): (draws: Draws) => number[] {
  const lakes = Math.round(count * SEA[shape].lakes);
  const cells = outline(shape, lattice, count + lakes + Math.round(count * SEA[shape].bays));
  const { ring } = lattice;
  const inland = (1 << ring.length) - 1;
  const erodible = erodiblePatterns(lattice);
  const isLand = new Uint8Array(CELLS);

  function pattern(cell: number): number {
    let bits = 0;
    for (let i = 0; i < ring.length; i++) bits |= isLand[cell + ring[i]] << i;
    return bits;
  }

  /** Sinks up to `wanted` cells that pass the test, and returns how many it did. */
  function sink(order: number[], wanted: number, asLake: boolean): number {
    let sunk = 0;
    for (let i = 0; i < order.length && sunk < wanted; i++) {
      const around = pattern(order[i]);
      if (isLand[order[i]] && (asLake ? around === inland : erodible[around])) {
        isLand[order[i]] = 0;
        sunk++;
      }
    }
    return sunk;
  }

  function landFrom(draws: Draws): number[] {
    for (const cell of cells) isLand[cell] = 1;
    const order = draws.shuffle(cells.slice());
    let surplus = cells.length - count - sink(order, lakes, true);
    // Each pass uncovers more coast, until only the land between lakes is left.
    for (let sunk = 1; surplus > 0 && sunk > 0; surplus -= sunk) sunk = sink(order, surplus, false);
    return surplus === 0 ? cells.filter((cell) => isLand[cell]) : landFrom(draws);
  }

  return landFrom;
}
