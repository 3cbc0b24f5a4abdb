import { existsSync } from "node:fs";
import { parse } from "jsonc-parser";
import { InputError } from "../input_error.ts";
import { type Snapshot, storedSummary } from "../tools/review/snapshot.ts";
import { hasher } from "./freshness/hashes.ts";
import { LOCK_PATH, parseLock } from "./freshness/lock.ts";
import { git } from "./git.ts";
import { DECISIONS_PATH, filesUnder, inLab, readDecisions, readInput } from "./project.ts";
import { SCORE_DATA_PATH } from "./results/score_data.ts";
import { parseResult, resultPath, type Summary, SUMMARY_FILE } from "./results/summary.ts";
import type { Run } from "./runner.ts";

function summaryOf(name: string, text: string, place: string) {
  const { data } = storedSummary.safeParse(
    parseResult<Summary>(text, name, SUMMARY_FILE, "figures"),
  );
  if (data) return data;
  throw new InputError(
    `${
      resultPath(name, SUMMARY_FILE)
    } ${place} is damaged: each figure needs an id, a label, a unit and a value. Make it anew with: deno task lab run ${name}`,
  );
}

const isOtherResult = (path: string) =>
  path.startsWith("results/") && !path.endsWith(".svg") && path !== LOCK_PATH;

function snapshotOf(
  paths: string[],
  read: (path: string) => string,
  place: string,
): Omit<Snapshot, "files"> {
  const names = paths.flatMap((path) => path.match(/^results\/([^/]+)\/figures\.json$/)?.[1] ?? []);
  const lock = parseLock(paths.includes(LOCK_PATH) ? read(LOCK_PATH) : "");
  const experiments = names.map((name) => {
    const summary = summaryOf(name, read(resultPath(name, SUMMARY_FILE)), place);
    return [name, { ...summary, inputs: lock.get(name)?.inputs }] as const;
  });
  const charts = paths.filter((path) => path.endsWith(".svg"))
    .map((path) => [path.slice("results/".length), read(path)] as const);
  const parsed = (path: string) => paths.includes(path) ? parse(read(path)) : undefined;
  return {
    decisions: parsed(DECISIONS_PATH),
    scoreData: parsed(SCORE_DATA_PATH),
    experiments: new Map(experiments),
    charts: new Map(charts),
  };
}

export const fileAt = (commit: string, path: string) =>
  git("cat-file", "blob", `${commit}:./${path}`);

export function snapshotAt(commit: string): Snapshot {
  const entries = git("ls-tree", "-r", "-z", commit, "--", "results", DECISIONS_PATH)!
    .matchAll(/(\w+)\t([^\0]+)/g).map(([, hash, path]) => [path, hash] as const).toArray();
  const read = (path: string) => fileAt(commit, path)!;
  return {
    ...snapshotOf(entries.map(([path]) => path), read, `in commit ${commit.slice(0, 7)}`),
    files: new Map(entries.filter(([path]) => isOtherResult(path))),
  };
}

/** Git's own hashes, so that binary files and converted line ends compare as they would in a commit. */
function workingHashes(): Map<string, string> {
  const paths = git("ls-files", "-z", "--cached", "--others", "--exclude-standard", "results")!
    .split("\0").filter((path) => isOtherResult(path) && existsSync(inLab(path)));
  const hashes = git("hash-object", "--", ...paths)?.split("\n") ?? [];
  return new Map(paths.map((path, i) => [path, hashes[i]]));
}

export function workingSnapshot(): Snapshot {
  readDecisions();
  return {
    ...snapshotOf([DECISIONS_PATH, ...filesUnder("results")], readInput, "in this folder"),
    files: workingHashes(),
  };
}

/** The lab as it would be with this text of the decisions, and with a run saved. It needs no git. */
export function snapshotWith(decisions: string, run?: Run): Snapshot {
  const made = run?.files ?? new Map(), hash = hasher("output", made);
  const removed = run?.differences.filter(({ change }) => change === "removed") ?? [];
  const paths = [...new Set([DECISIONS_PATH, ...filesUnder("results"), ...made.keys()])]
    .filter((path) => !path.startsWith("notebooks/") && !removed.some((one) => one.path === path));
  function read(path: string): string {
    if (path === DECISIONS_PATH) return decisions;
    return made.has(path) ? new TextDecoder().decode(made.get(path)) : readInput(path);
  }
  return {
    ...snapshotOf(paths, read, "in this folder"),
    files: new Map(paths.filter(isOtherResult).map((path) => [path, hash(path)])),
  };
}
