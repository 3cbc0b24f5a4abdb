// The run's end of the queue. It alone knows which tasks are done: it sends again whatever Redis has
// lost, and takes only the first reply to each.

import { setTimeout as pause } from "node:timers/promises";
import type { Queue } from "bullmq";
import { InputError } from "../../../input_error.ts";
import { sortedJson } from "../../../report/serialise.ts";
import type { TaskPlayer } from "../pool.ts";
import type { Task } from "../worker.ts";
import type { OnChange } from "../lease.ts";
import { workerAdvice } from "./address.ts";
import {
  BEAT_MS,
  type Notice,
  type Offer,
  type QueuedReply,
  type QueuedTask,
  RedisConnection,
  repliesOf,
  THIS_PROCESS,
  TRACED_ROOT,
} from "./redis.ts";
import { describeProgram, findUnplayable, hashOfProgram, nameOfProgram } from "./program.ts";

/** A worker needs a moment to see an offer and to compare its code. */
const BEATS_OF_PATIENCE = 4;

const REPLIES_AT_ONCE = 64;

/** An offer keeps its name from batch to batch, so the workers of a search stay on its queue. */
const namesByHash = new Map<string, string>();
const refusalsTold = new Set<string>();

/** One program's offer, and its queue. */
interface OfferQueue {
  name: string;
  offer: Offer;
  codeHash: string;
  /** Ready once the offer is posted, since only then would anyone clear the queue away. */
  queue: Promise<Queue<QueuedTask>>;
  beatsUnserved: number;
}

type PendingTask =
  & { offered: OfferQueue; data: QueuedTask; isSent: boolean }
  & PromiseWithResolvers<string>;

/** Plays one batch of jobs on the workers of a queue. It connects when there is a task to play. */
export class QueuePool implements TaskPlayer {
  threads = 1;
  readonly #url: string;
  readonly #onChange: OnChange;
  readonly #batch = crypto.randomUUID();
  readonly #offers = new Map<string, OfferQueue>();
  readonly #pending = new Map<string, PendingTask>();
  /** Its reason is the first failure. */
  readonly #end = new AbortController();
  #connection: RedisConnection | undefined;
  #count = 0;

  constructor(url: string, onChange: OnChange) {
    this.#url = url;
    this.#onChange = onChange;
  }

