// Some of the designer's code runs on the main thread and not in a worker: a pay rule, because it asks
// for prices while it runs, and the file of a trained bot. This module loads such code under the same
// restrictions as a trial, which are in `sandbox.ts`.

import { isDeepStrictEqual } from "node:util";
import { USUAL_PATIENCE } from "../../game/trial.ts";
import { InputError } from "../../input_error.ts";
import { type NamedRule, type PayRule, titleOf } from "../../pay/rule.ts";
import { placesIn, ROOT_URL } from "./faults.ts";
import { LOADING_SEED, seedRandom } from "./chance.ts";
import { collect, playJobs } from "./jobs.ts";
import trial from "./loading_trial.ts";
import { isTimeout, withTimeout } from "./watchdog.ts";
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

/** Imports a file that has passed `tryLoading`. Only a pay rule is imported twice, to get a `secondCopy`. */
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

interface Call {
  args: Parameters<PayRule>;
  answer: ReturnType<PayRule>;
}

const STATE_FAULT = "paid otherwise when it was shown the same game and career again. Keep no " +
  "state from one call to the next: the career tells what came before.";

/** Wraps a rule so that it fails if it uses chance, the clock or files, keeps state, or never ends. */
export function watched(
  rule: NamedRule,
  { secondCopy, modules }: UserModule,
  seconds = USUAL_PATIENCE,
): NamedRule {
  const { pay } = rule, title = titleOf(rule);
  let first: Call | undefined, sample: Call[] = [], calls = 0;
  /** A caller that guessed a price drops the error and goes on, so these faults are kept. */
  let lasting: InputError | undefined;

  /** Detects state kept between calls: the secondCopy has seen other games, yet must answer the same. */
  function replaySample(): void {
    first ??= sample[0];
    for (const { args, answer } of first ? [...sample.reverse(), first] : []) {
      let again: unknown;
      try {
        again = (secondCopy as PayRule)(...args);
      } catch {
        // It gave an answer before, so this is another.
      }
      if (!isDeepStrictEqual(again, answer)) {
        throw lasting = new InputError(`${title} ${STATE_FAULT}`);
      }
    }
  }

  function explain(error: unknown): unknown {
    const { refusal } = sandbox;
    if (refusal) return new InputError(`${title} ${refusal.message}${placesIn(refusal.stack)}`);
    if (isTimeout(error)) {
      const fault = `gave no answer in ${seconds} seconds. It may be in an endless loop.`;
      return lasting = new InputError(`${title} ${fault}`);
    }
    if (!(error instanceof InputError && error.cause instanceof Error)) return error;
    return new InputError(error.message + placesIn(error.cause.stack));
  }

  restrictGlobals();
  return {
    ...rule,
    pay(game, career) {
      const answer = pay(game, career);
      // The 1st, 2nd, 4th, 8th … call, so that the check adds almost no time to a long career.
      if (++calls === 1 << sample.length) sample.push({ args: [game, career], answer });
      return answer;
    },
    watch(work, games) {
      if (sandbox.isPayRule) return work();
      if (lasting) throw lasting;
      sample = [], calls = 0;
      Object.assign(sandbox, { modules, isPlaying: true, isPayRule: true, refusal: undefined });
      try {
        // A millisecond more for each game, so that no sample is too large.
        return withTimeout(seconds + games / 1000, () => {
          const result = work();
          replaySample();
          // A rule that catches a refusal would go on with something else than its author meant.
          if (sandbox.refusal) throw sandbox.refusal;
          return result;
        });
      } catch (error) {
        throw explain(error);
      } finally {
        Object.assign(sandbox, { modules: [], isPlaying: false, isPayRule: false });
      }
    },
  };
}
