// The last step of a run: from what its notebooks made, all the files that the run would save.

import { existsSync, readFileSync } from "node:fs";
import { linedJson } from "../../report/serialise.ts";
import type { Catalogue } from "../catalogue.ts";
import { formatLock, type Lock, LOCK_PATH, readLock } from "../freshness/lock.ts";
import { inLab, listFolder, readPublished } from "../project.ts";
import type { NotebookResult } from "./collect.ts";
import { quoteFindings } from "./findings_page.ts";
import { findingsIn, renderIndexPages } from "./index_page.ts";
import { currentOutcome, PACKAGE_ENTRY, PACKAGE_PATH } from "./package.ts";
import { findScoreData, FIT_EXPERIMENT, SCORE_DATA_PATH } from "./score_data.ts";
import { type Difference, type Files, findDifferences, toBytes } from "./store.ts";
import {
  filesMadeBy,
  findUnmerged,
  hasConflict,
  INDEX_PATHS,
  readSummaries,
  wasMadeAs,
} from "./summary.ts";

const README_PATH = "README.md";

/** Adds the files that sum up all experiments. A preview has no lock, and leaves the README alone. */
function addSummaryFiles(files: Files, catalogue: Catalogue, lock?: Lock): void {
  const entries = [...readSummaries(catalogue.keys(), files)]
    .map(([name, summary]) => ({ ...summary, name, question: catalogue.get(name)!.question }));
  const findings = findingsIn(entries);
  const outcome = lock && currentOutcome(lock, findings, [...catalogue.keys()], files);
  for (const [path, text] of renderIndexPages(entries, readPublished(), outcome)) {
    files.set(path, toBytes(text));
  }
  if (lock && existsSync(inLab(README_PATH))) {
    const readme = readFileSync(inLab(README_PATH)), quoted = quoteFindings(readme, findings);
    if (!quoted.equals(readme)) files.set(README_PATH, quoted);
  }
  const scoreData = catalogue.has(FIT_EXPERIMENT) && findScoreData(files);
  if (scoreData) files.set(SCORE_DATA_PATH, toBytes(linedJson(scoreData)));
}

/**
 * The files of a run, and how the lab differs from them. Only a run of all experiments removes the
 * results of those that were deleted. A preview covers just the notebooks that ran.
 */
export function assembleRun(
  catalogue: Catalogue,
  results: Map<string, NotebookResult>,
  { isOfAll, isPreview }: { isOfAll: boolean; isPreview: boolean },
): { files: Files; differences: Difference[] } {
  const isDeleted = (name: string) => isOfAll && !catalogue.has(name) && name !== PACKAGE_ENTRY;
  // In the catalogue's order, whichever notebook ended first.
  const ran = new Map([...catalogue].filter(([name]) => results.has(name)));
  const lock: Lock = new Map([...readLock()].filter(([name]) => !isDeleted(name)));
  for (const [name, { entry }] of results) lock.set(name, entry);

  // Files are saved in reverse order, so the lock is saved only once all that it lists is in place.
  const files: Files = new Map(isPreview ? [] : [[LOCK_PATH, toBytes(formatLock(lock))]]);
  for (const name of ran.keys()) {
    for (const [path, content] of results.get(name)!.made) files.set(path, content);
  }

  const deleted = listFolder("results").map(({ name }) => name).filter(isDeleted).filter(wasMadeAs);
  const replaced = [...ran.keys(), ...deleted].flatMap(filesMadeBy);
  // Git's merge of two stored tryouts describes neither.
  if (hasConflict(PACKAGE_PATH)) replaced.push(PACKAGE_PATH);

  // The summary files need every experiment's results and question, so they wait until all can be read.
  const listed = isPreview ? ran : catalogue;
  const isReadable = listed.entries().every(([name, { problem }]) =>
    ran.has(name) || !findUnmerged(name) && !(problem && wasMadeAs(name))
  );
  if (isReadable) {
    addSummaryFiles(files, listed, isPreview ? undefined : lock);
    replaced.push(...INDEX_PATHS, ...listed.has(FIT_EXPERIMENT) ? [SCORE_DATA_PATH] : []);
  }
  return { files, differences: findDifferences(files, replaced) };
}
