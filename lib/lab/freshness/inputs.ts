// The files that a notebook's results rest on.

import { statSync } from "node:fs";
import { resolve } from "node:path";
import { notebookPath } from "../catalogue.ts";
import { inLab, ROOT, SCRATCH, WATCHED_DECISIONS } from "../project.ts";
import type { Files } from "../results/store.ts";
import { hashAll, hasher, modulePaths, pathFromLab } from "./hashes.ts";
import type { LockEntry } from "./lock.ts";

/** Every result depends on these modules, though no notebook imports them. */
const TOOLS = ["../notebook/execute.ts", "../results/collect.ts", "../pool/worker.ts"]
  .map((path) => new URL(path, import.meta.url).href);

/** These fix the versions of the npm packages, whose own files are not hashed. */
const PACKAGE_FILES = ["deno.json", "deno.lock"];

const PACKAGE = /(^|\/)(node_modules|deno\/npm)\//;
const DEVICE = /^\/(dev|proc|sys)\//;
const NO_INPUT = ["", "notebooks", SCRATCH];

/** In place of the hash of a file that was saved during the run. It matches none. */
export const SAVED_MEANWHILE = "saved during the run";

export interface Inputs {
  /** Code and data, as they were in the lab. */
  fromLab: string[];
  /** Results that the same run had made before. */
  staged: string[];
  /** Of both, the lab's data. A folder stands for the files in it. */
  data: string[];
}

/**
 * Deno logs every file and folder that a kernel opens, for `DENO_AUDIT_PERMISSIONS`: its whole module
 * graph by URL, and data by path, whichever call read it. The lab notes `lab.decisions` one by one
 * elsewhere, and of the scratch folder only the results in `staging` count.
 */
export async function readInputs(auditLog: string, staging: string): Promise<Inputs> {
  const values = [...new Set(auditLog.match(/(?<="permission":"read","value":)".*"/g))]
    .map((quoted): string => JSON.parse(quoted))
    .filter((value) => value !== WATCHED_DECISIONS && !DEVICE.test(value));
  const isModule = (value: string) => value.startsWith("file:");
  const isInput = (path: string) =>
    !NO_INPUT.includes(path) && !path.startsWith(`${SCRATCH}/`) && !PACKAGE.test(path);

  const code = [...values.filter(isModule).map(pathFromLab), ...await modulePaths(...TOOLS)];
  const opened = values.filter((value) => !isModule(value))
    .map((value) => pathFromLab(resolve(inLab("notebooks"), value)));
  const start = `${pathFromLab(staging)}/`;
  // Only JSON files count: a notebook opens a staged folder just to see whether that experiment has run.
  const staged = opened.filter((path) => path.startsWith(start) && path.endsWith(".json"))
    .map((path) => path.slice(start.length));
  const data = [...new Set([...opened, ...staged])]
    .filter((path) => /^(experiments|results)\//.test(path) && !code.includes(path));
  return {
    fromLab: [...code, ...opened, ...PACKAGE_FILES].filter(isInput),
    staged,
    data: data.filter((path) => !data.some((folder) => path.startsWith(`${folder}/`))).sort(),
  };
}

/** `ctime` catches a file that was moved into place. `mtime` is needed too, as Deno rounds `ctime` to seconds. */
function wasSavedSince(path: string, time: number): boolean {
  const stats = statSync(resolve(ROOT, path), { throwIfNoEntry: false });
  return !!stats && [stats.mtimeMs, stats.ctimeMs].some((at) => at > time && at <= Date.now());
}

/** For a notebook that has just made `outputs`, in a run that has made `files` in all. */
export function lockEntryFor(
  name: string,
  { fromLab, staged }: Inputs,
  outputs: Files,
  run: { files: Files; startedAt: number },
): LockEntry {
  const asSaved = hasher("input");
  const asRead = (path: string) =>
    wasSavedSince(path, run.startedAt) ? SAVED_MEANWHILE : asSaved(path);
  return {
    inputs: {
      ...hashAll([notebookPath(name), ...staged], hasher("input", run.files)),
      ...hashAll(fromLab, asRead),
    },
    outputs: hashAll(outputs.keys(), hasher("output", outputs)),
  };
}
