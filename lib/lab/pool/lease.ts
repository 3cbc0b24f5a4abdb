import { leaseThreads, type TaskPlayer } from "./pool.ts";
import type { Versions } from "./trial_code.ts";

/** Who plays the games. It changes no result. */
export interface PoolOptions {
  threads: number;
  /** The URL of a Redis server, without its password. Its workers play in place of the threads. */
  queue?: string;
}

/** Hears that a player's number of threads may have changed, or a line to show. */
export type OnChange = (notice?: string) => void;

/** A player for one batch of trials with this code. */
export async function lease(
  { threads, queue }: PoolOptions,
  versions: Versions,
  onChange: OnChange,
  urgency?: number,
): Promise<TaskPlayer> {
  // Loaded on demand, so that threads do not wait for BullMQ.
  return queue
    ? new (await import("./queue/queue_pool.ts")).QueuePool(queue, onChange)
    : leaseThreads(threads, versions, urgency);
}
