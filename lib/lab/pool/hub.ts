// The notebooks of a run are processes of their own, and all play on the runner's one pool. Each batch
// is a connection to it, with a line for each message. Closing the connection ends the batch.

import { InputError } from "../../input_error.ts";
import { sha256 } from "../sha256.ts";
import { SAVE_INTERVAL_MS } from "./cache.ts";
import { Channel } from "./channel.ts";
import type { TaskPlayer } from "./pool.ts";
import type { Versions } from "./trial_code.ts";
import type { Task } from "./worker.ts";
import { lease, type OnChange, type PoolOptions } from "./lease.ts";

const HOST = "127.0.0.1";

/** A played chunk is kept this long for other notebooks. By then, the first has saved it in the cache. */
const SHARED_MS = 5 * SAVE_INTERVAL_MS;

/** How one notebook reaches the hub. Without a key, other users of the machine could run code in it. */
export interface HubAccess {
  port: number;
  key: string;
  threads: number;
}

/** A notebook sends its key, then the versions of its code, then tasks, and last that it has finished. */
type Request = { versions: Versions } | { id: number; task: Task } | { isFinished: true };

/** After `id`, the next line holds that task's facts. */
type Response =
  | { id: number }
  | { threads: number; notice?: string }
  | { error: string; isBadInput: boolean };

function send(channel: Channel, message: Request | Response, ...more: string[]): void {
  channel.send(JSON.stringify(message), ...more);
}

/** A notebook that may connect. */
interface Client {
  priority: number;
  /** Its tasks that are waiting or being played. */
  tasks: number;
}

/** The server, in the runner's process. */
export class Hub implements Disposable {
  readonly #poolOptions: PoolOptions;
  readonly #listener = Deno.listen({ hostname: HOST, port: 0 });
  readonly #clients = new Map<string, Client>();
  readonly #channels = new Set<Channel>();
  /** Chunks that are not in the cache yet, but that some batch has asked for. */
  readonly #shared = new Map<string, { player: TaskPlayer; facts: Promise<string> }>();
  #countedTo = 0;
  /** The time in which there was work for two cores or more: a task, or a notebook that waits for none. */
  parallelMs = 0;

  constructor(poolOptions: PoolOptions) {
    this.#poolOptions = poolOptions;
    this.#accept();
  }

  /** Lets one notebook in, until the access is disposed of. Games of a higher priority go first. */
  admit(priority: number): HubAccess & Disposable {
    const { threads, queue } = this.#poolOptions,
      key = crypto.randomUUID(),
      { port } = this.#listener.addr;
    this.#count(() => this.#clients.set(key, { priority, tasks: 0 }));
    const leave = () => this.#count(() => this.#clients.delete(key));
    return { port, key, threads: queue ? 1 : threads, [Symbol.dispose]: leave };
  }

  [Symbol.dispose](): void {
    this.#listener.close();
    for (const channel of this.#channels) channel[Symbol.dispose]();
  }

  /** Adds the time since the last change to `parallelMs` if it counts, and then makes this change. */
  #count(change: () => void): void {
    const work = this.#clients.values().reduce((sum, { tasks }) => sum + Math.max(1, tasks), 0);
    const now = performance.now();
    if (work > 1) this.parallelMs += now - this.#countedTo;
    this.#countedTo = now;
    change();
  }

  async #accept(): Promise<void> {
    for await (const connection of this.#listener) {
      const channel = new Channel(Promise.resolve(connection));
      this.#channels.add(channel);
      // The notebook sees its connection close, and reports that.
      this.#serve(channel).catch(() => {}).finally(() => {
        this.#channels.delete(channel);
        channel[Symbol.dispose]();
      });
    }
  }

  async #serve(channel: Channel): Promise<void> {
    const { lines } = channel, client = this.#clients.get((await lines.next()).value);
    if (!client) throw new Error("The key is unknown.");
    const { versions } = JSON.parse((await lines.next()).value);
    const tell = (notice?: string) => send(channel, { threads: player.threads, notice });
    using player = await lease(this.#poolOptions, versions, tell, client.priority);
    for await (const line of lines) {
      const request: Request = JSON.parse(line);
      if (!("task" in request)) return player.finish();
      this.#count(() => client.tasks++);
      this.#playOnce(player, request.task, versions).then(
        (facts) => send(channel, { id: request.id }, facts),
        (error) => send(channel, { error: error.message, isBadInput: error instanceof InputError }),
      ).finally(() => this.#count(() => client.tasks--));
    }
  }

  /** Notebooks that run side by side often want the same games, which are then played only once. */
  #playOnce(player: TaskPlayer, task: Task, versions: Versions): Promise<string> {
    const { modules, ...work } = task, code = modules.map((url) => versions[url]);
    const key = sha256(code.join() + JSON.stringify(work), 64);
    const other = this.#shared.get(key);
    // One batch asks for the same games twice only to check that they repeat, so those are played again.
    if (other && other.player !== player) return other.facts.catch(() => player.play(task));
    const facts = player.play(task), forget = () => this.#shared.delete(key);
    this.#shared.set(key, { player, facts });
    facts.then(() => Deno.unrefTimer(setTimeout(forget, SHARED_MS)), forget);
    return facts;
  }
}

/** The client, in a notebook's kernel, for one batch. It connects when there is a task to play. */
export class HubPlayer implements TaskPlayer {
  threads: number;
  readonly #access: HubAccess;
  readonly #versions: Versions;
  readonly #onChange: OnChange;
  readonly #pending = new Map<number, PromiseWithResolvers<string>>();
  #channel: Channel | undefined;
  #failure: Error | undefined;
  #count = 0;

  constructor(access: HubAccess, versions: Versions, onChange: OnChange) {
    this.threads = access.threads;
    this.#access = access;
    this.#versions = versions;
    this.#onChange = onChange;
  }

  play(task: Task): Promise<string> {
    if (this.#failure) return Promise.reject(this.#failure);
    const id = this.#count++;
    send(this.#channel ??= this.#connect(), { id, task });
    return this.#pending.getOrInsert(id, Promise.withResolvers()).promise;
  }

  fail(failure: Error): void {
    this.#failure ??= failure;
    for (const { reject } of this.#pending.values()) reject(this.#failure);
    this.#pending.clear();
    this.#channel?.end();
  }

  finish(): void {
    if (this.#channel) send(this.#channel, { isFinished: true });
  }

  [Symbol.dispose](): void {
    this.fail(new Error("The pool was closed."));
  }

  #connect(): Channel {
    const channel = new Channel(Deno.connect({ hostname: HOST, port: this.#access.port }));
    channel.send(this.#access.key);
    send(channel, { versions: this.#versions });
    this.#receive(channel.lines).catch((error) => this.fail(error));
    return channel;
  }

  async #receive(lines: AsyncGenerator<string>): Promise<never> {
    for await (const line of lines) {
      const response: Response = JSON.parse(line);
      if ("error" in response) {
        throw response.isBadInput ? new InputError(response.error) : new Error(response.error);
      } else if ("id" in response) {
        const { value: facts, done } = await lines.next();
        if (done) break;
        this.#pending.get(response.id)?.resolve(facts);
        this.#pending.delete(response.id);
      } else if (!this.#failure) {
        this.threads = response.threads;
        this.#onChange(response.notice);
      }
    }
    throw new Error("The run has closed its pool.");
  }
}