  async play(task: Task): Promise<string> {
    this.#end.signal.throwIfAborted();
    const key = sortedJson([task.trialUrl, task.handed]);
    const offered = this.#offers.get(key) ?? this.#openOffer(key, task);
    const { params, seeds, patience } = task, id = `${this.#batch}-${this.#count++}`;
    const data = { batch: this.#batch, codeHash: offered.codeHash, params, seeds, patience };
    const entry = { offered, data, isSent: false, ...Promise.withResolvers<string>() };
    this.#pending.set(id, entry);
    this.#watch(this.#send(id, entry));
    return await entry.promise;
  }

  fail(failure: Error): void {
    this.#end.abort(failure);
    for (const { reject } of this.#pending.values()) reject(this.#end.signal.reason);
    this.#pending.clear();
    this.#connection?.[Symbol.dispose]();
  }

  finish(): void {}

  [Symbol.dispose](): void {
    this.fail(new Error("The pool was closed."));
  }

  #watch(work: Promise<unknown>): void {
    work.catch((error) => this.fail(this.#connection!.explain(error)));
  }

  #tell(notice?: string): void {
    if (this.#pending.size > 0) this.#onChange(notice);
  }

  #openOffer(key: string, task: Task): OfferQueue {
    const program = describeProgram(task), codeHash = hashOfProgram(program);
    const unplayable = findUnplayable(program);
    if (unplayable) throw new InputError(`No worker can play this: ${unplayable}.`);
    const connection = this.#connection ??= this.#connect();
    const name = namesByHash.getOrInsert(codeHash, crypto.randomUUID());
    const offer: Offer = { kind: "offer", from: THIS_PROCESS, program };
    const queue = connection.exchange(new Map([[name, offer]])).then((notices) => {
      this.#countThreads(notices);
      return connection.openQueue(name);
    });
    return this.#offers.getOrInsert(key, { name, offer, codeHash, queue, beatsUnserved: 0 });
  }

  #connect(): RedisConnection {
    const connection = new RedisConnection(this.#url, (notice) => this.#tell(notice));
    this.#watch(
      Promise.all([connection.refused, this.#receive(connection), this.#beat(connection)]),
    );
    return connection;
  }

  async #send(id: string, entry: PendingTask): Promise<void> {
    // BullMQ ignores a job whose id it already holds.
    await (await entry.offered.queue).add("task", entry.data, { jobId: id });
    entry.isSent = true;
  }

  async #receive(connection: RedisConnection): Promise<void> {
    const redis = connection.connect(), key = repliesOf(this.#batch);
    while (!this.#end.signal.aborted) {
      const first = await redis.blpop(key, 1);
      if (!first) continue;
      this.#settle(JSON.parse(first[1]));
      for (const json of await redis.lpop(key, REPLIES_AT_ONCE) ?? []) {
        this.#settle(JSON.parse(json));
      }
    }
  }

  #settle(reply: QueuedReply): void {
    if ("error" in reply) {
      const message = reply.error.replaceAll(reply.root, () => TRACED_ROOT);
      return this.fail(reply.isBadInput ? new InputError(message) : new Error(message));
    }
    this.#pending.get(reply.id)?.resolve(reply.facts);
    this.#pending.delete(reply.id);
  }

  async #beat(connection: RedisConnection): Promise<never> {
    while (true) {
      await pause(BEAT_MS, undefined, { signal: this.#end.signal });
      const offers = [...this.#offers.values()];
      const notices = await connection.exchange(
        new Map(offers.map(({ name, offer }) => [name, offer])),
      );
      this.#countThreads(notices);
      for (const offered of offers) {
        this.#report(offered, notices);
        await this.#resendLost(connection, offered);
      }
    }
  }

  #countThreads(notices: Map<string, Notice>): void {
    const names = [...this.#offers.values()].map(({ name }) => name);
    const threads = answersIn(notices)
      .filter(({ refusals }) => names.some((name) => refusals[name] === null))
      .reduce((sum, { threads }) => sum + threads, 0);
    this.threads = Math.max(1, threads);
    this.#tell();
  }

  #report(offered: OfferQueue, notices: Map<string, Notice>): void {
    const answers = answersIn(notices), trial = nameOfProgram(offered.offer.program);
    for (const { from, refusals: { [offered.name]: refusal } } of answers) {
      const notice = `The worker on ${from} refuses ${trial}: ${refusal}.`;
      if (!refusal || refusalsTold.has(notice)) continue;
      refusalsTold.add(notice);
      this.#tell(notice);
    }
    const worker = answers.find(({ refusals }) => refusals[offered.name] === null);
    if (worker && offered.beatsUnserved >= BEATS_OF_PATIENCE) {
      this.#tell(`The worker on ${worker.from} plays ${trial}.`);
    }
    offered.beatsUnserved = worker ? 0 : offered.beatsUnserved + 1;
    if (offered.beatsUnserved !== BEATS_OF_PATIENCE) return;
    this.#tell(`Waiting for a worker to play ${trial}. ${workerAdvice(this.#url)}`);
  }

  /** A worker replies before it lets go of a task, so one that is neither held nor answered is lost. */
  async #resendLost(connection: RedisConnection, offered: OfferQueue): Promise<void> {
    const queue = await offered.queue;
    // Removing a queue starts with a pause, and may have been cut short while we seemed gone.
    if (await queue.isPaused()) await queue.resume();
    const sent = [...this.#pending].filter(([, entry]) =>
      entry.offered === offered && entry.isSent
    );
    const held = new Set(await queue.getRanges(["wait", "active"], 0, -1));
    if (await connection.redis.exists(repliesOf(this.#batch))) return;
    const lost = sent.filter(([id]) => !held.has(id) && this.#pending.has(id));
    await Promise.all(lost.map(([id, entry]) => this.#send(id, entry)));
  }
}

const answersIn = (notices: Map<string, Notice>) =>
  [...notices.values()].filter((notice) => notice.kind === "answer");
