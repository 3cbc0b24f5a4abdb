// The package is the set of all findings' remedies, tried together by `try all`. Learning which findings
// remain takes a whole run, so the outcome is stored, and is shown for as long as its inputs are unchanged.

import { existsSync } from "node:fs";
import { type Edit, singleEdits } from "../../decisions/edits.ts";
import type { Finding } from "../../report/finding.ts";
import type { ListedFinding } from "../../report/finding_list.ts";
import { linedJson } from "../../report/serialise.ts";
import { hasher } from "../freshness/hashes.ts";
import type { Lock, LockEntry } from "../freshness/lock.ts";
import { inLab, readDecisions, readInput } from "../project.ts";
import { sha256 } from "../sha256.ts";
import { type Files, toBytes } from "./store.ts";

export const PACKAGE_PATH = "results/remedies.json";

/** Its name in the lock, which no experiment can have. */
export const PACKAGE_ENTRY = "(package)";

/** The name of the one input in that entry which is not a file. */
const PREMISES = "(decisions, remedies and experiments)";

export interface PackageOutcome {
  /** The findings that were not fixed after it. */
  left: (Pick<Finding, "state" | "title"> & { key: string })[];
  brokenLimits: string[];
}

/** Where two remedies give a decision different values, that of the first finding holds. */
export function packageOf(findings: ListedFinding[]): Edit[] {
  const all = findings.flatMap(({ edits = {} }) => singleEdits(edits));
  return [...Map.groupBy(all, ({ path }) => JSON.stringify(path)).values()].map(([first]) => first);
}

const hashPremises = (findings: ListedFinding[], experiments: string[]) =>
  sha256(JSON.stringify([readDecisions(), packageOf(findings), experiments.toSorted()]));

/** The files that keep an outcome. `lock` is that of the tryout, and the rest is of the lab as it is. */
export function storePackage(
  outcome: PackageOutcome,
  lock: Lock,
  findings: ListedFinding[],
  experiments: string[],
): { content: Uint8Array; entry: LockEntry } {
  const entries = experiments.map((name) => lock.get(name)!);
  // A result that one notebook read from another is left out: the other's inputs already determine it.
  const made = new Set(entries.flatMap(({ outputs }) => Object.keys(outputs)));
  const inputs = entries.flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([path]) => !(path.startsWith("results/") && made.has(path)));
  const content = toBytes(linedJson(outcome));
  const hash = hasher("output", new Map([[PACKAGE_PATH, content]]));
  return {
    content,
    entry: {
      inputs: { ...Object.fromEntries(inputs), [PREMISES]: hashPremises(findings, experiments) },
      outputs: { [PACKAGE_PATH]: hash(PACKAGE_PATH) },
    },
  };
}

/** The stored outcome, if a tryout would give it again once the files in `made` are saved. */
export function currentOutcome(
  lock: Lock,
  findings: ListedFinding[],
  experiments: string[],
  made: Files,
): PackageOutcome | undefined {
  const entry = lock.get(PACKAGE_ENTRY);
  if (!entry || !existsSync(inLab(PACKAGE_PATH))) return undefined;
  const { [PREMISES]: premises, ...files } = entry.inputs, hash = hasher("input", made);
  const isCurrent = premises === hashPremises(findings, experiments) &&
    entry.outputs[PACKAGE_PATH] === hasher("output")(PACKAGE_PATH) &&
    Object.entries(files).every(([path, then]) => hash(path) === then);
  return isCurrent ? JSON.parse(readInput(PACKAGE_PATH)) : undefined;
}
