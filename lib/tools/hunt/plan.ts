// A plan is all that a farmer decides. This plays one, and works out what it earns under a rule.

import { requireSteps } from "../../game/engine.ts";
import type { Outing } from "../../game/game.ts";
import type { GameRecord } from "../../game/record.ts";
import type { JobPlayer } from "../../game/trial.ts";
import type { AnyGame, AnyScenario } from "../../games.ts";
import { InputError } from "../../input_error.ts";
import { NEW_CAREER } from "../../pay/career.ts";
import {
  asPlayed,
  mapWithPrices,
  payCareer,
  type Pricer,
  ruleIn,
  settled,
} from "../../pay/earnings.ts";
import { type NamedRule, watching, xpUnder } from "../../pay/rule.ts";
import { sortedJson } from "../../report/serialise.ts";
import findTrial from "./find_trial.ts";
import heartTrial, { type HeartParams } from "./heart_trial.ts";
import {
  type Baseline,
  countGame,
  honestStrategy,
  type Strategy,
  type StrategyGame,
  strategyJob,
  styleWords,
} from "./strategy.ts";
import {
  describeTricks,
  KEPT,
  RELAY_SECONDS,
  RESTART_SECONDS,
  type Tricks,
  withTricks,
} from "./tricks.ts";

/** One game under one rule. */
export interface Ground extends Baseline {
  pool: JobPlayer;
  honest: Strategy;
  rule: NamedRule;
  /** The games to play in place of a full sample, but no fewer than `least`. */
  sized(count: number, least: number): number;
}

/** The rule is the one in force, and samples are full, unless given. */
export async function groundOf(
  pool: JobPlayer,
  game: AnyGame,
  honest: AnyScenario,
  { rule, sized = (count) => count }: Partial<Pick<Ground, "rule" | "sized">> = {},
): Promise<Ground> {
  requireSteps(game.engine, "hunt in it");
  if (!game.bots.includes(honest.player) || honest.opponents) {
    throw new InputError(`A hunt seats built-in bots only. Choose from: ${game.bots.join(", ")}.`);
  }
  const baseline = { game, scenario: { ...honest, sources: settled(honest.sources) } };
  rule ??= await ruleIn(baseline.scenario.sources);
  return { ...baseline, pool, honest: honestStrategy(baseline), rule, sized };
}

export interface Plan extends Tricks, Pick<HeartParams, "line" | "isOpened"> {
  strategy: Strategy;
  /** Seconds a round. Without it, the pace is the usual. */
  pace?: number;
}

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

export function settingWords({ honest }: Ground, { settings }: Strategy): string {
  return Object.keys(settings).filter((name) => settings[name] !== honest.settings[name])
    .map((name) => `${name}=${settings[name]}`).join(" ");
}

export function describePlan(ground: Ground, plan: Plan): string {
  const { strategy, line, pace } = plan;
  const words = [
    settingWords(ground, strategy),
    styleWords(ground, strategy),
    ...describeTricks(plan),
    line && "byHeart",
  ].filter(Boolean).join(" ");
  if (pace === undefined) return words || "honest play";
  return `${words || "honest, in a hurry:"} pace=${pace}s`;
}

export function heartJob({ game, scenario }: Ground, plan: Plan, player = scenario.player) {
  const { strategy: { settings }, line, isOpened = false } = plan, { sources } = scenario;
  const { params: { lineup, cap }, modules, patience } = game.job({ ...scenario, settings });
  const start = game.start(settings, 0, sources), { data } = lineup.player;
  const params: HeartParams = { start, player, data, line, isOpened, cap };
  return { trial: heartTrial, params, modules, patience };
}

/** Plans that make the same moves share their games, whatever their tricks and pace. */
async function playPlans(ground: Ground, plans: Plan[], { seeds, count }: Sample) {
  const { pool, game, sized } = ground, gamesOf: StrategyGame[][] = [];
  const jobs = plans.flatMap((plan, i) =>
    plan.line ? [] : { i, job: strategyJob(ground, plan.strategy) }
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
    if (!plan.line) continue;
    const job = { ...heartJob(ground, plan), seeds, count: Math.min(count, RECITALS) };
    [gamesOf[i]] = await pool.play([job]);
  }
  return plans.map((plan, i) => gamesOf[i].map((one) => withTricks(game.engine, one, plan)));
}

