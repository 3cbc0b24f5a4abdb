// A tryout runs the lab under edited decisions, and compares it with the lab as it stands.

import { type Edit, editDecisions } from "../decisions/edits.ts";
import { parseDecisions } from "../decisions/parse.ts";
import { type Decisions, valueAt } from "../decisions/schema.ts";
import { checkLimits } from "../report/figures/limits.ts";
import { type ListedFinding, listFindings } from "../report/finding_list.ts";
import type { Snapshot } from "../tools/review/snapshot.ts";
import { type Catalogue, withNeeds } from "./catalogue.ts";
import { formatLock, LOCK_PATH, parseLock, readLock } from "./freshness/lock.ts";
import { findStale, type Stale } from "./freshness/staleness.ts";
import type { PoolOptions } from "./pool/jobs.ts";
import { DECISIONS_PATH, decisionsWith, editInput, replaceFile } from "./project.ts";
import { PACKAGE_ENTRY, PACKAGE_PATH, storePackage } from "./results/package.ts";
import { readSummaries } from "./results/summary.ts";
import { assertSavable, type Report, type Run, runExperiments, saveRun } from "./runner.ts";
import { snapshotWith } from "./snapshots.ts";

export interface TryoutRequest extends PoolOptions {
  edits: Edit[];
  /** Runs only these experiments, and those of their needs that the edits affect. */
  only?: string[];
  quick?: boolean;
}

export interface Tryout {
  edits: Edit[];
  run: Run;
  before: Snapshot;
  after: Snapshot;
  /** The results that were out of date already, and those that were left out. */
  stale: Stale[];
}

/** The experiments that read a decision in which two texts differ, and all that need them. */
function affectedBy(texts: [string, string], catalogue: Catalogue): string[] {
  const sides = texts.map((text) => parseDecisions(text, DECISIONS_PATH));
  function differs(decision: string): boolean {
    const [before, after] = sides.map((side) => JSON.stringify(valueAt(side, decision.split("."))));
    return before !== after;
  }
  const summaries = readSummaries(catalogue.keys()), affected: string[] = [];
  for (const [name, { needs }] of catalogue) {
    const summary = summaries.get(name);
    if (!summary) continue;
    const reads = Object.keys(summary.read?.decisions ?? {}).some(differs);
    if (reads || needs.some((need) => affected.includes(need))) affected.push(name);
  }
  return affected;
}

/** It writes only in the scratch folder. */
export async function tryOut(
  catalogue: Catalogue,
  { edits, only, ...request }: TryoutRequest,
  report: Report,
): Promise<Tryout> {
  const [current, edited] = [decisionsWith([]), decisionsWith(edits)];
  const stale = findStale(catalogue.keys());
  const affected = affectedBy([current, edited], catalogue);
  const wanted = withNeeds(catalogue, only ?? affected);
  const names = [...new Set([...affected.filter((name) => wanted.has(name)), ...only ?? []])];
  const leftOut = affected.filter((name) => !names.includes(name))
    .filter((name) => !stale.some(({ experiment }) => experiment === name))
    .map((experiment) => ({ experiment, reasons: ["--only left it out"], isIndirect: true }));

  const runUnder = (decisions: string) =>
    runExperiments(catalogue, { ...request, names, only: true, decisions }, report);
  // A quick tryout is compared with a quick run. Against the full sample, every figure would seem to move.
  const before = snapshotWith(current, request.quick ? await runUnder(current) : undefined);
  const run = await runUnder(edited);
  return { edits, run, before, after: snapshotWith(edited, run), stale: [...stale, ...leftOut] };
}

/** Makes the edits, and saves the results that they gave. */
export function keepTryout({ edits, run }: Tryout): void {
  assertSavable(run);
  editInput(DECISIONS_PATH, (saved) => editDecisions(saved, DECISIONS_PATH, edits));
  saveRun(run);
}

/** After a tryout of all remedies: stores which findings remain, and shows them on the front page. */
export async function savePackage(
  catalogue: Catalogue,
  findings: ListedFinding[],
  { run, after }: Tryout,
  report: Report,
): Promise<void> {
  const names = [...catalogue.keys()], summaries = readSummaries(names, run.files);
  const { limits } = after.decisions as Decisions;
  const outcome = {
    left: listFindings(summaries).map(({ key, state, title }) => ({ key, state, title })),
    brokenLimits: [...summaries].flatMap(([name, summary]) => checkLimits(name, summary, limits))
      .filter(({ isBreach }) => isBreach).map(({ message }) => message),
  };
  const lock = parseLock(new TextDecoder().decode(run.files.get(LOCK_PATH)));
  const { content, entry } = storePackage(outcome, lock, findings, names);
  replaceFile(PACKAGE_PATH, content);
  replaceFile(LOCK_PATH, formatLock(readLock().set(PACKAGE_ENTRY, entry)));
  saveRun(await runExperiments(catalogue, { names: [], threads: 1 }, report));
}
