// Runs the notebooks that are out of date, and saves what they made.

import { rmSync } from "node:fs";
import { InputError } from "../input_error.ts";
import { checkLimits, type Lapse } from "../report/figures/limits.ts";
import { assertLoaded, type Catalogue, notebookPath } from "./catalogue.ts";
import { readUnmergedFile } from "./disk.ts";
import { lockEntryFor, readInputs } from "./freshness/inputs.ts";
import { Freshness, listReasons } from "./freshness/staleness.ts";
import { executeNotebook, NotebookError } from "./notebook/execute.ts";
import { readNotebook, refuseClashes, type SavedNotebook } from "./notebook/merge.ts";
import type { Message } from "./notebook/protocol.ts";
import { Hub } from "./pool/hub.ts";
import type { PoolOptions, Progress } from "./pool/jobs.ts";
import { assumeDecisions, inLab, readDecisions, readPublished, SCRATCH } from "./project.ts";
import { assembleRun } from "./results/assemble.ts";
import { collectResults, type NotebookResult } from "./results/collect.ts";
import {
  applyDifferences,
  type Difference,
  type Files,
  findDifferences,
  writeFiles,
} from "./results/store.ts";
import { hasConflict, readSummary, resultPath, type Summary } from "./results/summary.ts";
import { runInDependencyOrder, type TaskContext } from "./schedule.ts";
import { createStaging } from "./staging.ts";
import { readTryoutCache, writeTryoutCache } from "./tryout_cache.ts";

export const PREVIEW_FOLDER = `${SCRATCH}/quick`;

/** Each has a kernel of some hundred megabytes. */
const MOST_NOTEBOOKS = 8;

/** One more than the threads, so that the pool has games to play while the others fit or draw. */
const notebooksAtOnce = (threads: number) =>
  threads === 1 ? 1 : Math.min(threads + 1, MOST_NOTEBOOKS);

export interface RunRequest extends PoolOptions {
  /** By default, every experiment. */
  names?: string[];
  /** Plays the games of the named experiments again, whatever the cache holds. */
  force?: boolean;
  /** Makes a preview, on a fraction of the games. */
  quick?: boolean;
  /** Runs neither what the named experiments need, nor what needs them. */
  only?: boolean;
  /** For `check`: skips no notebook, and replays a sample of the cached games. */
  isCheck?: boolean;
  /** For a tryout: the text to read in place of `decisions.jsonc`. */
  decisions?: string;
}

/** Shows the progress of one notebook. It is disposed of whether that succeeds or fails. */
export interface Reporter extends Disposable {
  update(progress: Progress): void;
  finish(): void;
}

/** Shows the progress of a run. */
export interface Report {
  /** The note says why the notebook runs. */
  start(experiment: string, note: string): Reporter;
  made?(experiment: string, summary: Summary): void;
}

/** What a run made. None of it is in the lab yet. */
export interface Run {
  files: Files;
  differences: Difference[];
  /** The decided limits that are broken, or could not be checked. */
  lapses: Lapse[];
  /** What the notebooks suggest doing next. */
  advice: string[];
  /** The text of the notebooks that ran, by path, as it was when they were read. */
  sources: Map<string, string>;
  /** The experiments that it ran or found current. */
  visited: string[];
  /** How long it had work for more than one core. */
  parallelMs: number;
}

/** Brings single experiments up to date for one run, and keeps what they made. */
class Updater {
  readonly results = new Map<string, NotebookResult>();
  readonly sources = new Map<string, string>();
  /** The files of all `results`. */
  readonly #files: Files = new Map();
  readonly #startedAt = Date.now();

  constructor(
    readonly request: RunRequest & { names: string[] },
    readonly report: Report,
    readonly hub: Hub,
    readonly staging: string,
  ) {}

