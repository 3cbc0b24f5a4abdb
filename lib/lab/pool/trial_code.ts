import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { relative } from "node:path";
import { fileURLToPath } from "node:url";
import { isText } from "../../game/trial.ts";
import { InputError } from "../../input_error.ts";
import { inLab, ROOT } from "../project.ts";

/** A hash of each module's content, by URL. */
export type Versions = Record<string, string>;

export const EDITED_MEANWHILE =
  "The code of a trial was edited while it was being played. Run it again.";

/** The code that a trial runs: its module, and all that it imports. */
export interface TrialCode {
  modules: string[];
  /** Changes with the content of any of them. */
  hash: string;
  versions: Versions;
  /** False if a file has been edited since the hash was taken. */
  isUnchanged(): boolean;
}

/** The part of `deno info --json` that is read here. */
interface ModuleGraph {
  modules: {
    specifier: string;
    error?: string;
    dependencies?: { code?: { specifier?: string } }[];
  }[];
}

export async function moduleGraph(...urls: string[]): Promise<ModuleGraph> {
  // Deno takes one module, so it is given one that imports them all.
  const source = urls.map((url) => `import ${JSON.stringify(url)};`).join("");
  const root = `data:text/javascript,${encodeURIComponent(source)}`;
  const args = ["info", "--json", "--config", inLab("deno.json"), root];
  const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), { args }).output();
  if (!success) throw new Error(new TextDecoder().decode(stderr));
  return JSON.parse(new TextDecoder().decode(stdout));
}

/** What each module imports. Asking Deno takes a process, so an answer is kept until an edit. */
const knownImports = new Map<string, { version: string; imports: string[] }>();

/** Types are left out: a trial may borrow one from a module whose code it never runs. */
async function importsOf(url: string, readGraph: () => Promise<ModuleGraph>): Promise<string[]> {
  const found = new Set([url]);
  for (const specifier of found) {
    const version = hashOf([specifier]);
    let known = knownImports.get(specifier);
    if (known?.version !== version) {
      const module = (await readGraph()).modules.find((module) => module.specifier === specifier);
      if (module?.error) throw new InputError(module.error);
      const imports = (module?.dependencies ?? []).flatMap(({ code }) => code?.specifier ?? []);
      knownImports.set(specifier, known = { version, imports });
    }
    for (const imported of known.imports) found.add(imported);
  }
  return [...found];
}

/** A package's specifier holds its version, so it needs no content. */
function contentOf(specifier: string): Uint8Array | string {
  if (!specifier.startsWith("file:")) return "";
  const path = fileURLToPath(specifier);
  return existsSync(path) ? Deno.readFileSync(path) : "";
}

function hashOf(specifiers: string[], contents = specifiers.map(contentOf)): string {
  const hash = createHash("sha256");
  for (const [i, specifier] of specifiers.entries()) {
    const isFile = specifier.startsWith("file:");
    hash.update(isFile ? `${relative(ROOT, fileURLToPath(specifier))}\0` : specifier)
      .update(contents[i]);
  }
  return hash.digest("hex");
}

/** A search asks many times, and while no file has changed, neither has what they import. */
const lastSeen = new Map<string, TrialCode>();

/** The code of a trial, together with any modules that its job hands it. */
export async function readTrialCode(...urls: string[]): Promise<TrialCode> {
  const last = lastSeen.get(urls.join());
  if (last?.isUnchanged()) return last;
  let graph: Promise<ModuleGraph> | undefined;
  const readGraph = () => graph ??= moduleGraph(...urls.filter((url) => !isText(url)));
  const each = await Promise.all(
    urls.map(async (url) => isText(url) ? url : await importsOf(url, readGraph)),
  );
  const modules = [...new Set(each.flat())], contents = modules.map(contentOf);
  const hash = hashOf(modules, contents);
  const versions = Object.fromEntries(modules.map((url, i) => [url, hashOf([url], [contents[i]])]));
  const code = { modules, hash, versions, isUnchanged: () => hashOf(modules) === hash };
  lastSeen.set(urls.join(), code);
  return code;
}
