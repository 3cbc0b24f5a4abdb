import { z } from "zod";
import type { Figure } from "../../report/figures/figure.ts";
import { type Finding, GROUPS, STATES } from "../../report/finding.ts";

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

const findingFields = z.object({
  id: z.string(),
  title: z.string(),
  state: z.enum(STATES),
  group: z.enum(Object.keys(GROUPS)),
  cost: z.number(),
  interval: z.tuple([z.number(), z.number()]),
});

const finding = z.custom<Finding>((stored) => findingFields.safeParse(stored).success);

/** What a review reads of a `figures.json`, which may come from any commit or from a merge by hand. */
export const storedSummary = z.object({
  figures: z.array(figure),
  unmeasurable: z.string().optional(),
  answer: z.string().optional(),
  findings: z.array(finding).optional(),
  games: z.string(),
  read: z.object({
    subject: z.object({ game: z.string(), isReconstruction: z.boolean() }).optional(),
    decisions: z.record(z.string(), z.string()),
    files: z.array(z.string()),
  }),
});

export type Results = z.infer<typeof storedSummary> & {
  /** A hash of each file that they were made from, by its path, if the lock file has them. */
  inputs?: Record<string, string>;
};

/** One side of a review. An older commit's decisions and score data may have another shape. */
export interface Snapshot {
  decisions: unknown;
  scoreData?: unknown;
  experiments: Map<string, Results>;
  /** The experiments whose results are not in today's form. They are not among the above. */
  unreadable: string[];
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
