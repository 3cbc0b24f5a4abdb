import type { Job } from "../../game/trial.ts";
import { InputError } from "../../input_error.ts";
import { sortedJson } from "../../report/serialise.ts";
import { seedSet } from "../../stats/hash.ts";
import { type CacheOptions, TrialCache } from "./cache.ts";
import { nameOfTrial } from "./faults.ts";
import { type HubAccess, HubPlayer } from "./hub.ts";
import { isDueForReplay, type PlayedChunk, replaySample } from "./replay_sample.ts";
import { findNonJson, JSON_ADVICE } from "./json.ts";
import { readTrialCode, type TrialCode } from "./trial_code.ts";
import type { Task } from "./worker.ts";
import { lease, type PoolOptions } from "./lease.ts";

export type { PoolOptions };

/** Counts of seeds. Those that are done include those that came from the cache. */
export interface Progress {
  done: number;
  cached: number;
  total: number;
  /** A line to show once, such as what the games wait for. */
  notice?: string;
}

export interface PlayOptions extends PoolOptions {
  rootSeed: number;
  /** The pool of the run that started this process, which plays in place of its own. */
  hub?: HubAccess;
  /** Where played chunks are kept. */
  cache?: CacheOptions;
  /** Replays a sample of the cached games too, and not only of those that were just played. */
  verifiesCache?: boolean;
  onProgress?(progress: Progress): void | Promise<void>;
}

/** Some of the facts of the job at this index. */
export interface Chunk<Facts> {
  job: number;
  facts: Facts[];
  /** The same, as it is cached. */
  json: string;
}

/**
 * How many chunks may be under way for each thread. Chunks are yielded in order, so a larger number keeps
 * the threads busy behind a slow one, and a smaller number saves memory.
 */
const CHUNKS_AHEAD = 16;

/** A key that jobs share if they run the same code. */
const programOf = ({ trial, modules = {} }: Job<unknown, unknown>) =>
  sortedJson([trial.url, modules]);

function* tasksOf(
  jobs: Job<unknown, unknown>[],
  rootSeed: number,
  codes: Map<string, TrialCode>,
): Generator<[number, Task]> {
  for (const [index, job] of jobs.entries()) {
    const { trial, params, modules: handed = {}, patience, count } = job;
    const set = job.seeds,
      seedAt = Array.isArray(set) ? (i: number) => set[i] : seedSet(rootSeed, set);
    const { modules } = codes.get(programOf(job))!;
    const shared = { trialUrl: trial.url, modules, handed, params: sortedJson(params ?? null) };
    for (let start = 0; start < count; start += trial.chunkSize) {
      const length = Math.min(trial.chunkSize, count - start);
      const seeds = Array.from({ length }, (_, i) => seedAt(start + i));
      yield [index, { ...shared, patience, seeds }];
    }
  }
}

function assertCount(name: string, count: number): void {
  if (Number.isInteger(count) && count > 0) return;
  throw new RangeError(`${name} must be a whole number from 1, not ${count}.`);
}

function assertJob({ trial, params, count }: Job<unknown, unknown>): void {
  assertCount("A job's count", count);
  assertCount("A trial's chunkSize", trial.chunkSize);
  const lost = findNonJson(params ?? null, "params");
  if (!lost) return;
  throw new InputError(
    `${
      nameOfTrial({ trialUrl: trial.url })
    } is given what JSON cannot hold: ${lost}. ${JSON_ADVICE}.`,
  );
}

/** Plays jobs on a pool, and yields their facts in order whatever the number of threads. */
export async function* playJobs<Params, Facts>(
  jobs: Job<Params, Facts>[],
  { rootSeed, hub, cache, verifiesCache, onProgress, ...poolOptions }: PlayOptions,
): AsyncGenerator<Chunk<Facts>> {
  jobs.forEach(assertJob);
  const codes = new Map<string, TrialCode>(), caches = new Map<string, TrialCache>();
  const programs = jobs.map(programOf), firstChunks = new Map<string, PlayedChunk>();
  using opened = new DisposableStack();
  for (const [index, { trial: { url }, modules = {} }] of jobs.entries()) {
    if (codes.has(programs[index])) continue;
    const code = await readTrialCode(url, ...Object.values(modules));
    codes.set(programs[index], code);
    if (cache) caches.set(programs[index], opened.use(new TrialCache(cache, url, code, modules)));
  }
  const progress = { done: 0, cached: 0, total: jobs.reduce((sum, job) => sum + job.count, 0) };
  const tasks = tasksOf(jobs, rootSeed, codes), underWay: Promise<Chunk<Facts>>[] = [];
  const versions = Object.assign({}, ...codes.values().map((code) => code.versions));
  using player = hub
    ? new HubPlayer(hub, versions, onChange)
    : await lease(poolOptions, versions, onChange);

  function onChange(notice?: string): void {
    topUp();
    if (notice) onProgress?.({ ...progress, notice });
  }

  async function obtain(job: number, task: Task): Promise<Chunk<Facts>> {
    const store = caches.get(programs[job]);
    const cached = store?.read(task);
    const isDue = (!cached || verifiesCache) && isDueForReplay(task);
    const json = cached ?? await player.play(task), facts = JSON.parse(json);
    // State that builds up slowly shows only when an early game is played again much later.
    const played = { task, facts }, first = firstChunks.getOrInsert(programs[job], played);
    const mismatch = isDue && await replaySample(player, new Set([played, first]));
    if (mismatch) {
      // Closing the pool first keeps the chunks under way out of the cache.
      player.fail(mismatch);
      store?.discard();
      throw mismatch;
    }
    if (cached) progress.cached += task.seeds.length;
    else store?.write(task, json);
    progress.done += task.seeds.length;
    return { job, facts, json };
  }

  function topUp(): void {
    while (underWay.length < player.threads * CHUNKS_AHEAD) {
      const { done, value } = tasks.next();
      if (done) return;
      const chunk = obtain(...value);
      // A failure is thrown when its chunk's turn comes, and is no unhandled rejection before.
      chunk.catch(() => {});
      underWay.push(chunk);
    }
  }

  for (topUp(); underWay.length > 0; topUp()) {
    const chunk = await underWay.shift()!;
    await onProgress?.({ ...progress });
    yield chunk;
  }
  for (const store of caches.values()) store.flush();
  player.finish();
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
