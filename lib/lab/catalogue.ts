import { parse } from "node:path";
import { pathToFileURL } from "node:url";
import { InputError } from "../input_error.ts";
import type { Experiment, Work } from "./experiment.ts";
import { inLab, listModules, refuseSkipped } from "./project.ts";

export interface Listing {
  question: string;
  needs: string[];
  work?: Work;
  /** Why it cannot run. That stops only a command which wants this experiment. */
  problem?: InputError;
}

/** Experiments by name, each after those that it needs. */
export type Catalogue = Map<string, Listing>;

/** Helpers and tests beside the experiments have a `_` or a `.` in their names. */
export const EXPERIMENT_NAME = /^[a-z0-9]+(-[a-z0-9]+)*$/;

export const modulePath = (name: string) => `experiments/${name}.ts`;
export const notebookPath = (name: string) => `notebooks/${name}.ipynb`;

/** What Deno says of an import whose file or name is gone. */
const MISSING_IMPORT = /Module not found|does not provide an export/;

async function load(name: string): Promise<Experiment> {
  const { href } = pathToFileURL(inLab(modulePath(name)));
  const experiment: Partial<Experiment> | undefined = (await import(href).catch((error) => {
    const advice = MISSING_IMPORT.test(error.message)
      ? "\nIf it ran before an upgrade, CHANGELOG.md says what has moved. To go on without it, " +
        `delete it and ${notebookPath(name)}.`
      : "";
    throw new InputError(`${modulePath(name)} cannot be loaded. ${error.message}${advice}`);
  })).default;
  if (experiment?.url && experiment.question && experiment.measure) return experiment as Experiment;
  throw new InputError(
    `${modulePath(name)} must export default defineExperiment({ url, question, measure }). ` +
      `If it is a helper or a trial, put a _ in its name.`,
  );
}

/** Finds the experiments by listing their folder. */
export async function readCatalogue(): Promise<Catalogue> {
  const names = listModules("experiments").map(({ path }) => parse(path).name);
  const catalogue: Catalogue = new Map();

  async function listingOf(name: string, neededBy: string[]): Promise<Listing> {
    if (!EXPERIMENT_NAME.test(name)) {
      throw new InputError(`Name ${modulePath(name)} with small letters, digits and hyphens only.`);
    }
    const { question, needs = [], work } = await load(name), chain = [...neededBy, name];
    for (const need of needs) {
      if (chain.includes(need)) {
        throw new InputError(`Experiments need each other: ${[...chain, need].join(" → ")}.`);
      }
      if (!names.includes(need)) {
        const choices = names.join(", ");
        throw new InputError(`${modulePath(name)} needs "${need}". Choose from: ${choices}.`);
      }
      await add(need, chain);
    }
    return { question, needs, work };
  }

  async function add(name: string, neededBy: string[]): Promise<void> {
    if (catalogue.has(name)) return;
    const listing = await listingOf(name, neededBy).catch((problem) => {
      if (!(problem instanceof InputError)) throw problem;
      return { question: "", needs: [], problem };
    });
    catalogue.set(name, listing);
  }

  for (const name of names) await add(name, []);
  return catalogue;
}

/** These experiments, and all that they need directly or indirectly. */
export function withNeeds(catalogue: Catalogue, names: string[]): Set<string> {
  const all = new Set(names);
  for (const name of all) for (const need of catalogue.get(name)!.needs) all.add(need);
  return all;
}

/** Throws the first problem of these experiments. */
export function assertLoaded(catalogue: Catalogue, names: Iterable<string>): void {
  for (const name of names) {
    const { problem } = catalogue.get(name)!;
    if (problem) throw problem;
  }
}

/** The experiment that a word names in full, by its start, or by the path of one of its files. */
export function findExperiment(catalogue: Catalogue, word: string): string {
  const wanted = word.toLowerCase().replace(/^.*[\\/](?=.)|(\.ts|\.ipynb|[\\/])$/g, "");
  const names = [...catalogue.keys()];
  if (names.includes(wanted)) return wanted;
  // `m1` means `m1-principalities`, also once there is an `m10-…`.
  const whole = names.filter((name) => name.startsWith(`${wanted}-`));
  const matches = whole.length > 0 ? whole : names.filter((name) => name.startsWith(wanted));
  if (matches.length === 1) return matches[0];
  if (matches.length > 1) throw new InputError(`"${word}" could be ${matches.join(" or ")}.`);
  refuseSkipped("experiments", word);
  throw new InputError(`Unknown experiment "${word}". Choose from: ${names.join(", ")}.`);
}