function minutesOf({ game }: Ground, scenario: AnyScenario, one: Outing, { pace, idle = 0 }: Plan) {
  const { playerTurns, sharedTurns = 0 } = one;
  const attended = sharedTurns ? { ...one, playerTurns: 0, botTurns: playerTurns } : one;
  return game.minutes(scenario, attended, pace) +
    (playerTurns * idle + sharedTurns * RELAY_SECONDS) / 60;
}

/** Which games a player who restarts plays. A price is what one and the same win would pay there. */
function findKept(ground: Ground, plan: Plan, games: Outing[], pricer: Pricer): boolean[] {
  const win = games.find(({ outcome }) => outcome === "win");
  if (!plan.restartFor || !win) return games.map(() => true);
  const scenario = { ...ground.scenario, settings: plan.strategy.settings };
  const minutes = minutesOf(ground, scenario, win, plan);
  const sign = plan.restartFor === "highest" ? -1 : 1;
  const prices = asPlayed(
    ground.game,
    scenario,
    games.map(({ seed }) => ({ ...win, seed })),
    pricer,
  )(
    games.map(() => minutes),
  ).map((played) => sign * xpUnder(ground.rule, played, NEW_CAREER));
  const worst = prices.toSorted((a, b) => a - b)[Math.ceil(KEPT * prices.length) - 1];
  return prices.map((price) => price <= worst);
}

export interface Part {
  xp: number;
  minutes: number;
}

export function hourOf(parts: Part[]): number {
  let xp = 0, minutes = 0;
  for (const part of parts) xp += part.xp, minutes += part.minutes;
  return xp && 60 * xp / minutes;
}

export interface Earnings {
  plan: Plan;
  /** Without those that were restarted. */
  games: (StrategyGame & Part)[];
  /** One for each seed. */
  parts: Part[];
  hour: number;
  /** Of those games, as the player's statistics count them. */
  shown: { wins: number; losses: number };
}

/** What each plan earns: at its own pace, or at whichever of some paces suits it best. */
export async function earnPlans(
  ground: Ground,
  plans: Plan[],
  sample: Sample,
  paces?: (number | undefined)[],
): Promise<Earnings[]> {
  const { pool, game, rule } = ground, { economy } = ground.scenario.sources.decisions;
  const { priced = Infinity } = sample, played = await playPlans(ground, plans, sample);
  function earn(i: number, given: Plan, pricer: Pricer): Earnings {
    const all = played[i].map((one, at) =>
      at < priced ? one : { ...one, seed: played[i][at % priced].seed }
    );
    const isKept = findKept(ground, given, all, pricer), kept = all.filter((_, at) => isKept[at]);
    const scenario = { ...ground.scenario, settings: given.strategy.settings };
    const lasting = asPlayed(game, scenario, kept, pricer);
    return (paces ?? [given.pace]).map((pace) => {
      const plan = { ...given, pace };
      const minutes = kept.map((one) => minutesOf(ground, scenario, one, plan));
      const { earned, ...shown } = payCareer(rule, lasting(minutes), economy, { isSearch: true });
      const games = kept.map((one, at) => ({ ...one, xp: earned[at], minutes: minutes[at] }));
      let next = 0;
      const parts = isKept.map((is) =>
        is ? games[next++] : { xp: 0, minutes: RESTART_SECONDS / 60 }
      );
      return { plan, games, parts, hour: hourOf(parts), shown };
    }).reduce((best, other) => other.hour > best.hour * (1 + 1e-9) ? other : best);
  }
  // Watching a rule is dear to set up, so one watch serves all of a plan's prices and paces.
  return await mapWithPrices(
    pool,
    [...plans.entries()],
    ([i, plan], pricer) => watching(rule, played[i].length, () => earn(i, plan, pricer)),
  );
}

/** The records of games that plans played. No person played them, and they say so. */
export async function recordGames(
  ground: Ground,
  games: { plan: Plan; game: StrategyGame }[],
): Promise<GameRecord[]> {
  const { pool, game: { autopilot } } = ground;
  const records = await pool.play(games.map(({ plan, game }) => {
    const job = plan.line ? heartJob(ground, plan) : strategyJob(ground, plan.strategy);
    const { seed, handOverAfter, giveUpAfter } = game;
    const params = { played: job.params, autopilot, handOverAfter, giveUpAfter, relay: plan.relay };
    return { ...job, trial: findTrial, params, seeds: [seed], count: 1 };
  }));
  return records.flat();
}
