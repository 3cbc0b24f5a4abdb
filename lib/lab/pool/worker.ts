// Plays chunks of trials. It knows no game: it imports the trial that a task names.

import { parentPort, workerData } from "node:worker_threads";
import { fileURLToPath } from "node:url";
import { type HandedText, isText, type Trial } from "../../game/trial.ts";
import { InputError } from "../../input_error.ts";
import { readTextFile } from "../disk.ts";
import { describeThrown, pathOfUrl, placesIn, userModulesOf } from "./faults.ts";
import { LOADING_SEED, seedRandom } from "./chance.ts";
import loadingTrial from "./loading_trial.ts";
import { Heartbeat, LOADING, mapWithBackstop, PREPARING, RESTING } from "./watchdog.ts";
import { findNonJson, JSON_ADVICE } from "./json.ts";
import { Refusal, restrictGlobals, restrictImports, sandbox } from "./sandbox.ts";

export interface Task {
  trialUrl: string;
  /** The URLs of all the code that the cache key covers. */
  modules: string[];
  /** The job's modules: URLs by name. */
  handed: Record<string, string>;
  /** As JSON. */
  params: string;
  seeds: number[];
  patience?: number;
}

/** What a trial threw, and when. */
export interface Failure {
  step: string;
  cause: string;
  stack?: string;
}

/** The facts for each seed as a JSON array, or what went wrong. */
export type Reply =
  | { facts: string }
  | { failure: Failure }
  | { refusal: string }
  | { badInput: string };

function toJson(facts: unknown): string {
  if (facts instanceof Promise) {
    facts.catch(() => {});
    throw new Refusal(
      "returns a promise for a seed. Await in prepare, and return a plain function.",
    );
  }
  const lost = findNonJson(facts, "facts");
  if (lost) throw new Refusal(`returns what JSON cannot hold: ${lost}. ${JSON_ADVICE}.`);
  return JSON.stringify(facts);
}

const heartbeat = new Heartbeat(workerData);

const texts = new Map<string, HandedText>();

async function load(url: string): Promise<unknown> {
  if (!isText(url)) return (await import(url)).default;
  return texts.getOrInsertComputed(url, () => ({
    url,
    text: readTextFile(fileURLToPath(url), pathOfUrl(url)),
  }));
}

async function play(task: Task): Promise<Reply> {
  const { trialUrl, modules, handed, params, seeds, patience } = task;
  sandbox.modules = modules;
  sandbox.isPayRule = trialUrl === loadingTrial.url && "payRule" in handed;
  try {
    const trial: Trial<unknown, unknown> = (await import(trialUrl)).default;
    // The designer's games and bots may take their chance from `Math.random`, as in a browser.
    sandbox.seedsRandom = !sandbox.isPayRule && userModulesOf(task).length > 0;
    heartbeat.beat(LOADING);
    const loaded: Record<string, unknown> = {};
    for (const [name, url] of Object.entries(handed)) {
      seedRandom(LOADING_SEED);
      loaded[name] = await load(url);
    }
    heartbeat.beat(PREPARING);
    const playSeed = await trial.prepare(JSON.parse(params), loaded);
    sandbox.isPlaying = true;
    const facts = mapWithBackstop(seeds, patience, (seed) => {
      heartbeat.beat(seed);
      seedRandom(seed);
      const played = playSeed(seed);
      // A trial may have caught the refusal and carried on, with results that its author did not intend.
      if (sandbox.refusal) throw sandbox.refusal;
      return toJson(played);
    });
    return { facts: `[${facts.join()}]` };
  } catch (thrown) {
    const error = sandbox.refusal ?? thrown;
    if (error instanceof Refusal) {
      return { refusal: `${error.message} That was ${heartbeat.step}.${placesIn(error.stack)}` };
    }
    if (error instanceof InputError) return { badInput: error.message };
    const { stack } = Object(error);
    return { failure: { step: heartbeat.step, cause: describeThrown(error), stack } };
  } finally {
    heartbeat.beat(RESTING);
    sandbox.seedsRandom = false;
    sandbox.isPlaying = false;
    sandbox.refusal = undefined;
  }
}

restrictGlobals();
restrictImports((url) => sandbox.modules.includes(url));

// Tasks are answered in the order in which they came.
let previous = Promise.resolve();
parentPort!.on("message", (task: Task) => {
  previous = previous.then(async () => parentPort!.postMessage(await play(task)));
});
