import type { JobPlayer } from "../game/trial.ts";
import { collect, playJobs, type PlayOptions, type PoolOptions } from "../lab/pool/jobs.ts";
import { CACHE_FOLDER } from "../lab/project.ts";
import { ProgressBar } from "./progress_bar.ts";

/** The options of `playJobs` for a command. Games are cached unless they will not be asked for again. */
export function playOptions(
  bar: ProgressBar,
  rootSeed: number,
  { threads, queue }: PoolOptions,
  { isCached = true } = {},
): PlayOptions {
  const cache = isCached ? { folder: CACHE_FOLDER } : undefined;
  return { rootSeed, threads, queue, cache, onProgress: (progress) => bar.update(progress) };
}

/** Plays a command's jobs, with a progress bar for each batch. */
export function commandPool(
  label: string,
  rootSeed: number,
  poolOptions: PoolOptions,
  caching?: { isCached: boolean },
): JobPlayer {
  return {
    async play(jobs) {
      using bar = new ProgressBar(label);
      const options = playOptions(bar, rootSeed, poolOptions, caching);
      return await collect(jobs.length, playJobs(jobs, options));
    },
  };
}
