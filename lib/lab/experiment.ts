import { basename } from "node:path";
import type { Decisions } from "../decisions/schema.ts";
import type { Job, JobPlayer } from "../game/trial.ts";

export { Unmeasurable } from "../input_error.ts";

/** Which game a notebook's results describe. */
export interface SubjectInfo {
  game: string;
  isReconstruction: boolean;
}

/**
 * What an experiment's `measure` is given: the decisions, and the means to play jobs and read
 * results.
 */
export interface Lab extends JobPlayer {
  decisions: Decisions;
  /** Like `play`, but the facts are handed over one at a time and not kept. */
  fold<Params, Facts>(
    jobs: Job<Params, Facts>[],
    add: (facts: Facts, job: number) => void,
  ): Promise<void>;
  /** Data that the notebook of an experiment in `needs` published under this name. */
  read<Data>(experiment: string, name: string): Data;
  /** `readSubject` calls it, which is how the lab knows the notebooks that are about the subject. */
  describes?(subject: SubjectInfo): void;
}

/** Roughly how much an experiment plays of the subject, in whole games. A rollout is part of one. */
export interface Work {
  /** When the decision `subject.sample` is 1. */
  games: number;
  /** The games that it plays however small that sample is. */
  least: number;
}

/** The default export of a module in `experiments/`. A notebook of the same name goes with it. */
export interface Experiment<Options = never, Findings = unknown> {
  /** The module's `import.meta.url`. */
  url: string;
  question: string;
  /** The experiments whose results it reads. */
  needs?: string[];
  /** A run estimates its duration from this. */
  work?: Work;
  measure(lab: Lab, options: Options): Findings;
}

/** Gives an experiment its type. One whose notebook asks for all its games needs no `measure`. */
export function defineExperiment<Options, Findings>(
  experiment: Omit<Experiment, "measure"> & Partial<Experiment<Options, Findings>>,
): Experiment<Options, Findings> {
  return { measure: () => undefined as Findings, ...experiment };
}

export function nameOf(experiment: Experiment): string {
  return decodeURIComponent(basename(experiment.url, ".ts"));
}
