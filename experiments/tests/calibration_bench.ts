// The whole calibration on one thread, from an empty cache. Its time is its cost in thread-seconds.

import type { Lab } from "../../lib/lab/experiment.ts";
import { collect, playJobs } from "../../lib/lab/pool/jobs.ts";
import { readDecisions } from "../../lib/lab/project.ts";
import calibration from "../calibration.ts";

Deno.bench("calibration, cold, one thread", { n: 1, warmup: 0 }, async () => {
  const decisions = readDecisions();
  const cache = { folder: Deno.makeTempDirSync() };
  const play: Lab["play"] = (jobs) =>
    collect(jobs.length, playJobs(jobs, { rootSeed: decisions.rootSeed, threads: 1, cache }));
  await calibration.measure({ decisions, play } as Lab, {});
  Deno.removeSync(cache.folder, { recursive: true });
});
