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

/** The results of this folder can be made anew, so any that cannot be read are refused. */
function assertReadable(snapshot: Snapshot): Snapshot {
  const [name] = snapshot.unreadable;
  if (!name) return snapshot;
  const path = resultPath(name, SUMMARY_FILE);
  throw new InputError(
    `${path} in this folder is damaged, or from an older lab. Make it anew with: deno task lab run ${name}`,
  );
}

const isOtherResult = (path: string) =>
  path.startsWith("results/") && !path.endsWith(".svg") && path !== LOCK_PATH;

function snapshotOf(
  paths: string[],
  read: (path: string) => string,
): Omit<Snapshot, "files"> {
  const names = paths.flatMap((path) => path.match(/^results\/([^/]+)\/figures\.json$/)?.[1] ?? []);
  const lock = parseLock(paths.includes(LOCK_PATH) ? read(LOCK_PATH) : "");
  const experiments: Snapshot["experiments"] = new Map();
  for (const name of names) {
    const text = read(resultPath(name, SUMMARY_FILE));
    const { data } = storedSummary.safeParse(
      parseResult<Summary>(text, name, SUMMARY_FILE, "figures"),
    );
    if (data) experiments.set(name, { ...data, inputs: lock.get(name)?.inputs });
  }
  const charts = paths.filter((path) => path.endsWith(".svg"))
    .map((path) => [path.slice("results/".length), read(path)] as const);
  const parsed = (path: string) => paths.includes(path) ? parse(read(path)) : undefined;
  return {
    decisions: parsed(DECISIONS_PATH),
    scoreData: parsed(SCORE_DATA_PATH),
    experiments,
    unreadable: names.filter((name) => !experiments.has(name)),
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
    ...snapshotOf(entries.map(([path]) => path), read),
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
  return assertReadable({
    ...snapshotOf([DECISIONS_PATH, ...filesUnder("results")], readInput),
    files: workingHashes(),
  });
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
  return assertReadable({
    ...snapshotOf(paths, read),
    files: new Map(paths.filter(isOtherResult).map((path) => [path, hash(path)])),
  });
}
