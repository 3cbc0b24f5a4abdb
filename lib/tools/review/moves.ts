// Which figures moved, and whether chance could have moved them.

import { probit } from "simple-statistics";
import { estimateOf, type Figure, valueOf } from "../../report/figures/figure.ts";
import { differenceBetween } from "../../stats/difference.ts";
import { studentT } from "../../stats/estimate.ts";
import { pairUp, type Sides, type Snapshot } from "./snapshot.ts";

/** The chance that a review flags anything when only chance has changed. */
const FALSE_ALARM = 0.05;

/**
 * A move is ranked as a share of its figure. For a figure near 0, this many standard errors stand
 * in for the figure.
 */
const NEAR_ZERO = 10;

/** How much the two sides' games have in common, which decides how a move is tested. */
export type Overlap = "same games" | "same seeds" | "other seeds";

/** In the order of a report. */
export const KINDS = ["exact", "beyond noise", "no error", "came or went", "noise"] as const;

export interface Move extends Sides<Figure> {
  experiment: string;
  id: string;
  kind: typeof KINDS[number];
  /** After less before, and the same in percent of before. */
  change?: number;
  percent?: number;
  /** The move in its own standard errors, where it was tested. */
  errors?: number;
  isPaired?: boolean;
  /** Chance does not explain it: it is exact, or it passed the test. */
  isBeyondNoise: boolean;
}

export interface Moves {
  /** By kind, and then the largest first. */
  changes: Move[];
  overlaps: Record<string, Overlap>;
  /** How many estimates were tested. */
  compared: number;
  /**
   * How many standard errors a move needs to count: between independent runs, and between paired
   * ones.
   */
  threshold: number;
  pairedThreshold?: number;
}

/** An experiment rests on its own games, and on those of each experiment whose data it read. */
function overlapOf(experiment: string, before: Snapshot, after: Snapshot): Overlap {
  const sources = new Set([experiment]);
  let overlap: Overlap = "same games";
  for (const name of sources) {
    const [old, now] = [before, after].map(({ experiments }) => experiments.get(name));
    if (!old || !now) {
      overlap = "same seeds";
      continue;
    }
    if (old.read.decisions.rootSeed !== now.read.decisions.rootSeed) return "other seeds";
    if (old.games !== now.games) overlap = "same seeds";
    for (const path of [...old.read.files, ...now.read.files]) {
      const source = path.match(/^results\/([^/]+)\//)?.[1];
      if (source) sources.add(source);
    }
  }
  return overlap;
}

export const numberIn = (figure?: Figure) =>
  !figure || "missing" in figure ? undefined : valueOf(figure);

const hasMoved = ({ before, after }: Sides<Figure>) =>
  !before || !after || numberIn(before) !== numberIn(after);

function testOf({ before, after }: Sides<Figure>, overlap: Overlap) {
  if (overlap === "same games" || !before || !after) return undefined;
  if (!("estimate" in before && "estimate" in after)) return undefined;
  const shareSeeds = overlap === "same seeds";
  return differenceBetween(estimateOf(before), estimateOf(after), { shareSeeds });
}

/** A move as a share of the figure, by which moves in different units are ranked. */
function sizeOf({ before, after, change }: Move): number {
  if (change === undefined) return 0;
  const scales = [before!, after!].flatMap((figure) => [
    Math.abs(numberIn(figure)!),
    "estimate" in figure ? NEAR_ZERO * figure.estimate.standardError : 0,
  ]);
  return Math.abs(change) / Math.max(...scales);
}

export function findMoves(before: Snapshot, after: Snapshot): Moves {
  const names = [...after.experiments.keys()].filter((name) => before.experiments.has(name));
  const overlaps = Object.fromEntries(names.map((name) => [name, overlapOf(name, before, after)]));
  const pairs = names.flatMap((experiment) => {
    const [old, now] = [before, after].map(({ experiments }) =>
      new Map(experiments.get(experiment)!.figures.map((figure) => [figure.id, figure]))
    );
    const figures = pairUp(old, now);
    // Where nothing moved there was no chance of a false alarm, so it raises no threshold.
    return !figures.some(hasMoved) ? [] : figures.map(({ name: id, ...sides }) => (
      { experiment, id, ...sides, test: testOf(sides, overlaps[experiment]) }
    ));
  });
  const tests = pairs.flatMap(({ test }) => test ?? []);
  // Bonferroni's correction, which holds however the figures depend on each other.
  const threshold = probit(1 - FALSE_ALARM / (2 * Math.max(1, tests.length)));

  const changes = pairs.filter(hasMoved).map(({ test, ...pair }): Move => {
    const [old, now] = [pair.before, pair.after].map(numberIn);
    const isExact = overlaps[pair.experiment] === "same games";
    if (old === undefined || now === undefined) {
      return { ...pair, kind: "came or went", isBeyondNoise: isExact };
    }
    const change = now - old, percent = old === 0 ? undefined : 100 * change / Math.abs(old);
    const move = { ...pair, change, percent };
    if (!test) return { ...move, kind: isExact ? "exact" : "no error", isBeyondNoise: isExact };
    const { errors, freedom } = test, isBeyondNoise = errors > studentT(threshold, freedom);
    const kind = isBeyondNoise ? "beyond noise" : "noise";
    return { ...move, kind, errors, isPaired: freedom < Infinity, isBeyondNoise };
  }).sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || sizeOf(b) - sizeOf(a));

  const paired = tests.find(({ freedom }) => freedom < Infinity);
  const pairedThreshold = paired && studentT(threshold, paired.freedom);
  return { changes, overlaps, compared: tests.length, threshold, pairedThreshold };
}
