import { existsSync, readFileSync, rmSync } from "node:fs";
import { InputError } from "../input_error.ts";
import { checkLimits, type Lapse } from "../report/figures/limits.ts";
import { linedJson } from "../report/serialise.ts";
import { assertLoaded, type Catalogue, type Listing, notebookPath } from "./catalogue.ts";
import { readUnmergedFile } from "./disk.ts";
import { type Inputs, lockEntryFor, readInputs } from "./freshness/inputs.ts";
import { formatLock, type Lock, LOCK_PATH, readLock } from "./freshness/lock.ts";
import { Freshness, listReasons } from "./freshness/staleness.ts";
import { executeNotebook, NotebookError } from "./notebook/execute.ts";
import { readNotebook, refuseClashes, type SavedNotebook } from "./notebook/merge.ts";
import type { Message, RunOptions } from "./notebook/protocol.ts";
import { Hub } from "./pool/hub.ts";
import type { PoolOptions, Progress } from "./pool/jobs.ts";
import {
  assumeDecisions,
  inLab,
  listFolder,
  readDecisions,
  readPublished,
  SCRATCH,
} from "./project.ts";
import { quoteFindings } from "./results/findings_page.ts";
import { collectResults } from "./results/collect.ts";
import { findingsIn, renderIndexPages } from "./results/index_page.ts";
import { currentOutcome, PACKAGE_ENTRY, PACKAGE_PATH } from "./results/package.ts";
import { findScoreData, FIT_EXPERIMENT, SCORE_DATA_PATH } from "./results/score_data.ts";
import {
  applyDifferences,
  type Difference,
  type Files,
  findDifferences,
  toBytes,
  writeFiles,
} from "./results/store.ts";
import {
  filesMadeBy,
  findUnmerged,
  hasConflict,
  INDEX_PATHS,
  readSummaries,
  readSummary,
  resultPath,
  type Summary,
  wasMadeAs,
} from "./results/summary.ts";
import { coverAll, type Turn } from "./schedule.ts";
import { type NotebookResult, recall, remember } from "./tryout_memory.ts";

export const PREVIEW_FOLDER = `${SCRATCH}/quick`;

const README_PATH = "README.md";

/** Each has a kernel of some hundred megabytes. */
const MOST_NOTEBOOKS = 8;

/** One more than the threads, so that its games are waiting when the others fit or draw. */
const notebooksAtOnce = (threads: number) =>
  threads === 1 ? 1 : Math.min(threads + 1, MOST_NOTEBOOKS);

export interface RunRequest extends PoolOptions {
  /** By default, every experiment. */
  names?: string[];
  /** Plays the games of the named experiments again, whatever the cache holds. */
  force?: boolean;
  quick?: boolean;
  /** Runs neither what the named experiments need, nor what needs them. */
  only?: boolean;
  /** Skips nothing, and replays a sample of the cached games. */
  isCheck?: boolean;
  /** For a tryout: the text to read in place of `decisions.jsonc`. */
  decisions?: string;
}

/** Shows how one notebook gets on. It is disposed of however that ends. */
export interface Reporter extends Disposable {
  update(progress: Progress): void;
  finish(): void;
}

/** Tells the user how a run gets on. */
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
  /** The notebooks that ran, as they were when they were read. */
  sources: Map<string, string>;
  /** The experiments that it ran or found current. */
  covered: string[];
  /** How long it had work for more than one core. */
  parallelMs: number;
}

async function runNotebook(
  name: string,
  { path, notebook }: SavedNotebook,
  options: RunOptions,
  reporter: Reporter,
  signal: AbortSignal,
): Promise<{ made: Files; inputs: Inputs; advice: string[] }> {
  const messages: Message[] = [];
  const execution = await executeNotebook(notebook, path, options, (message) => {
    messages.push(message);
    if (message.kind === "progress") reporter.update(message.progress);
  }, signal);
  reporter.finish();
  const inputs = await readInputs(execution.auditLog, options.staging);
  const made = collectResults(name, messages, execution, inputs.data);
  return { made, inputs, advice: execution.usage.advice };
}

