// A comment can show a picture only by its address, so the charts of a review become a commit that
// no branch holds. Its hash follows from the files alone. So a job that cannot write can name the
// addresses, and another can publish them.
//
//   pictures.ts FOLDER [REMOTE]    prints the hash, and pushes the commit if a remote is given
//
// This runs with a token that can write, so it imports no package.

import { execFileSync } from "node:child_process";
import { existsSync, lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";

const MOST_BYTES = 50_000_000;

const IDENTITY = Object.fromEntries(["AUTHOR", "COMMITTER"].flatMap((role) => [
  [`GIT_${role}_NAME`, "Audamir Lab"],
  [`GIT_${role}_EMAIL`, "lab@localhost"],
  [`GIT_${role}_DATE`, "2000-01-01T00:00:00Z"],
]));

function git(args: string[], input = ""): string {
  const env = { ...Deno.env.toObject(), ...IDENTITY };
  return execFileSync("git", args, { input, env, encoding: "utf8" }).trim();
}

/** A fork may have made the folder, so anything but SVG files in plain folders is refused. */
function treeOf(folder: string, budget: { bytes: number }): string {
  const entries = (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) => {
    const path = join(folder, name), stats = lstatSync(path);
    if (name.startsWith(".") || !(stats.isDirectory() || stats.isFile() && name.endsWith(".svg"))) {
      throw new Error(`${JSON.stringify(path)} is not a chart.`);
    }
    // An artifact does not keep an empty folder.
    if (stats.isDirectory()) {
      return readdirSync(path).length > 0 ? `040000 tree ${treeOf(path, budget)}\t${name}\0` : [];
    }
    budget.bytes -= stats.size;
    if (budget.bytes < 0) throw new Error(`The charts take more than ${MOST_BYTES / 1e6} MB.`);
    return `100644 blob ${git(["hash-object", "-w", "--no-filters", "--", path])}\t${name}\0`;
  });
  return git(["mktree", "-z"], entries.join(""));
}

/** Returns the commit's hash, and pushes the commit if a remote is given. */
export function commitPictures(folder: string, remote?: string): string {
  const tree = treeOf(folder, { bytes: MOST_BYTES });
  const commit = git(["commit-tree", "--no-gpg-sign", "-m", "Charts of a review", tree]);
  if (remote && git(["ls-tree", tree])) git(["push", remote, `${commit}:refs/charts/${commit}`]);
  return commit;
}

if (import.meta.main) {
  try {
    console.log(commitPictures(Deno.args[0], Deno.args[1]));
  } catch (error) {
    console.error(`No picture was published. ${(error as Error).message}`);
    Deno.exitCode = 1;
  }
}
