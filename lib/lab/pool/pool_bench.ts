// The whole path of a measurement: starting workers, playing, and handing the facts back.

import { BOTS, DEFAULT_SETTINGS } from "../../dice/mod.ts";
import { diceGame, Tally } from "../../trials/mod.ts";
import { playJobs } from "./jobs.ts";

const params = { settings: DEFAULT_SETTINGS, player: BOTS.level2, measuringCap: 400 };
const job = { trial: diceGame, params, seeds: "benchmark", count: 300_000 };

for (const threads of [1, 2]) {
  const options = { group: "threads", baseline: threads === 1, n: 3, warmup: 0 };
  Deno.bench(`300,000 games on ${threads}`, options, async () => {
    const tally = new Tally();
    for await (const { facts } of playJobs([job], { rootSeed: 1, threads })) {
      for (const game of facts) tally.add(game);
    }
  });
}
