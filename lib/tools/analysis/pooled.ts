// An analysis as the command line and notebooks take it. It finds a record's game in the list of
// games, which knows their pay, so a trial imports `analysis.ts` instead.

import type { GameEvent } from "../../game/event.ts";
import type { GameRecord } from "../../game/record.ts";
import { replay } from "../../game/replay.ts";
import type { JobPlayer } from "../../game/trial.ts";
import { gameOf } from "../../games.ts";
import probeTrial from "../../trials/probe_trial.ts";
import { type Analysis, planAnalysis } from "./analysis.ts";

const BATCHES = 32;

/** The same analysis as `analyse`, with its rollouts on a pool. A designer's game needs its `engine`. */
export async function analyseOn<Event extends GameEvent>(
  pool: JobPlayer,
  record: GameRecord,
  effort?: number,
  engine = gameOf(record),
): Promise<Analysis<Event>> {
  const plan = planAnalysis<Event>(replay(engine, record), effort);
  let step = plan.next();
  while (!step.done) {
    // Each batch takes every nth probe, since early positions cost more than late ones.
    const batches = [...Map.groupBy(step.value, (_, i) => i % BATCHES).values()];
    const played = await pool.play(
      batches.map((probes) => ({
        trial: probeTrial,
        params: { record, probes },
        modules: engine.modules,
        seeds: "",
        count: 1,
      })),
    );
    step = plan.next(step.value.map((_, i) => played[i % BATCHES][0][Math.floor(i / BATCHES)]));
  }
  return step.value;
}

/** Plain numbers, with their errors beside them. They are not rounded, so that luck and decision add up. */
export function toJson({ chances, turningPoints, luck, ...rest }: Analysis): string {
  // Such a game has no battles, and its moves are neither won nor lost at known odds.
  const lacksOdds = rest.hasLuck && !rest.hasDice;
  return JSON.stringify({
    chances: chances.map(({ round, chance: { value, interval } }) => ({
      round,
      chance: value,
      interval,
    })),
    turningPoints: turningPoints.map(({ roll, change, luck, decision, ...point }) => ({
      round: roll.round,
      ...point,
      change: change.value,
      luck: luck.value,
      decision: decision.value,
      errors: {
        change: change.standardError,
        luck: luck.standardError,
        decision: decision.standardError,
      },
      roll: lacksOdds ? { ...roll, chance: null, won: null } : roll,
    })),
    luck: luck?.value ?? null,
    luckError: luck?.standardError ?? null,
    ...rest,
    ...lacksOdds && { battleLuck: null },
  });
}