/** The pages that sum up all experiments. A preview has no lock, and leaves the README alone. */
function indexOf(catalogue: Catalogue, made: Files, lock?: Lock): Map<string, string | Uint8Array> {
  const entries = [...readSummaries(catalogue.keys(), made)]
    .map(([name, summary]) => ({ ...summary, name, question: catalogue.get(name)!.question }));
  const findings = findingsIn(entries);
  const outcome = lock && currentOutcome(lock, findings, [...catalogue.keys()], made);
  const pages: Map<string, string | Uint8Array> = renderIndexPages(
    entries,
    readPublished(),
    outcome,
  );
  if (!lock || !existsSync(inLab(README_PATH))) return pages;
  const readme = readFileSync(inLab(README_PATH));
  const quoted = quoteFindings(readme, findings);
  return quoted.equals(readme) ? pages : pages.set(README_PATH, quoted);
}

function assertLimitsNameExperiments(limits: object, catalogue: Catalogue): void {
  const unknown = Object.keys(limits).find((name) => !catalogue.has(name));
  if (!unknown) return;
  throw new InputError(
    `The limits in decisions.jsonc name ${unknown}, which is no experiment. Choose from: ${
      [...catalogue.keys()].join(", ")
    }.`,
  );
}

/** Results that are read as they are may be old, but not of another game. */
function assertAbout(subject: string, experiments: string[]): void {
  for (const name of experiments) {
    const game = readSummary(name)?.read?.subject?.game ?? subject;
    if (game === subject) continue;
    throw new InputError(
      `The results of ${name} are about ${game}, but the subject is ${subject}. Leave out --only.`,
    );
  }
}

/**
 * Runs the named experiments after those that they need, and then those that read data which
 * changed, side by side on one pool. It skips what is proven current, and writes only in the scratch
 * folder.
 */
