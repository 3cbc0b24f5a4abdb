import { rmSync } from "node:fs";
import { findBreaches } from "../figures/limits.ts";
import { InputError } from "../input_error.ts";
import { linedJson } from "../text/serialise.ts";
import { type Catalogue, notebookPath } from "./catalogue.ts";
import { executeNotebook, NotebookError } from "./notebook/execute.ts";
import { makeNotebook, parseNotebook } from "./notebook/ipynb.ts";
import type { Message, RunOptions } from "./notebook/protocol.ts";
import type { Progress } from "./pool/jobs.ts";
import { inLab, readDecisions, readInput, SCRATCH } from "./project.ts";
import { harvest } from "./results/harvest.ts";
import { INDEX_PATH, makeIndex } from "./results/index_page.ts";
import { readPublished } from "./results/published.ts";
import {
  applyDifferences,
  type Difference,
  type Files,
  findDifferences,
  toBytes,
  writeFiles,
} from "./results/store.ts";
import { findScoreData, FIT_EXPERIMENT, SCORE_DATA_PATH } from "./results/score_data.ts";
import { readSummary, SUMMARY_FILE } from "./results/summary.ts";

export const PREVIEW_FOLDER = `${SCRATCH}/quick`;

export interface RunRequest {
  /** With none, every experiment runs. */
  names: string[];
  threads: number;
  /** Plays the games of the named experiments again, whatever the cache holds. */
  force?: boolean;
  quick?: boolean;
}

export interface Reporter {
  /** The note says how far a run of all has come, or why one that was not named runs. */
  start(experiment: string, note?: string): void;
  progress(progress: Progress): void;
  finish(): void;
}

/** What a run made. None of it is in the lab yet. */
export interface Run {
  files: Files;
  differences: Difference[];
  /** Figures that are outside their decided limits, in words. */
  breaches: string[];
  /** The notebooks as they were when they were read. */
  sources: Map<string, string>;
}

async function runNotebook(
  name: string,
  source: string,
  options: RunOptions,
  reporter: Reporter,
): Promise<Files> {
  const path = notebookPath(name);
  const notebook = parseNotebook(source, path);
  const messages: Message[] = [];
  const executed = await executeNotebook(notebook, path, options, (message) => {
    messages.push(message);
    if (message.kind === "progress") reporter.progress(message.progress);
  });
  reporter.finish();
  return harvest(name, messages, makeNotebook(executed));
}

function indexOf(catalogue: Catalogue, made: Files): string {
  const entries = [...catalogue].flatMap(([name, { question }]) => {
    const summary = readSummary(name, made);
    return summary ? [{ ...summary, name, question }] : [];
  });
  return makeIndex(entries, readPublished());
}

/**
 * Runs the named experiments after those that they need, and then those that read data which
 * changed. It writes only the cache.
 */
export async function runExperiments(
  catalogue: Catalogue,
  { names, threads, force = false, quick = false }: RunRequest,
  reporter: Reporter,
): Promise<Run> {
  // A mistake in these is the user's, and should not come back as a failed cell.
  readPublished();
  const { limits } = readDecisions();
  const unknown = Object.keys(limits).find((name) => !catalogue.has(name));
  if (unknown) {
    throw new InputError(
      `The limits in decisions.jsonc name ${unknown}, which is no experiment. Choose from: ${
        [...catalogue.keys()].join(", ")
      }.`,
    );
  }

  const startedAt = Date.now();
  const named = names.length > 0 ? names : [...catalogue.keys()];
  const needsOf = (name: string) => catalogue.get(name)!.needs ?? [];
  const files: Files = new Map(), sources = new Map<string, string>();
  const ran: string[] = [], changed: string[] = [];
  const staging = inLab(`${SCRATCH}/staging-${crypto.randomUUID()}`);

  async function run(name: string, why?: string): Promise<void> {
    if (ran.includes(name)) return;
    for (const need of needsOf(name)) await run(need, `needed by ${name}`);
    const source = readInput(notebookPath(name));
    const notBefore = force && named.includes(name) ? startedAt : 0;
    const reason = named.includes(name) ? undefined : why;
    reporter.start(name, names.length > 0 ? reason : `${ran.length + 1} of ${named.length}`);
    const made = await runNotebook(name, source, { threads, notBefore, quick, staging }, reporter);
    writeFiles(made, staging);
    for (const [path, content] of made) files.set(path, content);
    sources.set(notebookPath(name), source);
    ran.push(name);
    const differences = findDifferences(made, [`results/${name}`]);
    if (
      !quick &&
      differences.some(({ path }) => path.endsWith(".json") && !path.endsWith(SUMMARY_FILE))
    ) changed.push(name);
  }

  try {
    for (const name of named) await run(name);
    // Running one more can bring in others that it needs, so look again after each.
    const isOutdated = (name: string) =>
      !ran.includes(name) && needsOf(name).some((need) => changed.includes(need));
    for (let name; (name = catalogue.keys().find(isOutdated));) {
      await run(name, "its input changed");
    }
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }

  const listed = quick ? new Map([...catalogue].filter(([name]) => ran.includes(name))) : catalogue;
  files.set(INDEX_PATH, toBytes(indexOf(listed, files)));
  const scoreData = catalogue.has(FIT_EXPERIMENT) ? findScoreData(files) : undefined;
  if (scoreData) files.set(SCORE_DATA_PATH, toBytes(linedJson(scoreData)));
  const folders = names.length > 0 ? ran.map((name) => `results/${name}`) : ["results"];
  const breaches = ran.flatMap((name) =>
    findBreaches(name, readSummary(name, files)!.figures, limits)
  );
  return { files, sources, breaches, differences: findDifferences(files, folders) };
}

/** Moves a run's files into the lab, and removes orphans. */
export function saveRun({ files, differences, sources }: Run): void {
  for (const [path, source] of sources) {
    if (readInput(path) === source) continue;
    throw new NotebookError(`${path} was saved during the run, so nothing was written. Run again.`);
  }
  applyDifferences(files, differences);
}

/** Puts a run's files in the preview folder, in place of the last preview. */
export function savePreview({ files }: Run): void {
  rmSync(inLab(PREVIEW_FOLDER), { recursive: true, force: true });
  const warning = "> A preview on a fraction of the games. Its verdicts prove little.\n\n";
  writeFiles(
    new Map(files).set(
      INDEX_PATH,
      toBytes(warning + new TextDecoder().decode(files.get(INDEX_PATH))),
    ),
    inLab(PREVIEW_FOLDER),
  );
}
