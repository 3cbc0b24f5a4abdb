// A new worker takes about a second to compile the engine to full speed, and a search plays hundreds
// of short batches. So a process keeps its workers, and all its batches share them.

import { Worker } from "node:worker_threads";
import { InputError } from "../../input_error.ts";
import { errorFromFailure, userError } from "./faults.ts";
import { Heartbeat } from "./watchdog.ts";
import { EDITED_MEANWHILE, type Versions } from "./trial_code.ts";
import type { Reply, Task } from "./worker.ts";

/** What plays the tasks of one batch: this machine's threads, or a queue's workers. */
export interface TaskPlayer extends Disposable {
  /** How many tasks it can play at once, for now. */
  readonly threads: number;
  /** The task's facts, as JSON. The first failure rejects every task that is not yet done. */
  play(task: Task): Promise<string>;
  /** Stops playing, and rejects every task that is not yet done. */
  fail(failure: Error): void;
  /** Says that all went well. Disposing of it without that counts as a failure. */
  finish(): void;
}

/**
 * With a second task waiting, a worker never idles while its reply is on the way. Behind a task that
 * takes longer than this, the second would only keep other workers or batches waiting.
 */
const QUICK_MS = 50;

/**
 * Caps V8's heap for new objects, which would otherwise grow throughout a long job. The lab's own games
 * allocate almost nothing. The designer's code, whose jobs have a `patience`, may allocate a lot and
 * runs a tenth slower with a small heap, so it gets a larger one.
 */
const limitsFor = ({ patience }: Task) => ({ maxYoungGenerationSizeMb: patience ? 96 : 12 });

type PendingTask = { task: Task; batch: Batch } & PromiseWithResolvers<string>;

interface Batch {
  versions: Versions;
  priority: number;
  waiting: PendingTask[];
  /** The time that workers have spent on it. */
  spentMs: number;
  isQuick: boolean;
  failure?: Error;
}

interface Thread {
  worker: Worker;
  /** All of one batch. */
  pending: PendingTask[];
  busySince: number;
}

/** Threads that play tasks. They start when there is work, and when idle keep no process alive. */
class Pool {
  readonly #size: number;
  readonly #batches = new Set<Batch>();
  #threads: Thread[] = [];
  /** The code that the workers may have loaded. */
  #loaded: Versions = {};

  constructor(size: number) {
    this.#size = size;
  }

  lease(versions: Versions, priority: number): TaskPlayer {
    const differs = (other: Versions) =>
      Object.entries(versions).some(([url, version]) => (other[url] ?? version) !== version);
    if (differs(this.#loaded)) {
      const outdated = [...this.#batches].filter((batch) => differs(batch.versions));
      this.#restart(outdated, new Error(EDITED_MEANWHILE));
    }
    const batch: Batch = { versions, priority, waiting: [], spentMs: 0, isQuick: false };
    this.#batches.add(batch);
    Object.assign(this.#loaded, versions);
    const fail = (failure: Error) => {
      if (this.#batches.has(batch)) this.#restart([batch], failure);
    };
    return {
      threads: this.#size,
      play: (task) => {
        if (batch.failure) return Promise.reject(batch.failure);
        const entry = { task, batch, ...Promise.withResolvers<string>() };
        batch.waiting.push(entry);
        this.#handOut();
        return entry.promise;
      },
      fail,
      finish: () => void this.#batches.delete(batch),
      [Symbol.dispose]: () => fail(new Error("The pool was closed.")),
    };
  }

  /** A failure may leave any worker stuck, or with modules in a bad state. The other batches get new ones. */
  #restart(failed: Batch[], failure: Error): void {
    for (const { worker, pending } of this.#threads.splice(0)) {
      worker.terminate();
      pending[0]?.batch.waiting.unshift(...pending);
      pending.length = 0;
    }
    for (const batch of failed) {
      batch.failure = failure;
      this.#batches.delete(batch);
      for (const { reject } of batch.waiting.splice(0)) reject(failure);
    }
    this.#loaded = Object.assign({}, ...[...this.#batches].map(({ versions }) => versions));
    this.#handOut();
  }

  /**
   * Gives waiting tasks to threads, by their batch's priority. Among equals, the batch that has had the
   * least time goes first, so that the many short batches of a search do not wait behind a long one.
   */
  #handOut(): void {
    const batches = [...this.#batches].sort((a, b) =>
      b.priority - a.priority || a.spentMs - b.spentMs
    );
    for (const batch of batches) {
      while (batch.waiting.length > 0) {
        const thread = this.#threadFor(batch);
        if (!thread) return;
        const entry = batch.waiting.shift()!;
        if (thread.pending.push(entry) === 1) thread.busySince = performance.now();
        thread.worker.ref();
        thread.worker.postMessage(entry.task);
      }
    }
  }

  #threadFor(batch: Batch): Thread | undefined {
    const idle = this.#threads.find(({ pending }) => pending.length === 0);
    if (idle) return idle;
    if (this.#threads.length < this.#size) return this.#startThread(batch.waiting[0].task);
    if (!batch.isQuick) return undefined;
    return this.#threads.find(({ pending }) => pending.length === 1 && pending[0].batch === batch);
  }

  #startThread(first: Task): Thread {
    const heartbeat = new Heartbeat(), pending: PendingTask[] = [];
    const options = { resourceLimits: limitsFor(first), workerData: heartbeat.memory };
    const worker = new Worker(new URL("./worker.ts", import.meta.url), options);
    const thread = { worker, pending, busySince: 0 };
    this.#threads.push(thread);

    const failWith = (explain: (task: Task) => Error, fault = "failed.") => {
      if (!this.#threads.includes(thread)) return;
      if (pending[0]) this.#restart([pending[0].batch], explain(pending[0].task));
      else this.#restart([...this.#batches], new Error(`A worker ${fault}`));
    };
    const failFor = (fault: string) => failWith((task) => userError(task, fault), fault);
    const endWatch = heartbeat.watch(worker, () => pending[0]?.task.patience, failFor);
    worker.on("message", (data: Reply) => {
      if (pending.length === 0) return;
      if ("badInput" in data) return failWith(() => new InputError(data.badInput));
      if ("refusal" in data) return failFor(data.refusal);
      if ("failure" in data) return failWith((task) => errorFromFailure(task, data.failure));
      const { batch, resolve } = pending.shift()!, tookMs = performance.now() - thread.busySince;
      thread.busySince += tookMs;
      batch.spentMs += tookMs;
      batch.isQuick = tookMs < QUICK_MS;
      resolve(data.facts);
      this.#handOut();
      if (pending.length === 0) worker.unref();
    });
    worker.on("error", ({ message: cause }: Error) => {
      failWith(
        (task) => errorFromFailure(task, { step: heartbeat.step, cause }),
        `failed: ${cause}`,
      );
    });
    worker.on("exit", () => {
      endWatch();
      failFor(`ended its thread ${heartbeat.step}, as exit does. Throw an error instead.`);
    });
    return thread;
  }
}

const poolsBySize = new Map<number, Pool>();

/** This process's threads, for a batch of trials with this code. A higher priority plays first. */
export function leaseThreads(threads: number, versions: Versions, priority = 0): TaskPlayer {
  return poolsBySize.getOrInsertComputed(threads, () => new Pool(threads)).lease(
    versions,
    priority,
  );
}
