import { leaseThreads, type TaskPlayer } from "./pool.ts";
import type { Versions } from "./trial_code.ts";

/** Where games are played. It changes no result. */
export interface PoolOptions {
  threads: number;
  /** The URL of a Redis server, without its password. Its workers play in place of the threads. */
  queue?: string;
}

/** Called when a player's number of threads may have changed, and with any line to show the user. */
export type OnChange = (notice?: string) => void;

/** A player for one batch of trials with this code. */
export async function lease(
  { threads, queue }: PoolOptions,
  versions: Versions,
  onChange: OnChange,
  priority?: number,
): Promise<TaskPlayer> {
  // Loaded on demand, so that threads do not wait for BullMQ.
  return queue
    ? new (await import("./queue/queue_pool.ts")).QueuePool(queue, onChange)
    : leaseThreads(threads, versions, priority);
}
