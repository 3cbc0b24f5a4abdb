// What a run and its workers share in Redis. A run offers each of its programs on a board, and puts
// the tasks in a BullMQ queue of the offer's name. Workers answer on the board, and only those with
// the same code open that queue. So one with other code never holds up a task.

import { pathToFileURL } from "node:url";
import { Queue } from "bullmq";
import { Redis } from "ioredis";
import { z } from "zod";
import { InputError } from "../../../input_error.ts";
import { ROOT } from "../../project.ts";
import { parseAddress, PASSWORD_VARIABLE } from "./address.ts";
import { programSchema } from "./program.ts";

const PREFIX = "audamir-lab";
export const BOARD = `${PREFIX}:board`;

/** How often each end renews its notices and reads the others. */
export const BEAT_MS = 500;

/** A notice that is not renewed for this long is of a process that has gone. */
const NOTICE_MS = 10_000;

/** A connection that gets no answer for this long is reopened. No command here blocks nearly as long. */
const SILENCE_MS = 30_000;

const offerSchema = z.object({
  kind: z.literal("offer"),
  from: z.string(),
  program: programSchema,
});
const answerSchema = z.object({
  kind: z.literal("answer"),
  from: z.string(),
  threads: z.int().positive(),
  /** For each offer that it has seen: why it refuses, or null if it plays. */
  refusals: z.record(z.string(), z.string().nullable()),
});
const postedSchema = z.object({ at: z.number(), notice: z.union([offerSchema, answerSchema]) });

export type Offer = z.infer<typeof offerSchema>;
export type Notice = Offer | z.infer<typeof answerSchema>;

export const queuedTaskSchema = z.object({
  /** The batch of jobs that waits for the reply. */
  batch: z.uuid(),
  codeHash: z.string(),
  params: z.string(),
  seeds: z.array(z.number()),
  patience: z.number().optional(),
});

export type QueuedTask = z.infer<typeof queuedTaskSchema>;

/** This lab's folder, as a stack trace spells it. */
export const TRACED_ROOT = decodeURIComponent(pathToFileURL(ROOT).pathname);

/** `root` is the worker's `TRACED_ROOT`, for the run to put its own in its place. */
export type TaskResult = { facts: string } | { error: string; isBadInput: boolean; root: string };
export type QueuedReply = { id: string } & TaskResult;

/** The key of a batch's replies: a list that expires. BullMQ's own results would stay after being read. */
export const repliesOf = (batch: string) => `${PREFIX}:replies:${batch}`;

export const THIS_PROCESS = `${Deno.hostname()} (process ${Deno.pid})`;

function parsePosted(json: string) {
  try {
    return postedSchema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

/** The connections to one Redis. While it is away, commands wait for it. */
export class RedisConnection implements Disposable {
  readonly redis: Redis;
  /** Rejects if Redis refuses us, which waiting would not mend. */
  readonly refused: Promise<never>;
  readonly #url: string;
  readonly #connections: Redis[] = [];
  /** Kept here too, so that a Redis which comes back empty ends nobody's work. */
  readonly #seen = new Map<string, z.infer<typeof postedSchema>>();

  constructor(url: string, say: (line: string) => void) {
    this.#url = url;
    const { promise, reject } = Promise.withResolvers<never>();
    this.refused = promise;
    promise.catch(() => {});
    let isAway = false;
    this.redis = this.connect().on("error", (error: Error & { code?: string }) => {
      if (error.name === "ReplyError") return reject(this.explain(error));
      if (!isAway) say(`Waiting for Redis at ${url} (${error.code ?? this.#wordsOf(error)}).`);
      isAway = true;
    }).on("ready", () => {
      if (isAway) say(`Reached Redis at ${url}.`);
      isAway = false;
    });
  }

  /** One more connection, for a command that blocks. */
  connect(): Redis {
    const redis = new Redis({
      ...parseAddress(this.#url),
      maxRetriesPerRequest: null,
      retryStrategy: () => BEAT_MS,
      socketTimeout: SILENCE_MS,
      disconnectTimeout: 0,
    });
    this.#connections.push(redis);
    return redis.on("error", () => {});
  }

  /** For BullMQ. Its check of Redis's version is off, since what it prints would end up in a notebook. */
  get options() {
    return { connection: this.redis, prefix: PREFIX, skipVersionCheck: true };
  }

  openQueue(name: string): Queue<QueuedTask> {
    const defaultJobOptions = { removeOnComplete: true, removeOnFail: true };
    return new Queue<QueuedTask>(name, {
      ...this.options,
      defaultJobOptions,
      skipMetasUpdate: true,
    })
      .on("error", () => {});
  }

  /**
   * Posts these notices, and returns all that are live. Whoever finds a dead offer removes its queue,
   * after `onDead`, so nothing stays behind however a run ends.
   */
  async exchange(
    mine: Map<string, Notice>,
    onDead?: (name: string) => Promise<void>,
  ): Promise<Map<string, Notice>> {
    // Redis gives the time, since the machines' own clocks may disagree.
    const [seconds, micros] = await this.redis.time(), now = +seconds * 1000 + +micros / 1000;
    const posts = [...mine].flatMap((
      [name, notice],
    ) => [name, JSON.stringify({ at: now, notice })]);
    const [, board] = await Promise.all([this.redis.hset(BOARD, posts), this.redis.hgetall(BOARD)]);
    for (const [name, json] of Object.entries(board)) {
      const posted = z.uuid().safeParse(name).success && parsePosted(json);
      if (posted) this.#seen.set(name, posted);
    }
    for (const [name, { at, notice }] of [...this.#seen]) {
      if (Math.abs(now - at) < NOTICE_MS) continue;
      this.#seen.delete(name);
      await onDead?.(name);
      if (notice.kind === "offer") await this.#removeQueue(name);
      await this.redis.hdel(BOARD, name);
    }
    return new Map(this.#seen.entries().map(([name, { notice }]) => [name, notice]));
  }

  /** What Redis refused, as a message. Its own error holds the command, which may be the login. */
  explain(error: Error): Error {
    if (error.name !== "ReplyError") return error;
    const advice = /^(NOAUTH|WRONGPASS)/.test(error.message)
      ? `wants ${
        Deno.env.get(PASSWORD_VARIABLE) ? "another" : "a"
      } password. Put it in ${PASSWORD_VARIABLE}.`
      : `says: ${this.#wordsOf(error)}`;
    return new InputError(`Redis at ${this.#url} ${advice}`);
  }

  [Symbol.dispose](): void {
    for (const redis of this.#connections) redis.disconnect();
  }

  #wordsOf({ message }: Error): string {
    const { password } = parseAddress(this.#url);
    return password ? message.replaceAll(password, "…") : message;
  }

  async #removeQueue(name: string): Promise<void> {
    const queue = this.openQueue(name);
    // It throws if another process has just done the same.
    await queue.obliterate({ force: true }).catch(() => {});
    await queue.close();
  }
}
