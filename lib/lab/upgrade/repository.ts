import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../input_error.ts";
import { labFiles } from "./release.ts";

/** Signs the commits of releases, so that git need not know the user yet. */
const IDENTITY = ["-c", "user.name=Audamir Lab", "-c", "user.email=lab@audamir.invalid"];

interface GitOptions {
  cwd?: string;
  env?: Record<string, string>;
  input?: string;
}

/** The git repository around a lab. Paths are from the lab, which may be a folder within it. */
export class Repository implements Disposable {
  readonly #scratch = Deno.makeTempDirSync({ prefix: "audamir-upgrade-" });

  constructor(readonly lab: string) {}

  run(args: string[], { cwd = this.lab, env, input }: GitOptions = {}) {
    const { status, stdout, stderr, error } = spawnSync("git", [...IDENTITY, ...args], {
      cwd,
      env: { ...Deno.env.toObject(), GIT_LITERAL_PATHSPECS: "1", ...env },
      input,
      maxBuffer: 1 << 28,
    });
    if (error) throw new InputError(`upgrade needs git, which did not run. ${error.message}`);
    return { status, stdout, problem: `${stderr}`.trim() };
  }

  succeeds(...args: string[]): boolean {
    return this.run(args).status === 0;
  }

  /** What git printed. A failure throws. */
  git(args: string[], options?: GitOptions): string {
    const { status, stdout, problem } = this.run(args, options);
    if (status !== 0) throw new InputError(`git ${args[0]} failed: ${problem}`);
    return `${stdout}`.replace(/\n$/, "");
  }

  /** The paths that `git diff` lists for these arguments. */
  changed(...args: string[]): string[] {
    return this.git(["diff", "--name-only", "--no-renames", "--relative", "-z", ...args])
      .split("\0").filter(Boolean);
  }

  /** A file in a commit, or in a stage of the merge such as `:2`. */
  read(version: string, path: string, encoding: "utf8" | "latin1" = "utf8"): string | undefined {
    const { status, stdout } = this.run(["cat-file", "blob", `${version}:./${path}`]);
    return status === 0 ? stdout.toString(encoding) : undefined;
  }

  /** A new folder that lasts as long as this object. */
  newFolder(): string {
    return Deno.makeTempDirSync({ dir: this.#scratch });
  }

  /** Points git at another folder, with an index of its own, so that the lab is not touched. */
  #workingIn(folder: string): GitOptions {
    const env = {
      GIT_DIR: this.git(["rev-parse", "--absolute-git-dir"]),
      GIT_WORK_TREE: folder,
      GIT_INDEX_FILE: join(this.newFolder(), "index"),
    };
    return { cwd: folder, env };
  }

  /** A folder with the lab as it was in a commit. */
  checkOut(commit: string): string {
    const folder = this.newFolder(), options = this.#workingIn(folder);
    this.git(["read-tree", this.git(["rev-parse", `${commit}:./`])], options);
    this.git(["checkout-index", "--all"], options);
    return folder;
  }

  /** Makes a commit, on no branch, that has only the lab of this folder in the place of ours. */
  commit(folder: string, message: string): string {
    const options = this.#workingIn(folder), prefix = this.git(["rev-parse", "--show-prefix"]);
    const input = labFiles(folder).join("\0");
    this.git(["update-index", "--add", "-z", "--stdin"], { ...options, input });
    const tree = this.git(["write-tree"], options);
    this.git(["read-tree", "--empty"], options);
    this.git(["read-tree", `--prefix=${prefix}`, tree], options);
    return this.git(["commit-tree", "-m", message, this.git(["write-tree"], options)]);
  }

  [Symbol.dispose](): void {
    rmSync(this.#scratch, { recursive: true });
  }
}
