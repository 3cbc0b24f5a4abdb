// Which results are out of date, and why.

import { existsSync } from "node:fs";
import { parse } from "jsonc-parser";
import { leavesOf, valueAt } from "../../decisions/schema.ts";
import { linedJson } from "../../report/serialise.ts";
import { catchBadInput } from "../bad_input.ts";
import { notebookPath } from "../catalogue.ts";
import { parseNotebook } from "../notebook/ipynb.ts";
import { clashesIn } from "../notebook/merge.ts";
import { inLab, readDecisions, readInput } from "../project.ts";
import { findScoreData, FIT_EXPERIMENT, SCORE_DATA_PATH } from "../results/score_data.ts";
import { type Files, findDifferences, toBytes } from "../results/store.ts";
import { filesMadeBy, findUnmerged, hasConflict, readSummary } from "../results/summary.ts";
import { hasher, type Hashes } from "./hashes.ts";
import { SAVED_MEANWHILE } from "./inputs.ts";
import { LOCK_PATH, readLock } from "./lock.ts";

const MOST_REASONS_SHOWN = 3;

export interface Stale {
  experiment: string;
  reasons: string[];
  /** Only what it needs is out of date, so it may well come out the same. */
  isIndirect: boolean;
}

/** How the decisions differ from those that a notebook read. */
export function changedDecisions(read: Record<string, string>): string[] {
  const decisions = readDecisions();
  return Object.entries(read).flatMap(([name, then]) => {
    const value = valueAt(decisions, name.split("."));
    if (JSON.stringify(value) === then) return [];
    const [before, now] = [parse(then), value].map((side) => new Map(leavesOf(side, [name])));
    const changes = [...new Set([...before.keys(), ...now.keys()])]
      .filter((leaf) => before.get(leaf) !== now.get(leaf))
      .map((leaf) =>
        `${leaf} was ${before.get(leaf) ?? "not set"} and is ${now.get(leaf) ?? "gone"}`
      );
    // A table's order can show in the results too.
    return changes.length > 0 ? changes : `${name} changed`;
  });
}

/** What is wrong with an experiment's files, before any is compared with the lock. */
function findDamage(name: string): string | undefined {
  const notebook = notebookPath(name);
  const unmerged = hasConflict(notebook) ? notebook : findUnmerged(name);
  if (unmerged) return `${unmerged} has a merge conflict`;
  const [clash] = clashesIn(parseNotebook(readInput(notebook), notebook));
  if (clash) return `${notebook} has a merge conflict in ${clash}`;
  if (!readSummary(name)) return "it has no results";
}

const firstSentence = (message: string) => message.replace(/\.( .*)?$/s, "");

const differing = (hashes: Hashes, hash: (path: string) => string) =>
  Object.keys(hashes).filter((path) => hashes[path] !== hash(path)).sort();

/** Tells which results are current, as if the files in `made` were saved. It reads each file only once. */
export class Freshness {
  readonly #lock = readLock();
  readonly #hashInput: (path: string) => string;
  readonly #hashOutput = hasher("output");
  readonly #stale = new Map<string, Stale | undefined>();

  constructor(made?: Files) {
    this.#hashInput = hasher("input", made);
  }

  /** The paths of its inputs that have changed, or nothing if the lock has no entry for it. */
  changedInputs(name: string): string[] | undefined {
    const entry = this.#lock.get(name);
    return entry && differing(entry.inputs, this.#hashInput);
  }

  /** Why its results are out of date, without asking whether the results that it read are. */
  ownReasons(name: string): string[] {
    // A file that cannot be read is a reason too. Running the notebook mends that, or says what to do.
    const damage = catchBadInput(() => findDamage(name), firstSentence),
      entry = this.#lock.get(name);
    if (damage) return [damage];
    if (!entry) return [`${LOCK_PATH} does not say what its results were made from`];
    const paths = new Set([
      ...this.changedInputs(name)!,
      ...differing(entry.outputs, this.#hashOutput),
    ]);
    return [
      ...changedDecisions(readSummary(name)!.read?.decisions ?? {}),
      ...[...paths].map((path) => {
        if (entry.inputs[path] === SAVED_MEANWHILE) return `${path} was ${SAVED_MEANWHILE}`;
        return `${path} ${existsSync(inLab(path)) ? "changed" : "is missing"}`;
      }),
    ];
  }

  /** Nothing if it is current, and so is every result that it rests on, however indirectly. */
  staleness(experiment: string): Stale | undefined {
    if (this.#stale.has(experiment)) return this.#stale.get(experiment);
    // This ends the recursion where two notebooks read each other's results.
    this.#stale.set(experiment, undefined);
    const own = this.ownReasons(experiment), isIndirect = own.length === 0;
    const reasons = !isIndirect ? own : this.#sourcesOf(experiment)
      .filter((source) => this.staleness(source))
      .map((source) => `it needs ${source}, which is out of date`);
    if (reasons.length > 0) this.#stale.set(experiment, { experiment, reasons, isIndirect });
    return this.#stale.get(experiment);
  }

  /** The experiments whose results it read. */
  #sourcesOf(name: string): string[] {
    const makers = Object.keys(this.#lock.get(name)!.inputs).flatMap((path) => {
      if (path === SCORE_DATA_PATH) return FIT_EXPERIMENT;
      const folder = path.match(/^results\/([^/]+)\//)?.[1];
      return folder && filesMadeBy(folder).includes(path) ? folder : [];
    });
    return [...new Set(makers)].sort();
  }
}

/** The score data takes no games, so it is simply made again and compared. */
function isScoreDataCurrent(): boolean {
  const data = findScoreData();
  const files = new Map(data ? [[SCORE_DATA_PATH, toBytes(linedJson(data))]] : []);
  return findDifferences(files, []).length === 0;
}

/** Which of these experiments are out of date. The score data may be so too, under its path. */
export function findStale(names: Iterable<string>): Stale[] {
  // A mistake in the decisions should throw here, and not be listed as each experiment's reason.
  readDecisions();
  const freshness = new Freshness(), all = [...names];
  const stale = all.flatMap((name) => freshness.staleness(name) ?? []);
  const canCompare = all.includes(FIT_EXPERIMENT) && stale.length === 0;
  if (!canCompare || isScoreDataCurrent()) return stale;
  const reasons = ["it is not what the model and the decisions give now"];
  return [{ experiment: SCORE_DATA_PATH, reasons, isIndirect: false }];
}

export function listReasons(reasons: string[]): string {
  const more = reasons.length - MOST_REASONS_SHOWN;
  return [...reasons.slice(0, MOST_REASONS_SHOWN), ...more > 0 ? [`${more} more`] : []].join("; ");
}
