// Plays chunks of trials. It knows no game: it imports the trial that a task names.

import { parentPort } from "node:worker_threads";
import { InputError } from "../../input_error.ts";
import type { Trial } from "../../trials/trial.ts";

export interface Task {
  trialUrl: string;
  /** As JSON. */
  params: string;
  seeds: number[];
}

/** The facts for each seed as a JSON array, or what went wrong. */
export type Reply = { facts: string } | { failure: string } | { badInput: string };

function refuseNonFinite(key: string, value: unknown): unknown {
  if (typeof value !== "number" || Number.isFinite(value)) return value;
  throw new RangeError(`The fact "${key}" is ${value}, which JSON cannot hold.`);
}

async function play({ trialUrl, params, seeds }: Task): Promise<Reply> {
  let step = "while it was loading";
  try {
    const trial: Trial<unknown, unknown> = (await import(trialUrl)).default;
    step = "while it was preparing";
    const playSeed = await trial.prepare(JSON.parse(params));
    const facts = seeds.map((seed) => {
      step = `on seed ${seed}`;
      const fact = playSeed(seed);
      const json = JSON.stringify(fact);
      if (json === undefined) throw new TypeError("It returned nothing.");
      // A replacer is slow, and only a null can hide a NaN.
      return json.includes("null") ? JSON.stringify(fact, refuseNonFinite) : json;
    });
    return { facts: `[${facts.join()}]` };
  } catch (error) {
    if (error instanceof InputError) return { badInput: error.message };
    return { failure: `${step}: ${error instanceof Error ? error.stack : error}` };
  }
}

// Tasks are answered in the order in which they came.
let previous = Promise.resolve();
parentPort!.on("message", (task: Task) => {
  previous = previous.then(async () => parentPort!.postMessage(await play(task)));
});
