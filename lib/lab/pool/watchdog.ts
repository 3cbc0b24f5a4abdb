// Stops a game that never ends. A worker in an endless loop cannot send a message, so it records each
// step in shared memory, which the pool polls. The limit is in processor time and not wall-clock time,
// so a busy or sleeping machine does not stop a game that would have ended.

import { createContext, Script } from "node:vm";
import type { Worker } from "node:worker_threads";

const BEATS = 0, STEP = 1;

/** A step is the seed being played, or one of these. */
export const RESTING = -1, LOADING = -2, PREPARING = -3;

const POLL_MS = 500;

/** A blocked thread uses no processor time. It counts as stuck this long after its time limit. */
const WAITING_SECONDS = 5;

/** A resting thread still does about this much work, in seconds, to collect its garbage. */
const IDLE_WORK = 0.05;

const secondsOf = ({ user, system }: NodeJS.CpuUsage) => (user + system) / 1e6;

/** The worker's own timeout is this many times the limit, so that the pool reports the fault first. */
const BACKSTOP_FACTOR = 15;

/** Captured before `sandbox.ts` takes the clock away from this thread. */
const now = performance.now.bind(performance);

let caller: { script: Script; scope: object } | undefined;

/**
 * Deno cannot terminate a thread in an endless loop, but a script's timeout does end the loop. It then
 * throws an error that `isTimeout`.
 */
export function withTimeout<Result>(seconds: number, work: () => Result): Result {
  const { script, scope } = caller ??= { script: new Script("work()"), scope: createContext({}) };
  const timeout = Math.min(2 ** 31 - 1, Math.ceil(1000 * seconds));
  return script.runInContext(Object.assign(scope, { work }), { timeout });
}

export const isTimeout = (error: unknown) => Object(error).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";

/**
 * Plays each seed under a timeout, so that an endless loop does not occupy a core for as long as the
 * process lives. Setting a timeout is slow, so the games that begin within one second share one.
 */
export function mapWithBackstop<Result>(
  seeds: number[],
  patience: number | undefined,
  play: (seed: number) => Result,
): Result[] {
  if (patience === undefined) return seeds.map((seed) => play(seed));
  const results: Result[] = [];
  function playSome(): void {
    const end = now() + 1000;
    do results.push(play(seeds[results.length])); while (
      results.length < seeds.length && now() < end
    );
  }
  const seconds = BACKSTOP_FACTOR * patience + WAITING_SECONDS;
  while (results.length < seeds.length) withTimeout(seconds, playSome);
  return results;
}

/** What one thread is doing. The thread and the pool each hold one, on the same memory. */
export class Heartbeat {
  readonly #cells: Float64Array;

  constructor(readonly memory = new SharedArrayBuffer(2 * Float64Array.BYTES_PER_ELEMENT)) {
    this.#cells = new Float64Array(memory);
  }

  /** Notes that a step begins: a seed, or one of the above. */
  beat(step: number): void {
    this.#cells[STEP] = step;
    this.#cells[BEATS]++;
  }

  /** Such as "on seed 7". */
  get step(): string {
    const step = this.#cells[STEP];
    if (step === PREPARING) return "while it was preparing";
    return step < 0 || this.#cells[BEATS] === 0 ? "while it was loading" : `on seed ${step}`;
  }

  /**
   * Calls `onStuck` if one step outlasts `patience()`, which is in seconds. It keeps no process alive.
   * Returns the function that ends the watch.
   */
  watch(worker: Worker, patience: () => number | undefined, onStuck: (fault: string) => void) {
    let first: { beats: number; work: number } | undefined, lastWork = 0, idlePolls = 0;
    const poll = async () => {
      const beats = this.#cells[BEATS], most = patience();
      if (most === undefined || beats === 0 || this.#cells[STEP] === RESTING) return;
      const work = secondsOf(await worker.cpuUsage());
      if (beats !== this.#cells[BEATS]) return;
      idlePolls = first?.beats === beats && work - lastWork < IDLE_WORK ? idlePolls + 1 : 0;
      if (idlePolls === 0) lastWork = work;
      if (first?.beats !== beats) first = { beats, work };
      if (work - first.work > most) {
        onStuck(`did not end ${this.step}, after ${most} s of work. It may be in an endless loop.`);
      } else if (idlePolls * POLL_MS > 1000 * (most + WAITING_SECONDS)) {
        onStuck(`did not end ${this.step}. It waits in vain, or has run out of memory.`);
      }
    };
    // A thread that has just ended cannot be asked.
    const timer = setInterval(() => poll().catch(() => {}), POLL_MS);
    Deno.unrefTimer(timer);
    return () => clearInterval(timer);
  }
}
