import { seedSet } from "../../stats/hash.ts";
import type { Job, JobPlayer } from "../trial.ts";

/**
 * Plays jobs as the pool would, with no worker to start. It lists them in `played`. Searches ask for
 * the same games again and again, so it keeps each game's facts in memory, as the pool's cache does.
 */
export function inThisThread(rootSeed = 1): JobPlayer & { played: Job<unknown, unknown>[] } {
  const played: Job<unknown, unknown>[] = [], cache = new Map<string, Map<number, string>>();
  async function playJob<Params, Facts>(job: Job<Params, Facts>): Promise<Facts[]> {
    const { trial, params, modules = {}, seeds, count } = job, loaded: Record<string, unknown> = {};
    played.push(job);
    const seedAt = Array.isArray(seeds) ? (i: number) => seeds[i] : seedSet(rootSeed, seeds);
    const key = JSON.stringify([trial.url, params, modules]);
    const known = cache.getOrInsertComputed(key, () => new Map());
    for (const [name, url] of Object.entries(modules)) loaded[name] = (await import(url)).default;
    const play = await trial.prepare(params, loaded);
    const factsOf = (seed: number) => JSON.stringify(play(seed));
    return Array.from(
      { length: count },
      (_, i) => JSON.parse(known.getOrInsertComputed(seedAt(i), factsOf)),
    );
  }
  return { played, play: (jobs) => Promise.all(jobs.map(playJob)) };
}
