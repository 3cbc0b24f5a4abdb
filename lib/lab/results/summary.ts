import { existsSync } from "node:fs";
import { InputError } from "../../input_error.ts";
import type { Figure } from "../../report/figures/figure.ts";
import type { Reason } from "../../report/figures/reasons.ts";
import type { Finding } from "../../report/finding.ts";
import { conflictLine } from "../conflicts.ts";
import type { SubjectInfo } from "../experiment.ts";
import { inLab, readInput } from "../project.ts";
import type { Files } from "./store.ts";

export const SUMMARY_FILE = "figures.json";

export const INDEX_PATH = "results/README.md";
export const PUBLISHED_PAGE_PATH = "results/published.md";
export const OVERVIEW_PATH = "results/published.svg";

/** The files that sum up all experiments. */
export const INDEX_PATHS = [INDEX_PATH, PUBLISHED_PAGE_PATH, OVERVIEW_PATH];

export const resultPath = (experiment: string, file: string) => `results/${experiment}/${file}`;

/** An experiment's `figures.json`. */
export interface Summary {
  /** Tells the lab's own folder from a copy that someone keeps under another name. */
  experiment?: string;
  /** Why the notebook could not measure the subject, in plain text. */
  unmeasurable?: string;
  /** The notebook's short answer, in Markdown. */
  answer?: string;
  headline?: { file: string; title: string };
  findings?: Finding[];
  /** Games, or other trials, that the notebook played. */
  trials: number;
  /** A digest of their facts, by which a review knows that two runs played identical games. */
  games?: string;
  /** What the notebook read: any subject, the decisions as JSON by name, and data files and folders. */
  read?: { subject?: SubjectInfo; decisions: Record<string, string>; files: string[] };
  /** The other files of this folder that the lab made, and so may remove. */
  files?: string[];
  figures: Figure[];
  reasons?: Reason[];
}

/** Throws `InputError` unless the text is JSON with this field, which every such result has. */
export function parseResult<Value>(
  text: string,
  experiment: string,
  file: string,
  field: keyof Value,
): Value {
  try {
    const value: Value = JSON.parse(text);
    if (value[field] !== undefined) return value;
  } catch {
    // Reported below.
  }
  throw new InputError(
    `${
      resultPath(experiment, file)
    } is damaged. Make it anew with: deno task lab run ${experiment}`,
  );
}

/** A JSON result from the files just made, or else from `results/`. */
export function readResult<Value>(
  experiment: string,
  file: string,
  field: keyof Value,
  made?: Files,
): Value | undefined {
  const path = resultPath(experiment, file);
  if (!made?.has(path) && (!existsSync(inLab(path)) || isDropped(path, made))) return undefined;
  const text = made?.has(path) ? new TextDecoder().decode(made.get(path)) : readInput(path);
  return parseResult(text, experiment, file, field);
}

export function readSummary(experiment: string, made?: Files): Summary | undefined {
  return readResult<Summary>(experiment, SUMMARY_FILE, "figures", made);
}

/** Of those experiments that have results. */
export function readSummaries(experiments: Iterable<string>, made?: Files): Map<string, Summary> {
  return new Map([...experiments].flatMap((name) => {
    const summary = readSummary(name, made);
    return summary ? [[name, summary] as const] : [];
  }));
}

/** Whether a file of the lab holds the marks of a merge conflict. */
export function hasConflict(path: string): boolean {
  return existsSync(inLab(path)) && conflictLine(Deno.readTextFileSync(inLab(path))) !== undefined;
}

/**
 * The results that an experiment's last run made. Its summary is searched and not parsed, since it may have
 * a merge conflict, and then both sides count.
 */
export function filesMadeBy(experiment: string): string[] {
  const path = resultPath(experiment, SUMMARY_FILE);
  if (!existsSync(inLab(path))) return [];
  const lists = Deno.readTextFileSync(inLab(path)).match(/^ {2}"files": \[.*/gm) ?? [];
  const names = lists.join().match(/(?<=")[\w-]+(\.\w+)+(?=")/g) ?? [];
  // Someone else's figures.json is not ours to remove.
  return lists.length > 0 ? [...names.map((name) => resultPath(experiment, name)), path] : [];
}

/** Whether a result will be removed, since its notebook has run again and no longer made it. */
export function isDropped(path: string, made?: Files): boolean {
  const experiment = path.match(/^results\/([^/]+)\//)?.[1];
  if (!experiment || !made?.has(resultPath(experiment, SUMMARY_FILE))) return false;
  return !made.has(path) && filesMadeBy(experiment).includes(path);
}

/** Whether the lab made this folder of `results/`, under this name. */
export function wasMadeAs(experiment: string): boolean {
  const path = inLab(resultPath(experiment, SUMMARY_FILE));
  return existsSync(path) &&
    Deno.readTextFileSync(path).includes(`\n  "experiment": "${experiment}",`);
}

/** The first of an experiment's results that has a merge conflict. */
export function findUnmerged(experiment: string): string | undefined {
  return [resultPath(experiment, SUMMARY_FILE), ...filesMadeBy(experiment)].find(hasConflict);
}
