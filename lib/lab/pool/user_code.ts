// Some of the designer's code runs on the main thread and not in a worker: a pay rule, because it asks
// for prices while it runs, and the file of a trained bot. This module loads such code under the same
// restrictions as a trial, which are in `sandbox.ts`.

import { USUAL_PATIENCE } from "../../game/trial.ts";
import { InputError } from "../../input_error.ts";
import { ROOT_URL } from "./faults.ts";
import { LOADING_SEED, seedRandom } from "./chance.ts";
import { collect, playJobs } from "./jobs.ts";
import trial from "./loading_trial.ts";
import { restrictGlobals, restrictImports, sandbox } from "./sandbox.ts";
import { readTrialCode } from "./trial_code.ts";

export interface UserModule {
  /** The file's default export. */
  exported: unknown;
  /** The same from a second copy of the file, which shares none of its variables. */
  secondCopy: unknown;
  /** The URLs of its code outside the library. */
  modules: string[];
}

interface UserFile {
  path: string;
  url: string;
}

type UserRole = "payRule" | "bot" | "game";

/** Throws `InputError` with the line, if the file or one of its imports cannot be parsed. */
export const readUserCode = ({ path, url }: UserFile) =>
  readTrialCode(trial.url, url).catch(({ message }) => {
    throw new InputError(`${path} cannot be loaded. ${message}`);
  });

/** Nothing could stop a loop at a file's top level in this thread, so a worker loads it first. */
export async function tryLoading(modules: Record<string, string>): Promise<void> {
  const job = { trial, params: null, modules, seeds: [0], count: 1, patience: USUAL_PATIENCE };
  await collect(1, playJobs([job], { rootSeed: 0, threads: 1 }));
}

export async function importUserModule(file: UserFile, role: UserRole): Promise<UserModule> {
  await readUserCode(file);
  await tryLoading({ [role]: file.url });
  return await importLoadableModule(file, role);
}

/** Imports a file that has passed `tryLoading`. Only a pay rule is imported a second time. */
export async function importLoadableModule(file: UserFile, role: UserRole): Promise<UserModule> {
  const code = await readUserCode(file),
    secondUrl = `${file.url}#secondCopy`,
    isRule = role === "payRule";
  const modules = [...code.modules, secondUrl].filter((url) =>
    url.startsWith("file:") && !url.startsWith(`${ROOT_URL}lib/`)
  );
  restrictGlobals();
  const hooks = restrictImports(
    (url) => modules.includes(url),
    (url) => code.modules.includes(url),
  );
  seedRandom(LOADING_SEED);
  sandbox.seedsRandom = !isRule;
  try {
    const exported = (await import(file.url)).default;
    return { exported, secondCopy: isRule && (await import(secondUrl)).default, modules };
  } finally {
    sandbox.seedsRandom = false;
    hooks.deregister();
  }
}
