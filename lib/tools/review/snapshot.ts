import { z } from "zod";
import type { Figure } from "../../report/figures/figure.ts";
import { type Finding, GROUPS, STATES, type Suspicion } from "../../report/finding.ts";

const estimate = z.object({
  value: z.number(),
  standardError: z.number(),
  interval: z.tuple([z.number(), z.number()]),
  sampleSize: z.number(),
});

const name = z.object({
  id: z.string(),
  label: z.string(),
  unit: z.string(),
  published: z.string().optional(),
});

const figure: z.ZodType<Figure> = z.union([
  name.extend({ estimate, replicates: z.string().regex(/^-?\d+( -?\d+){32}$/).optional() }),
  name.extend({ exact: z.number() }),
  name.extend({ missing: z.string() }),
]);

const isFinding = (stored: unknown) =>
  z.union([
    z.object({
      id: z.string(),
      title: z.string(),
      state: z.enum(STATES),
      group: z.enum(Object.keys(GROUPS)),
      cost: z.number(),
      interval: z.tuple([z.number(), z.number()]),
    }),
    z.object({ title: z.string(), factor: z.number().min(0), remedy: z.string() }),
  ]).safeParse(stored).success;

const finding = z.custom<Finding | Suspicion>(isFinding);

/** What a review reads of a `figures.json`, which may come from any commit or from a merge by hand. */
export const storedSummary = z.object({
  figures: z.array(figure),
  unmeasurable: z.string().optional(),
  answer: z.string().optional(),
  findings: z.array(finding).optional(),
  games: z.string().optional(),
  read: z.object({
    subject: z.object({ game: z.string(), isReconstruction: z.boolean() }).optional(),
    decisions: z.record(z.string(), z.string()),
    files: z.array(z.string()),
  }).optional(),
});

export type Results = z.infer<typeof storedSummary> & {
  /** A hash of each file that they were made from, by its path. An older commit has none. */
  inputs?: Record<string, string>;
};

/** One side of a review. An older commit's decisions and score data may have another shape. */
export interface Snapshot {
  decisions: unknown;
  scoreData?: unknown;
  experiments: Map<string, Results>;
  /** Every chart, by its path within `results/`. */
  charts: Map<string, string>;
  /** A hash of each file in `results/` that is no chart, by its path. */
  files: Map<string, string>;
}

/** Something on both sides of a review. It is absent from one where it came or went. */
export interface Sides<Value> {
  before?: Value;
  after?: Value;
}

/** The entries of two maps, side by side. */
export function pairUp<Value>(
  before: Map<string, Value> = new Map(),
  after: Map<string, Value> = new Map(),
): (Sides<Value> & { name: string })[] {
  return [...new Set([...before.keys(), ...after.keys()])]
    .map((name) => ({ name, before: before.get(name), after: after.get(name) }));
}

export const differs = ({ before, after }: Sides<unknown>) => before !== after;

export const changeOf = ({ before, after }: Sides<unknown>) =>
  before === undefined ? "added" : after === undefined ? "removed" : "changed";