export async function runExperiments(
  catalogue: Catalogue,
  request: RunRequest,
  report: Report,
): Promise<Run> {
  const { names, threads, queue, force = false, quick = false, only = false, isCheck = false } =
    request;
  const startedAt = Date.now(), { decisions } = request;
  using held = holdStaging();
  const staging = held.folder;
  using _assumed = decisions === undefined ? undefined : assumeDecisions(decisions, staging);
  // A mistake in these is the user's, and should not come back as a failed cell.
  readPublished();
  const { limits, subject } = readDecisions();
  assertLimitsNameExperiments(limits, catalogue);

  const named = names ?? [...catalogue.keys()];
  assertLoaded(catalogue, named);
  const needsOf = (name: string) => catalogue.get(name)!.needs;
  if (only) {
    assertAbout(
      subject.game,
      named.flatMap(needsOf).filter((need) => !named.includes(need)),
    );
  }
  const madeSoFar: Files = new Map(), madeBy = new Map<string, Files>();
  const sources = new Map<string, string>(), ran: Lock = new Map();
  const done = new Set<string>(), allAdvice: string[] = [];

  const writing = { mayWrite: !isCheck && !quick && decisions === undefined };
  const hasMemory = decisions !== undefined && !quick;
  refuseClashes(named.map(notebookPath).filter(hasConflict).map(readNotebook), writing);
  using hub = new Hub({ threads, queue });

  async function update(name: string, { neededBy, urgency, signal }: Turn): Promise<void> {
    assertLoaded(catalogue, [name]);
    const isForced = force && named.includes(name);
    const reasons = new Freshness(madeSoFar).ownReasons(name);
    if (reasons.length === 0 && !isForced && !quick && !isCheck) return;

    const saved = readNotebook(notebookPath(name));
    refuseClashes([saved], writing);
    async function produce(): Promise<NotebookResult> {
      const why = neededBy && !named.includes(name) ? [`needed by ${neededBy}`] : [];
      using reporter = report.start(name, listReasons([...why, ...reasons]));
      using pass = hub.admit(urgency);
      const notBefore = isForced ? startedAt : 0;
      const options = { hub: pass, notBefore, quick, verifiesCache: isCheck, staging };
      const { made, inputs, advice } = await runNotebook(name, saved, options, reporter, signal);
      const files = new Map([...madeSoFar, ...made]);
      const result = {
        made,
        advice,
        entry: lockEntryFor(name, inputs, made, { files, startedAt }),
      };
      if (hasMemory) remember(name, saved, result);
      return result;
    }
    const { made, advice, entry } = hasMemory && recall(name, saved, madeSoFar) || await produce();
    writeFiles(made, staging);
    madeBy.set(name, made);
    allAdvice.push(...advice);
    for (const [path, content] of made) madeSoFar.set(path, content);
    sources.set(saved.path, saved.text);
    ran.set(name, entry);
    report.made?.(name, readSummary(name, made)!);
  }

  function readsChangedData(name: string, need: string): boolean {
    if (named.includes(name) || !needsOf(name).includes(need)) return false;
    const changed = new Freshness(madeSoFar).changedInputs(name) ??
      findDifferences(madeSoFar, []).map(({ path }) => path);
    return changed.some((path) => path.startsWith(resultPath(need, "")));
  }

  const all = [...catalogue.keys()];
  await coverAll({
    needs: new Map(
      all.map((name) => [name, needsOf(name).filter((need) => !only || named.includes(need))]),
    ),
    wanted: named,
    most: notebooksAtOnce(threads),
    async cover(name, turn) {
      await update(name, turn);
      done.add(name);
      return quick || only ? [] : all.filter((other) => readsChangedData(other, name));
    },
  });
  // In the catalogue's order, whichever ended first.
  const covered = all.filter((name) => done.has(name));
  const kept = [...readLock()]
    .filter(([name]) => names || catalogue.has(name) || name === PACKAGE_ENTRY);
  const lock = new Map([...kept, ...ran]);
  const files: Files = new Map([
    // First, so that it is saved last, once all that it vouches for is in place.
    ...quick ? [] : [[LOCK_PATH, toBytes(formatLock(lock))] as const],
    ...covered.flatMap((name) => [...madeBy.get(name) ?? []]),
  ]);

  const listed = quick ? new Map([...catalogue].filter(([name]) => ran.has(name))) : catalogue;
  // These draw on every experiment's results and question, so they wait until all can be read.
  const isUnreadable = ([name, { problem }]: [string, Listing]) =>
    !ran.has(name) && (findUnmerged(name) || problem && wasMadeAs(name));
  const isWhole = !listed.entries().some(isUnreadable);
  if (isWhole) {
    for (const [path, text] of indexOf(listed, files, quick ? undefined : lock)) {
      files.set(path, toBytes(text));
    }
    const scoreData = listed.has(FIT_EXPERIMENT) ? findScoreData(files) : undefined;
    if (scoreData) files.set(SCORE_DATA_PATH, toBytes(linedJson(scoreData)));
  }
  const dropped = listFolder("results").map(({ name }) => name)
    .filter((name) => !names && !catalogue.has(name) && wasMadeAs(name));
  const differences = findDifferences(files, [
    ...[...covered.filter((name) => ran.has(name)), ...dropped].flatMap(filesMadeBy),
    ...isWhole ? INDEX_PATHS : [],
    // A merge of two outcomes is the outcome of no tryout.
    ...hasConflict(PACKAGE_PATH) ? [PACKAGE_PATH] : [],
    ...isWhole && listed.has(FIT_EXPERIMENT) ? [SCORE_DATA_PATH] : [],
  ]);
  const lapses = covered.flatMap((name) => checkLimits(name, readSummary(name, files)!, limits));
  const advice = [...new Set(allAdvice)];
  return { files, sources, covered, lapses, advice, differences, parallelMs: hub.parallelMs };
}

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

/**
 * A folder for one run's files. Runs share a lock, which the system frees even if they are killed.
 * So one that can have it alone knows that any other such folder was left behind.
 */
function holdStaging(): Disposable & { folder: string } {
  const remove = (path: string) => rmSync(path, { recursive: true, force: true });
  Deno.mkdirSync(inLab(SCRATCH), { recursive: true });
  const lock = Deno.openSync(inLab(`${SCRATCH}/runs.lock`), { create: true, write: true });
  if (lock.tryLockSync(true)) {
    for (const { name } of listFolder(SCRATCH)) {
      if (name.startsWith("staging-")) remove(inLab(`${SCRATCH}/${name}`));
    }
    lock.unlockSync();
  }
  lock.lockSync(false);
  const folder = inLab(`${SCRATCH}/staging-${crypto.randomUUID()}`);
  Deno.mkdirSync(folder);
  return {
    folder,
    [Symbol.dispose]() {
      remove(folder);
      lock.close();
    },
  };
}
