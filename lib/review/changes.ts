import { probit } from "simple-statistics";
import { type Figure, valueOf } from "../figures/figure.ts";
import { byCodeUnit } from "../text/serialise.ts";

/** The chance that a review flags anything when only the seeds have changed. */
const FALSE_ALARM = 0.05;

/** One side of a review. */
export interface Snapshot {
  decisions: unknown;
  experiments: Map<string, { figures: Figure[]; charts: Map<string, string> }>;
  /** A hash of each file in `results/` that is no chart, by its path. */
  files: Map<string, string>;
}

export interface FigureChange {
  experiment: string;
  /** One of them is absent where the figure is new or gone. */
  before?: Figure;
  after?: Figure;
  /** The move in standard errors, where both sides have one. */
  errors?: number;
  isBeyondNoise: boolean;
}

export interface Review {
  decisions: { name: string; before?: string; after?: string }[];
  added: string[];
  removed: string[];
  /** The largest first. */
  figures: FigureChange[];
  /** How many estimates were compared, and from how many errors a move counts. */
  compared: number;
  threshold: number;
  charts: { experiment: string; file: string; before?: string; after?: string }[];
  files: { name: string; before?: string; after?: string }[];
}

const keysOf = (
  ...maps: (Map<string, unknown> | undefined)[]
) => [...new Set(maps.flatMap((map) => [...map?.keys() ?? []]))];

function leavesOf(value: unknown, path: string[] = []): [string, string][] {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    return value === undefined ? [] : [[path.join("."), JSON.stringify(value)]];
  }
  return Object.entries(value).flatMap(([key, item]) => leavesOf(item, [...path, key]));
}

function changedBetween(
  before: Map<string, string> | undefined,
  after: Map<string, string> | undefined,
) {
  return keysOf(before, after).map((name) => ({
    name,
    before: before?.get(name),
    after: after?.get(name),
  }))
    .filter(({ before, after }) => before !== after);
}

const numberIn = (figure: Figure) => "missing" in figure ? undefined : valueOf(figure);

/** The two runs are taken as independent. Where they share their seeds, that errs toward calling a move noise. */
function errorsBetween(before: Figure | undefined, after: Figure | undefined): number | undefined {
  if (!before || !after || !("estimate" in before && "estimate" in after)) return undefined;
  const [old, now] = [before.estimate, after.estimate];
  const error = Math.hypot(old.standardError, now.standardError);
  // A median of whole numbers jumps by 1 on the slightest change.
  const step = Number(
    [old, now].every(({ value, interval }) => [value, ...interval].every(Number.isInteger)),
  );
  return error > 0 ? Math.max(0, Math.abs(now.value - old.value) - step) / error : undefined;
}

/** What differs between two states of the lab, and which of it is more than noise. */
export function reviewChanges(before: Snapshot, after: Snapshot): Review {
  const names = keysOf(before.experiments, after.experiments).sort(byCodeUnit);
  const pairs = names.filter((name) => before.experiments.has(name) && after.experiments.has(name))
    .flatMap((experiment) => {
      const [old, now] = [before, after].map(({ experiments }) =>
        new Map(experiments.get(experiment)!.figures.map((figure) => [figure.id, figure]))
      );
      return keysOf(old, now).map((id) => ({
        experiment,
        before: old.get(id),
        after: now.get(id),
        errors: errorsBetween(old.get(id), now.get(id)),
      }));
    });
  // Bonferroni's correction, which holds however the figures depend on each other.
  const compared = pairs.filter(({ errors }) => errors !== undefined).length;
  const threshold = probit(1 - FALSE_ALARM / (2 * Math.max(1, compared)));
  const figures = pairs.filter(({ before, after }) =>
    !before || !after || numberIn(before) !== numberIn(after)
  )
    .map((pair) => ({ ...pair, isBeyondNoise: (pair.errors ?? Infinity) > threshold }))
    .sort((a, b) => (b.errors ?? threshold) - (a.errors ?? threshold));
  return {
    decisions: changedBetween(
      new Map(leavesOf(before.decisions)),
      new Map(leavesOf(after.decisions)),
    ),
    added: names.filter((name) => !before.experiments.has(name)),
    removed: names.filter((name) => !after.experiments.has(name)),
    figures,
    compared,
    threshold,
    charts: names.flatMap((experiment) =>
      changedBetween(
        before.experiments.get(experiment)?.charts,
        after.experiments.get(experiment)?.charts,
      )
        .map(({ name, ...sides }) => ({ experiment, file: name, ...sides }))
    ),
    files: changedBetween(before.files, after.files).sort((a, b) => byCodeUnit(a.name, b.name)),
  };
}
