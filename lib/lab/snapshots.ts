import { spawnSync } from "node:child_process";
import { parse } from "jsonc-parser";
import { InputError } from "../input_error.ts";
import type { Snapshot } from "../review/changes.ts";
import { DECISIONS_PATH, listFolder, readDecisions, readInput, ROOT } from "./project.ts";
import { parseResult, resultPath, type Summary, SUMMARY_FILE } from "./results/summary.ts";

const MAIN_BRANCHES = ["main", "origin/main", "master", "origin/master"];

/** What git printed, or `undefined` if it failed. */
function git(...args: string[]): string | undefined {
  const { error, status, stdout } = spawnSync("git", args, {
    cwd: ROOT,
    encoding: "utf8",
    maxBuffer: 1 << 26,
  });
  if (error) throw new InputError(`diff needs git, which did not run: ${error.message}`);
  return status === 0 ? stdout : undefined;
}

/** The commit that a ref names. By default it is where this branch left the main one. */
export function findCommit(ref: string | undefined): { commit: string; name: string } {
  if (!git("rev-parse", "--git-dir")) {
    throw new InputError(
      "The lab is not in a git repository, so there is nothing to compare with.",
    );
  }
  if (ref !== undefined) {
    const commit = git("rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`)
      ?.trim();
    if (commit) return { commit, name: ref };
    const branches = git("for-each-ref", "--count=20", "--format=%(refname:short)")!.trim().split(
      "\n",
    );
    throw new InputError(
      `Unknown ref "${ref}". Give a commit, or one of: ${["HEAD", ...branches].join(", ")}.`,
    );
  }
  for (const branch of MAIN_BRANCHES) {
    const commit = git("merge-base", "HEAD", branch)?.trim();
    if (commit) return { commit, name: `${branch} (${commit.slice(0, 7)})` };
  }
  throw new InputError(
    "This branch shares no commit with a main branch. Name a ref, as in: diff HEAD",
  );
}

function snapshotOf(paths: string[], read: (path: string) => string): Snapshot {
  const names = paths.flatMap((path) => path.match(/^results\/([^/]+)\/figures\.json$/)?.[1] ?? []);
  const experiments = names.map((name) => {
    const { figures } = parseResult<Summary>(
      read(resultPath(name, SUMMARY_FILE)),
      name,
      SUMMARY_FILE,
      "figures",
    );
    const folder = resultPath(name, "");
    const charts = paths.filter((path) => path.startsWith(folder) && path.endsWith(".svg"));
    return [name, {
      figures,
      charts: new Map(charts.map((path) => [path.slice(folder.length), read(path)])),
    }] as const;
  });
  // An older commit's decisions may have another shape, so they are not held to today's.
  return {
    decisions: paths.includes(DECISIONS_PATH) ? parse(read(DECISIONS_PATH)) : {},
    experiments: new Map(experiments),
  };
}

export function snapshotAt(commit: string): Snapshot {
  const paths = git("ls-tree", "-r", "-z", "--name-only", commit, "--", "results", DECISIONS_PATH)!
    .split("\0");
  return snapshotOf(paths, (path) => git("cat-file", "blob", `${commit}:./${path}`)!);
}

export function workingSnapshot(): Snapshot {
  readDecisions();
  const paths = listFolder("results").filter(({ isDirectory }) => isDirectory)
    .flatMap((folder) =>
      listFolder(`results/${folder.name}`).map(({ name }) => resultPath(folder.name, name))
    );
  return snapshotOf([DECISIONS_PATH, ...paths], readInput);
}
