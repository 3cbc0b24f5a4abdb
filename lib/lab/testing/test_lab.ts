import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { formatNotebook } from "../notebook/ipynb.ts";
import { inLab, ROOT, SCRATCH } from "../project.ts";
import { writeFiles } from "../results/store.ts";
import { type Outcome, Resident, startDeno } from "./resident.ts";

const COPIED = [
  "lib",
  "deno.json",
  "deno.lock",
  "experiments/decisions.jsonc",
  "experiments/game-names.jsonc",
  "experiments/published.csv",
];

interface Folder {
  root: string;
  resident: Resident;
}

/** This test file's folders that hold no lab at present. */
const vacant: Folder[] = [];

/**
 * A folder that no other test file holds. Deno keeps compiled modules by their path and for good,
 * so the same few paths serve every test and every run.
 */
function claimFolder(): Folder {
  const locks = inLab(`${SCRATCH}/test-labs`);
  const owner = createHash("sha256").update(ROOT).digest("hex").slice(0, 8);
  Deno.mkdirSync(locks, { recursive: true });
  for (let number = 1;; number++) {
    const lock = Deno.openSync(join(locks, `${number}`), { create: true, write: true });
    if (lock.tryLockSync(true)) {
      const root = join(Deno.realPathSync(tmpdir()), `audamir test é ${owner}-${number}`);
      rmSync(root, { recursive: true, force: true });
      Deno.mkdirSync(root, { mode: 0o700 });
      const resident = new Resident(root);
      addEventListener("unload", () => {
        resident.end();
        rmSync(root, { recursive: true, maxRetries: 5 });
        lock.close();
      });
      return { root, resident };
    }
    lock.close();
  }
}

/** A copy of the lab without experiments, in a temporary folder, driven from the command line. */
export class TestLab implements Disposable {
  readonly #folder = vacant.pop() ?? claimFolder();
  readonly root = this.#folder.root;

  constructor() {
    for (const path of COPIED) cpSync(inLab(path), join(this.root, path), { recursive: true });
    this.edit("experiments/decisions.jsonc", /"limits": \{[^]*?\n {2}\}/, '"limits": {}');
  }

  /** Starts a command as a process of its own. */
  spawn(...args: string[]): Deno.ChildProcess {
    return startDeno(this.root, ["lib/cli/main.ts", ...args], "null");
  }

  /** Runs a command as a process of its own, as a user does. */
  async labAlone(words: string): Promise<Outcome> {
    const { code, stdout, stderr } = await this.spawn(...words.split(" ")).output();
    return { code, out: new TextDecoder().decode(stdout), err: new TextDecoder().decode(stderr) };
  }

  /** Runs a command after the last one, and in its process unless code has been edited since. */
  lab(words: string): Promise<Outcome> {
    return this.#folder.resident.run(words.split(" "));
  }

  has(path: string): boolean {
    return existsSync(join(this.root, path));
  }

  read(path: string): string {
    return Deno.readTextFileSync(join(this.root, path));
  }

  write(path: string, text: string): void {
    writeFiles(new Map([[path, text]]), this.root);
  }

  edit(path: string, from: string | RegExp, to: string): void {
    const edited = this.read(path).replace(from, to);
    if (edited === this.read(path)) throw new Error(`${path} has no ${from}.`);
    this.write(path, edited);
  }

  remove(path: string): void {
    rmSync(join(this.root, path), { recursive: true });
  }

  /** Every file under a folder. */
  list(folder: string): string[] {
    if (!this.has(folder)) return [];
    return readdirSync(join(this.root, folder), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => relative(this.root, join(parentPath, name))).sort();
  }

  /** What would be committed of a run. */
  snapshot(): Record<string, string> {
    const paths = [...this.list("results"), ...this.list("notebooks")];
    return Object.fromEntries(paths.map((path) => [path, this.read(path)]));
  }

  /** Adds an experiment that measures nothing itself. Its cells can use `lab`. */
  addNotebook(name: string, cells: string[], needs: string[] = []): void {
    this.write(
      `experiments/${name}.ts`,
      `export default { url: import.meta.url, question: "Why?", needs: ${
        JSON.stringify(needs)
      }, measure() {} };`,
    );
    const opening = `import { openLab } from "../lib/lab/notebook/notebook_lab.ts";
      import experiment from "../experiments/${name}.ts";
      const lab = openLab(experiment);`;
    this.write(
      `notebooks/${name}.ipynb`,
      formatNotebook({
        metadata: {},
        cells: [opening, ...cells].map((source) => ({ cell_type: "code", source, metadata: {} })),
      }),
    );
  }

  /** Adds `experiments/my_trial.ts`, and returns a cell that plays it. */
  addTrial(body: string, count: number): string {
    this.write(
      "experiments/my_trial.ts",
      `export default { url: import.meta.url, chunkSize: 5, prepare: () => (seed) => { ${body} } };`,
    );
    return `import trial from "../experiments/my_trial.ts";
      const [facts] = await lab.play([{ trial, params: {}, seeds: "mine", count: ${count} }]);`;
  }

  [Symbol.dispose](): void {
    for (const name of readdirSync(this.root)) {
      rmSync(join(this.root, name), { recursive: true, maxRetries: 5 });
    }
    vacant.push(this.#folder);
  }
}
