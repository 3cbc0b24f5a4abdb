import { mean } from "simple-statistics";
import { allAt, formatAllWords } from "../../game/settings.ts";
import { InputError } from "../../input_error.ts";
import { formatNumber } from "../../report/format.ts";
import { collect, playJobs } from "../pool/jobs.ts";
import { CACHE_FOLDER } from "../project.ts";
import checkTrial, { type Checked, CHECKED_ROUNDS } from "./check_trial.ts";
import { type Declarations, tableOf } from "./game_file.ts";

/** Enough for each of a few bots to play, and for a game that now and then stalls to end once. */
const LEAST_GAMES = 6;

/**
 * Plays a few games by a file's steps, and throws `InputError` at the first fault. They are cached, so
 * only an edit brings a new check.
 */
export async function checkSteps(
  path: string,
  declared: Declarations,
  modules: Record<string, string>,
): Promise<Pick<Checked, "hasChance" | "gaps">> {
  const { bots, patience } = declared, table = tableOf(declared);
  const defaults = allAt(table, "default"), count = Math.max(LEAST_GAMES, bots.length);
  // A setting may bring chance or state that the defaults lack, so each other value gets a game too.
  // Of a setting's numbers, only the last does.
  const changes = Object.entries(table).flatMap(([name, { values }]) =>
    values.slice(1).filter((value) => typeof value !== "number" || value === values.at(-1))
      .map((value) => ({ [name]: value }))
  );
  const jobs = [...Array(count).fill({}), ...changes].map((change, i) => ({
    trial: checkTrial,
    params: {
      settings: formatAllWords(table, { ...defaults, ...change }),
      bot: bots[i % bots.length],
      mustEnd: i < count,
    },
    modules,
    patience,
    seeds: [i + 1],
    count: 1,
  }));
  const options = { rootSeed: 0, threads: 1, cache: { folder: CACHE_FOLDER } };
  const all = (await collect(jobs.length, playJobs(jobs, options))).flat();
  const games = all.slice(0, count);
  function refuse(fault: string): never {
    throw new InputError(`${path} failed on seeds 1 to ${count}: ${fault}`);
  }
  if (!games.some(({ hasEnded }) => hasEnded)) {
    refuse(
      `outcome gave nothing in ${formatNumber(CHECKED_ROUNDS)} rounds, so the game never ends.`,
    );
  }
  if (games.every(({ hasOwnGenerator }) => hasOwnGenerator)) {
    refuse(
      "start takes the seed, and apply never uses Math.random. So the rolls of rollouts cannot " +
        "differ. Add reseed(state, salt), which seeds the engine's own generator anew. " +
        "If the game has no chance after its start, let start use Math.random in place of the seed.",
    );
  }
  if (!games.some(({ rolloutsDiffer }) => rolloutsDiffer)) {
    refuse(
      "its rollouts cannot differ, so every win chance would be 0 or 100%. Let reseed(state, salt) " +
        "change the chance that is still to come, or let choose break its ties with Math.random.",
    );
  }
  const gaps = Map.groupBy(all.flatMap(({ gaps }) => Object.entries(gaps)), ([name]) => name);
  return {
    hasChance: all.some(({ hasChance }) => hasChance),
    gaps: Object.fromEntries(
      [...gaps].map(([name, own]) => [name, mean(own.map(([, gap]) => gap))]),
    ),
  };
}
