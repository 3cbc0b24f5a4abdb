// The cache is only right if a game depends on nothing but its trial's code, parameters and seed. In the
// same way, pay must depend only on the rule and the game. So this module stops trials and pay rules from
// using anything else: other random numbers, the clock, files, the environment, and computed imports.
// It catches mistakes, and is no defence against hostile code.

import { createRequire, registerHooks } from "node:module";
import process from "node:process";
import { seededRandom } from "./chance.ts";

/** A trial or a pay rule used something forbidden. The message is a sentence without its subject. */
export class Refusal extends Error {}

/** What the thread is doing now. While it has no modules and does not play, nothing is refused. */
export const sandbox = {
  modules: [] as string[],
  isPlaying: false,
  isPayRule: false,
  seedsRandom: false,
  refusal: undefined as Refusal | undefined,
};

const CHANCE = "Take all chance from the seed";
const CLOCK = "Count moves or rounds in place of time";
const OUTSIDE = "Read it in the experiment, and pass it in the parameters";

function refuse(name: string, advice: string): never {
  const reason = sandbox.isPayRule
    ? "so the same game would not always pay the same. Use only the game, the career and imports"
    : `which the cache of games cannot see. ${advice}`;
  // It is kept too, since the code may catch it, and an import would turn it into another error.
  throw sandbox.refusal = new Refusal(`uses ${name}, ${reason}.`);
}

/** A stack trace may show the spaces and accents that are escaped in a URL. */
const isIn = (frame: string, url: string) => frame.includes(url) || frame.includes(decodeURI(url));

function isCalledByWatched(): boolean {
  if (sandbox.modules.length === 0) return false;
  const caller = new Error().stack!.split("\n").slice(1)
    .find((frame) => /:\d+\)?$/.test(frame) && !isIn(frame, import.meta.url)) ?? "";
  return sandbox.modules.some((url) => isIn(caller, url));
}

/** Has `check` look at each call of a function before it is made. */
function intercept(owner: object, key: string, check: () => void): void {
  const value = new Proxy(Reflect.get(owner, key), {
    apply: (target, self, args) => (check(), Reflect.apply(target, self, args)),
    construct(target, args, newTarget) {
      // `new Date(value)` does not read the clock.
      if (key !== "Date" || args.length === 0) check();
      return Reflect.construct(target, args, newTarget);
    },
  });
  Object.defineProperty(owner, key, { value, writable: true, configurable: true });
}

function guard(owner: object, path: string, keys: string[], advice: string): void {
  // The lab itself reads files for a pay rule that asks for the score data.
  const isForAll = () => sandbox.isPlaying && !(sandbox.isPayRule && advice === OUTSIDE);
  for (const key of keys) {
    // Outside a game, only the watched modules are refused, since packages may read the clock as they load.
    intercept(owner, key, () => (isForAll() || isCalledByWatched()) && refuse(path + key, advice));
  }
}

/** Runs a designer's code with `Math.random` seeded, in a worker or in the lab's own thread. */
export function withSeededRandom<Result>(work: () => Result): Result {
  const before = sandbox.seedsRandom;
  sandbox.seedsRandom = true;
  try {
    return work();
  } finally {
    sandbox.seedsRandom = before;
  }
}

let isRestricted = false;

/** Wraps this thread's globals for good, so that code which keeps a reference to one is checked too. */
export function restrictGlobals(): void {
  if (isRestricted) return;
  isRestricted = true;
  guard(Math, "Math.", ["random"], CHANCE);
  const guarded = Math.random;
  Math.random = () => sandbox.seedsRandom ? seededRandom() : guarded();
  guard(crypto, "crypto.", ["getRandomValues", "randomUUID"], CHANCE);
  guard(Date, "Date.", ["now"], CLOCK);
  guard(globalThis, "", ["Date"], CLOCK);
  guard(performance, "performance.", ["now"], CLOCK);
  guard(Temporal.Now, "Temporal.Now.", Object.getOwnPropertyNames(Temporal.Now), CLOCK);
  guard(process.hrtime, "process.hrtime.", ["bigint"], CLOCK);
  guard(process, "process.", ["hrtime", "uptime"], CLOCK);
  guard(globalThis, "", ["fetch"], OUTSIDE);
  guard(Deno.env, "Deno.env.", ["get", "has", "toObject"], OUTSIDE);
  // Packages read `process.env` all the time, so only direct reads by the watched modules are refused.
  const checkEnv = () => isCalledByWatched() && refuse("process.env", OUTSIDE);
  process.env = new Proxy(process.env, {
    get: (env, key) => (checkEnv(), Reflect.get(env, key)),
    has: (env, key) => (checkEnv(), Reflect.has(env, key)),
    ownKeys: (env) => (checkEnv(), Reflect.ownKeys(env)),
    set: (env, key, value) => Reflect.set(env, key, value),
  });
  const reads = Object.keys(Deno).filter((key) => /^(read|open|l?stat|connect|Command$)/.test(key));
  guard(Deno, "Deno.", reads, OUTSIDE);
  // A trial would end only its thread, which the pool sees. A pay rule would end the lab.
  for (const owner of [Deno, process]) {
    intercept(owner, "exit", () => {
      if (sandbox.isPayRule) {
        throw sandbox.refusal = new Refusal("calls exit. Throw an error instead.");
      }
    });
  }
}

/** Named imports of these cannot be replaced afterwards, so watched code gets a stand-in. */
const REPLACED_MODULES = /^(node:)?(fs|fs\/promises|child_process|process)$/;

function standInFor(specifier: string): string {
  const real = createRequire(import.meta.url)(specifier), names = Object.keys(real);
  const standIn = real === process
    ? process
    : new Proxy({}, { get: () => () => refuse(specifier, OUTSIDE) });
  Reflect.set(globalThis, Symbol.for(`stand-in ${specifier}`), standIn);
  const source = `const standIn = globalThis[Symbol.for("stand-in ${specifier}")];
    const { ${names.map((name, i) => `"${name}": part${i}`)} } = standIn;
    export { standIn as default, ${names.map((name, i) => `part${i} as "${name}"`)} };`;
  return `data:text/javascript,${encodeURIComponent(source)}`;
}

/** Guards the imports of the modules that `isWatched`. `isKnown` tells the files that they may have. */
export function restrictImports(isWatched: (url: string) => boolean, isKnown = isWatched) {
  return registerHooks({
    resolve(specifier, context, next) {
      if (!isWatched(context.parentURL!)) return next(specifier, context);
      if (REPLACED_MODULES.test(specifier)) return next(standInFor(specifier), context);
      const resolved = next(specifier, context);
      if (/^(\.|\/|file:|https?:)/.test(specifier) && !isKnown(resolved.url)) {
        refuse(`a computed import of ${specifier}`, "Write its path out, in quotes");
      }
      return resolved;
    },
  });
}
