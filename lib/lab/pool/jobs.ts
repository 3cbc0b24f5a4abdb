import { seedSet } from "../../random/seeds.ts";
import { sortedJson } from "../../text/serialise.ts";
import type { Job } from "../../trials/trial.ts";
import { TrialCache } from "./cache.ts";
import { leasePool } from "./lease.ts";
import type { Task } from "./worker.ts";

/** Counts of seeds. Those that are done include those that came from the cache. */
export interface Progress {
  done: number;
  cached: number;
  total: number;
}

export interface PlayOptions {
  rootSeed: number;
  threads: number;
  /** Where played chunks are kept. Those written before the time `notBefore` do not count. */
  cache?: { folder: string; notBefore?: number };
  onProgress?(progress: Progress): void | Promise<void>;
}

/** Some of the facts of the job at this index. */
export interface Chunk<Facts> {
  job: number;
  facts: Facts[];
}

/** Chunks under way for each thread. It bounds memory, and lets quick chunks pass a slow one. */
const CHUNKS_AHEAD = 16;

function* tasksOf(jobs: Job<unknown, unknown>[], rootSeed: number): Generator<[number, Task]> {
  for (const [index, { trial, params, seeds, count }] of jobs.entries()) {
    const seedAt = seedSet(rootSeed, seeds);
    const shared = { trialUrl: trial.url, params: sortedJson(params ?? null) };
    for (let start = 0; start < count; start += trial.chunkSize) {
      const length = Math.min(trial.chunkSize, count - start);
      yield [index, { ...shared, seeds: Array.from({ length }, (_, i) => seedAt(start + i)) }];
    }
  }
}

function assertCount(name: string, count: number): void {
  if (Number.isInteger(count) && count > 0) return;
  throw new RangeError(`${name} must be a whole number from 1, not ${count}.`);
}

/** Plays jobs on a pool, and yields their facts in order whatever the number of threads. */
export async function* playJobs<Params, Facts>(
  jobs: Job<Params, Facts>[],
  { rootSeed, threads, cache, onProgress }: PlayOptions,
): AsyncGenerator<Chunk<Facts>> {
  const caches = new Map<string, TrialCache>();
  for (const { trial: { url, chunkSize }, count } of jobs) {
    assertCount("A job's count", count);
    assertCount("A trial's chunkSize", chunkSize);
    if (cache && !caches.has(url)) caches.set(url, await TrialCache.open(cache.folder, url));
  }
  const progress = { done: 0, cached: 0, total: jobs.reduce((sum, job) => sum + job.count, 0) };
  const codes = cache && new Map([...caches].map(([url, { code }]) => [url, code]));
  using lease = leasePool(threads, codes);

  async function obtain(job: number, task: Task): Promise<Chunk<Facts>> {
    const store = caches.get(task.trialUrl);
    let facts = store?.read(task, cache?.notBefore ?? 0);
    if (facts === undefined) {
      facts = await lease.pool.play(task);
      store?.write(task, facts);
    } else progress.cached += task.seeds.length;
    progress.done += task.seeds.length;
    return { job, facts: JSON.parse(facts) };
  }

  const underWay: Promise<Chunk<Facts>>[] = [];
  async function oldest(): Promise<Chunk<Facts>> {
    const chunk = await underWay.shift()!;
    await onProgress?.({ ...progress });
    return chunk;
  }

  for (const [job, task] of tasksOf(jobs, rootSeed)) {
    const chunk = obtain(job, task);
    // A failure is thrown when its chunk's turn comes, and is no unhandled rejection before.
    chunk.catch(() => {});
    if (underWay.push(chunk) === threads * CHUNKS_AHEAD) yield await oldest();
  }
  while (underWay.length > 0) yield await oldest();
  lease.finish();
}

/** All the facts of each of this many jobs. */
export async function collect<Facts>(
  jobs: number,
  chunks: AsyncIterable<Chunk<Facts>>,
): Promise<Facts[][]> {
  const played = Array.from({ length: jobs }, (): Facts[] => []);
  for await (const { job, facts } of chunks) for (const fact of facts) played[job].push(fact);
  return played;
}
