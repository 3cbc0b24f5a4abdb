import { spawnSync } from "node:child_process";
import { InputError } from "../input_error.ts";
import { ROOT } from "./project.ts";

const MAIN_BRANCHES = ["main", "origin/main", "master", "origin/master"];

/** What git printed, or `undefined` if it failed. */
export function git(...args: string[]): string | undefined {
  const { status, stdout } = spawnSync("git", args, {
    cwd: ROOT,
    encoding: "utf8",
    maxBuffer: 1 << 26,
  });
  return status === 0 ? stdout : undefined;
}

function branchPoint(): { commit: string; name: string } | undefined {
  for (const branch of MAIN_BRANCHES) {
    const commit = git("merge-base", "HEAD", branch)?.trim();
    if (commit) return { commit, name: `${branch} (${commit.slice(0, 7)})` };
  }
}

/** The commit that a ref names. By default it is where this branch left the main one. */
export function findCommit(ref: string | undefined): { commit: string; name: string } {
  if (!git("--version")) throw new InputError("diff needs git, which did not run.");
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
  const found = branchPoint();
  if (found) return found;
  throw new InputError(
    "This branch shares no commit with a main branch. Name a ref, as in: diff HEAD",
  );
}
