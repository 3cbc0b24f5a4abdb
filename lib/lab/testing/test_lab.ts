import { cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { join, relative } from "node:path";
import { makeNotebook } from "../notebook/ipynb.ts";
import { inLab } from "../project.ts";
import { writeFiles } from "../results/store.ts";

const COPIED = [
  "lib",
  "deno.json",
  "deno.lock",
  "experiments/decisions.jsonc",
  "experiments/game-names.jsonc",
  "experiments/published.csv",
];

/** A copy of the lab without experiments, in a temporary folder, driven from the command line. */
export class TestLab implements Disposable {
  readonly root = Deno.makeTempDirSync({ prefix: "audamir test é " });

  constructor() {
    for (const path of COPIED) cpSync(inLab(path), join(this.root, path), { recursive: true });
    this.edit("experiments/decisions.jsonc", /"limits": \{[^]*?\n {2}\}/, '"limits": {}');
  }

  spawn(...args: string[]): Deno.ChildProcess {
    return new Deno.Command(Deno.execPath(), {
      args: ["run", "-A", "lib/cli/main.ts", ...args],
      cwd: this.root,
      env: { NO_COLOR: "1", INIT_CWD: this.root, npm_command: "" },
      stdin: "null",
      stdout: "piped",
      stderr: "piped",
    }).spawn();
  }

  async lab(words: string): Promise<{ code: number; out: string; err: string }> {
    const { code, stdout, stderr } = await this.spawn(...words.split(" ")).output();
    return { code, out: new TextDecoder().decode(stdout), err: new TextDecoder().decode(stderr) };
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
      makeNotebook({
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
    rmSync(this.root, { recursive: true, maxRetries: 5 });
  }
}
