// Plays the games of plans. No pay rule has a part in that, so all rules share them.

import type { GameRecord } from "../../game/record.ts";
import { sortedJson } from "../../report/serialise.ts";
import findTrial from "./find_trial.ts";
import lineTrial, { type LineParams } from "./memorised_line_trial.ts";
import { type HuntContext, isByHeart, type Plan } from "./plan.ts";
import { countGame, type StrategyGame, strategyJob } from "./strategy.ts";
import { withTricks } from "./tricks.ts";

export interface Sample {
  seeds: string;
  count: number;
  /** For a first look: so many starts are priced, and stand for all. */
  priced?: number;
}

/** The fewest games by which a plan is judged. */
export const LEAST_GAMES = 8;

/** A line that holds is the same game every time, so a few new seeds show all there is. */
const RECITALS = 6;

export function lineJob({ game, scenario }: HuntContext, plan: Plan, player = scenario.player) {
  const { strategy: { settings }, line } = plan, { sources } = scenario;
  const { params: { lineup, cap }, modules, patience } = game.job({ ...scenario, settings });
  const start = game.start(settings, 0, sources), { data } = lineup.player;
  const params: LineParams = { start, player, data, line, cap };
  return { trial: lineTrial, params, modules, patience };
}

/** Plans that make the same moves share their games, whatever their tricks and pace. */
export async function playPlans(context: HuntContext, plans: Plan[], { seeds, count }: Sample) {
  const { pool, game, sized } = context, gamesOf: StrategyGame[][] = [];
  const jobs = plans.flatMap((plan, i) =>
    isByHeart(plan) ? [] : { i, job: strategyJob(context, plan.strategy) }
  );
  const groups = [...Map.groupBy(jobs, ({ job }) => sortedJson(job.params)).values()];
  const played = await pool.play(groups.map(([{ job }]) => {
    // A chunk is cached whole, so only chunks of the smallest sample let a larger one reuse it.
    const chunkSize = sized(job.trial.chunkSize, LEAST_GAMES);
    return { ...job, trial: { ...job.trial, chunkSize }, seeds, count };
  }));
  groups.forEach((group, at) => {
    for (const { i } of group) {
      gamesOf[i] = played[at].map((one) => countGame(one, plans[i].strategy));
    }
  });
  for (const [i, plan] of plans.entries()) {
    const { line, seed, strategy } = plan;
    if (line) {
      const job = { ...lineJob(context, plan), seeds, count: Math.min(count, RECITALS) };
      [gamesOf[i]] = await pool.play([job]);
    } else if (seed !== undefined) {
      const [[one]] = await pool.play([{
        ...strategyJob(context, strategy),
        seeds: [seed],
        count: 1,
      }]);
      gamesOf[i] = [countGame(one, strategy)];
    }
  }
  return plans.map((plan, i) => gamesOf[i].map((one) => withTricks(game.engine, one, plan)));
}

/** The records of games that plans played. No person played them, and they say so. */
export async function recordGames(
  context: HuntContext,
  games: { plan: Plan; game: StrategyGame }[],
): Promise<GameRecord[]> {
  const { pool, game: { autopilot } } = context;
  const records = await pool.play(games.map(({ plan, game }) => {
    const job = plan.line ? lineJob(context, plan) : strategyJob(context, plan.strategy);
    const { seed, handOverAfter, giveUpAfter } = game, { relay, hints } = plan;
    const params = { played: job.params, autopilot, handOverAfter, giveUpAfter, relay, hints };
    return { ...job, trial: findTrial, params, seeds: [seed], count: 1 };
  }));
  return records.flat();
}