  /** Runs an experiment's notebook, unless its results are current. */
  async update(name: string, context: TaskContext): Promise<void> {
    const { names, force, quick, isCheck, decisions } = this.request,
      isNamed = names.includes(name);
    const reasons = new Freshness(this.#files).ownReasons(name);
    if (reasons.length === 0 && !(force && isNamed) && !quick && !isCheck) return;
    if (context.neededBy && !isNamed) reasons.unshift(`needed by ${context.neededBy}`);

    const saved = readNotebook(notebookPath(name));
    this.refuseClashes([saved]);
    const isCached = decisions !== undefined && !quick;
    let result = isCached ? readTryoutCache(name, saved, this.#files) : undefined;
    if (!result) {
      result = await this.#execute(name, saved, listReasons(reasons), context);
      if (isCached) writeTryoutCache(name, saved, result);
    }

    writeFiles(result.made, this.staging);
    for (const [path, content] of result.made) this.#files.set(path, content);
    this.results.set(name, result);
    this.sources.set(saved.path, saved.text);
    this.report.made?.(name, readSummary(name, result.made)!);
  }

  /** Stops at a merge conflict in a cell. Only a run that will be saved may rewrite that notebook. */
  refuseClashes(notebooks: SavedNotebook[]): void {
    const { isCheck, quick, decisions } = this.request;
    refuseClashes(notebooks, { mayWrite: !isCheck && !quick && decisions === undefined });
  }

  /** Whether this run has changed a result of `need` that the experiment `name` read. */
  hasChangedInput(name: string, need: string): boolean {
    const changed = new Freshness(this.#files).changedInputs(name) ??
      findDifferences(this.#files, []).map(({ path }) => path);
    return changed.some((path) => path.startsWith(resultPath(need, "")));
  }

  async #execute(
    name: string,
    saved: SavedNotebook,
    note: string,
    { priority, signal }: TaskContext,
  ): Promise<NotebookResult> {
    const { request: { names, force, quick, isCheck }, staging } = this,
      startedAt = this.#startedAt;
    using reporter = this.report.start(name, note);
    using hub = this.hub.admit(priority);
    const notBefore = force && names.includes(name) ? startedAt : 0;
    const options = { hub, notBefore, quick, verifiesCache: isCheck, staging };
    const messages: Message[] = [];
    const execution = await executeNotebook(saved.notebook, saved.path, options, (message) => {
      messages.push(message);
      if (message.kind === "progress") reporter.update(message.progress);
    }, signal);
    reporter.finish();

    const inputs = await readInputs(execution.auditLog, staging);
    const made = collectResults(name, messages, execution, inputs.data);
    const files = new Map([...this.#files, ...made]);
    const entry = lockEntryFor(name, inputs, made, { files, startedAt });
    return { made, entry, advice: execution.usage.advice };
  }
}

/** Throws `InputError` for a mistake of the user's that would otherwise show as a failed cell, or late. */
function assertRunnable(catalogue: Catalogue, names: string[], only = false): void {
  readPublished();
  const { limits, subject } = readDecisions();
  const unknown = Object.keys(limits).find((name) => !catalogue.has(name));
  if (unknown) {
    const choices = [...catalogue.keys()].join(", ");
    throw new InputError(
      `The limits in decisions.jsonc name ${unknown}, which is no experiment. Choose from: ${choices}.`,
    );
  }
  assertLoaded(catalogue, names);
  if (!only) return;
  // With --only, the results of the needs are read as they are. They may be old, but not of another game.
  for (const need of names.flatMap((name) => catalogue.get(name)!.needs)) {
    const game = names.includes(need) ? undefined : readSummary(need)?.read?.subject?.game;
    if (game === undefined || game === subject.game) continue;
    throw new InputError(
      `The results of ${need} are about ${game}, but the subject is ${subject.game}. Leave out --only.`,
    );
  }
}

/**
 * Runs the named experiments after those that they need, and then those that read data which
 * changed, side by side on one pool. It skips what is current, and saves no result: see `saveRun`.
 */
export async function runExperiments(
  catalogue: Catalogue,
  request: RunRequest,
  report: Report,
): Promise<Run> {
  const all = [...catalogue.keys()], { names = all, quick = false, only, decisions } = request;
  using staging = createStaging();
  using _assumed = decisions === undefined ? undefined : assumeDecisions(decisions, staging.folder);
  assertRunnable(catalogue, names, only);

  using hub = new Hub(request);
  const updater = new Updater({ ...request, names }, report, hub, staging.folder);
  updater.refuseClashes(names.map(notebookPath).filter(hasConflict).map(readNotebook));
  const needs = new Map(
    all.map((name) => [
      name,
      catalogue.get(name)!.needs.filter((need) => !only || names.includes(need)),
    ]),
  );
  const visited = await runInDependencyOrder({
    needs,
    wanted: names,
    most: notebooksAtOnce(request.threads),
    async run(name, context) {
      assertLoaded(catalogue, [name]);
      await updater.update(name, context);
      if (quick || only) return [];
      return all.filter((other) =>
        !names.includes(other) && needs.get(other)!.includes(name) &&
        updater.hasChangedInput(other, name)
      );
    },
  });

  const { results, sources } = updater, { limits } = readDecisions();
  const scope = { isOfAll: !request.names, isPreview: quick };
  const { files, differences } = assembleRun(catalogue, results, scope);
  const lapses = visited.flatMap((name) => checkLimits(name, readSummary(name, files)!, limits));
  const advice = [...new Set(results.values().flatMap(({ advice }) => advice))];
  return { files, differences, lapses, advice, sources, visited, parallelMs: hub.parallelMs };
}

/** Throws if saving the run would overwrite an edit to a notebook. */
export function assertSavable(run: Run): void {
  for (const [path, source] of run.sources) {
    if (readUnmergedFile(inLab(path), path) === source) continue;
    throw new NotebookError(`${path} was saved during the run, so nothing was written. Run again.`);
  }
}

/** Moves a run's files into the lab, and removes orphans. */
export function saveRun(run: Run): void {
  assertSavable(run);
  applyDifferences(run.files, run.differences);
}

/** Puts a run's files in the preview folder, in place of the last preview. */
export function savePreview({ files }: Run): void {
  rmSync(inLab(PREVIEW_FOLDER), { recursive: true, force: true });
  const warning = "> A preview on a fraction of the games. Its verdicts prove little.\n\n";
  const warned = [...files].map(([path, content]) =>
    [path, path.endsWith(".md") ? warning + new TextDecoder().decode(content) : content] as const
  );
  writeFiles(new Map(warned), inLab(PREVIEW_FOLDER));
}
