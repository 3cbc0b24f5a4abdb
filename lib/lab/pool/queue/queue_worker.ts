// The worker's end of the queue: it plays other machines' tasks on its own threads, with its own code.

import { setTimeout as pause } from "node:timers/promises";
import { type Job, Worker } from "bullmq";
import { InputError } from "../../../input_error.ts";
import { formatNumber } from "../../../report/format.ts";
import { leaseThreads, type TaskPlayer } from "../pool.ts";
import {
  BEAT_MS,
  type Notice,
  type Offer,
  type QueuedReply,
  type QueuedTask,
  queuedTaskSchema,
  RedisConnection,
  repliesOf,
  type TaskResult,
  THIS_PROCESS,
  TRACED_ROOT,
} from "./redis.ts";
import { findProgram, hashOfProgram, nameOfProgram, type ProgramLookup } from "./program.ts";

/**
 * Games run on other threads than the one that renews the locks, so these can be short: the tasks of a
 * worker that died go to the others within six seconds. One that is played twice does no harm.
 */
const RECOVERY = {
  lockDuration: 5000,
  stalledInterval: 500,
  maxStalledCount: Number.MAX_SAFE_INTEGER,
  drainDelay: 1,
  runRetryDelay: BEAT_MS,
};

/** Tasks in hand for each thread. The spare ones bridge the trip to Redis; more would idle other machines. */
const TASKS_PER_THREAD = 1.25;

/** Replies that no run collects are dropped after this long. */
const REPLY_MS = 10_000;

/** A refused offer is looked at again this often, since the lab's files may change, as by `git pull`. */
const SECOND_LOOK_MS = 3000;

type Accepted = Exclude<ProgramLookup, { refusal: string }>;

/** The work on one offer whose code this lab has. */
class OfferWorker {
  readonly #connection: RedisConnection;
  readonly #threads: number;
  readonly #accepted: Accepted;
  readonly #codeHash: string;
  readonly #worker: Worker;
  /**
   * Each batch leases the threads for itself, since a failure ends a lease. A failed lease is kept, so that
   * the rest of its batch fails at once.
   */
  readonly #leases = new Map<string, { lease: TaskPlayer; inHand: number }>();
  #isOver = false;
  played = 0;

  constructor(
    connection: RedisConnection,
    name: string,
    offer: Offer,
    accepted: Accepted,
    threads: number,
  ) {
    this.#connection = connection;
    this.#threads = threads;
    this.#accepted = accepted;
    this.#codeHash = hashOfProgram(offer.program);
    const concurrency = Math.ceil(threads * TASKS_PER_THREAD);
    this.#worker = new Worker(name, (job) => this.#answer(job), {
      ...connection.options,
      ...RECOVERY,
      concurrency,
    })
      // These are lost connections and locks. The run sends again what they cost.
      .on("error", () => {});
  }

  get isCurrent(): boolean {
    return this.#accepted.code.isUnchanged();
  }

  async end(): Promise<void> {
    this.#isOver = true;
    await this.#worker.close(true);
    for (const { lease } of this.#leases.values()) lease[Symbol.dispose]();
  }

  async #answer({ id, data }: Job): Promise<void> {
    const task = queuedTaskSchema.parse(data);
    if (task.codeHash !== this.#codeHash || this.#isOver) return;
    const reply: QueuedReply = { id: id!, ...await this.#play(task) };
    // A thread may have loaded the edited code. Without a reply, the run sends the task again.
    if (this.#isOver || !this.isCurrent) return;
    const key = repliesOf(task.batch);
    await this.#connection.redis.multi().rpush(key, JSON.stringify(reply)).pexpire(key, REPLY_MS)
      .exec();
  }

  async #play({ batch, params, seeds, patience }: QueuedTask): Promise<TaskResult> {
    const { local, code } = this.#accepted;
    const held = this.#leases.getOrInsertComputed(batch, () => ({
      lease: leaseThreads(this.#threads, code.versions),
      inHand: 0,
    }));
    held.inHand++;
    try {
      const facts = await held.lease.play({ ...local, params, seeds, patience });
      this.played += seeds.length;
      if (--held.inHand === 0) {
        this.#leases.delete(batch);
        held.lease.finish();
      }
      return { facts };
    } catch (error) {
      const isBadInput = error instanceof InputError;
      return { error: (error as Error).message, isBadInput, root: TRACED_ROOT };
    }
  }
}

/** Plays for every run on the queue at this URL that has the same code, until the process is stopped. */
export async function serveQueue(
  url: string,
  threads: number,
  say: (line: string) => void,
): Promise<never> {
  using connection = new RedisConnection(url, say);
  const id = crypto.randomUUID();
  const known = new Map<
    string,
    { title: string; consumer?: OfferWorker; refusal: string | null; lookAt?: number }
  >();

  async function drop(name: string): Promise<void> {
    const { title, consumer } = known.get(name) ?? {};
    known.delete(name);
    await consumer?.end();
    if (consumer) say(`Played ${formatNumber(consumer.played)} trials of ${title}.`);
  }

  async function consider(name: string, offer: Offer): Promise<void> {
    const before = known.get(name);
    if (before?.consumer?.isCurrent || performance.now() < (before?.lookAt ?? 0)) return;
    await drop(name);
    const lookup = await findProgram(offer.program);
    const title = `${nameOfProgram(offer.program)} for ${offer.from}`;
    if ("refusal" in lookup) {
      const { refusal } = lookup;
      if (refusal !== before?.refusal) say(`This worker refuses ${title}: ${refusal}.`);
      known.set(name, { title, refusal, lookAt: performance.now() + SECOND_LOOK_MS });
    } else {
      say(`Playing ${title}.`);
      known.set(name, {
        title,
        refusal: null,
        consumer: new OfferWorker(connection, name, offer, lookup, threads),
      });
    }
  }

  async function beat(): Promise<never> {
    for (let isFirst = true;; isFirst = false) {
      const refusals = Object.fromEntries(
        known.entries().map(([name, { refusal }]) => [name, refusal]),
      );
      const answer: Notice = { kind: "answer", from: THIS_PROCESS, threads, refusals };
      const notices = await connection.exchange(new Map([[id, answer]]), drop);
      if (isFirst) say(`Ready for tasks from ${url}. Threads: ${threads}. Stop with Ctrl-C.`);
      for (const [name, notice] of notices) {
        if (notice.kind === "offer") await consider(name, notice);
      }
      await pause(BEAT_MS);
    }
  }

  return await Promise.race([connection.refused, beat()]).catch((error) => {
    throw connection.explain(error);
  });
}
