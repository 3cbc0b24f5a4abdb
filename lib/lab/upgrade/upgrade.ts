// An upgrade is a three-way merge: of the user's lab and the new release, from the old release.

import { join } from "node:path";
import { InputError } from "../../input_error.ts";
import { isTaken } from "../disk.ts";
import { checkBase, editionOf, findBase, MAKE_BASE } from "./base.ts";
import { FILES, FOLDERS, isGenerated, readStamp } from "./release.ts";
import { Repository } from "./repository.ts";
import { type Conflict, keepNamedFiles, settleConflicts } from "./settle.ts";

export interface Upgrade {
  conflicts: Conflict[];
  /** Files that the release drops, which stay because the user names them. */
  kept: string[];
}

const COMMIT = 'git add -A && git commit -m "Save my lab"';

function listed(paths: string[]): string {
  return paths.slice(0, 5).join(", ") + (paths.length > 5 ? ` and ${paths.length - 5} more` : "");
}

/** With everything committed, git can undo the upgrade. */
function requireCommitted(repository: Repository): void {
  const isInGit = repository.succeeds("rev-parse", "--git-dir");
  if (!repository.succeeds("cat-file", "-e", "HEAD:./lib")) {
    throw new InputError(
      `The lab is not committed to git, which merges your edits with the release. First:\n  ${
        isInGit ? "" : "git init && "
      }${COMMIT}\nIf you have edited nothing, then upgrade again. Otherwise: ${MAKE_BASE}`,
    );
  }
  if (repository.succeeds("rev-parse", "--verify", "MERGE_HEAD")) {
    throw new InputError(
      "An upgrade or another merge is under way. Finish it with git commit, or undo it with " +
        "git merge --abort.",
    );
  }
  const untracked = ["ls-files", "-z", "--others", "--exclude-standard", ...FOLDERS, ...FILES];
  const uncommitted = new Set([
    ...repository.changed("--no-relative", "--cached"),
    ...repository.changed("--no-relative"),
    ...repository.git(untracked).split("\0").filter(Boolean),
  ]);
  if (uncommitted.size > 0) {
    throw new InputError(`Not committed: ${listed([...uncommitted])}. First: ${COMMIT}`);
  }
}

/** Leaves a merge under way, as `git merge --no-commit` does, or else changes nothing. */
function merge(repository: Repository, base: string, release: string): void {
  // Git would write over a file that it ignores.
  const inTheWay = repository.changed("--diff-filter=A", "HEAD", release)
    .filter((path) => !isGenerated(path) && isTaken(join(repository.lab, path)));
  if (inTheWay.length > 0) {
    throw new InputError(`Git ignores ${listed(inTheWay)}. Commit them with git add --force.`);
  }
  // `git merge` takes no base. So it only records the second parent, and its plumbing merges.
  const start = ["merge", "--strategy=ours", "--no-commit", "--no-ff", "--no-verify-signatures"];
  repository.git([...start, "--allow-unrelated-histories", "-m", "Upgrade the lab", release]);
  const { status, problem } = repository.run([
    // The user's own files stay where they are, even if the release moves their neighbours.
    ...["-c", "merge.directoryRenames=false"],
    ...["merge-recursive", base, "--", "HEAD", release],
  ], { env: { [`GITHEAD_${release}`]: "release" } });
  if (status === 0 || status === 1) return;
  repository.git(["merge", "--abort"]);
  throw new InputError(`Git could not merge: ${problem}`);
}

/**
 * Merges a newly made lab, `release`, into the user's, and leaves the commit to them. `from` is an
 * unedited lab of their release, for when no commit is. Returns nothing if there is nothing new.
 */
export function upgradeLab(lab: string, release: string, from?: string): Upgrade | undefined {
  using repository = new Repository(lab);
  requireCommitted(repository);
  const stamp = readStamp(release);
  if (stamp === readStamp(lab)) return undefined;
  const old = from === undefined ? findBase(repository) : checkBase(from, lab);
  if (editionOf(release) < editionOf(old)) {
    throw new InputError("This package is older than the lab. Install a newer one.");
  }

  const base = repository.commit(old, "The last release");
  const commit = repository.commit(release, `Audamir Lab, release ${stamp}`);
  merge(repository, base, commit);
  // This commit is the next upgrade's base. The ref keeps it even if the merge is squashed.
  repository.git(["update-ref", `refs/releases/${stamp}`, commit]);
  const conflicts = settleConflicts(repository, base, commit);
  return { conflicts, kept: keepNamedFiles(repository, base) };
}
