// A plan is all that a farmer decides. This plays one, and works out what it earns under a rule.

import type { Choice, Farm, Outing } from "../../game/game.ts";
import heartTrial, { type HeartParams, recite } from "../../game/heart_trial.ts";
import type { GameRecord } from "../../game/record.ts";
import type { JobPlayer } from "../../game/trial.ts";
import type { AnyGame, AnyScenario } from "../../games.ts";
import { NEW_CAREER } from "../../pay/career.ts";
import {
  asPlayed,
  mapWithPrices,
  payCareer,
  type Pricer,
  ruleIn,
  settled,
} from "../../pay/earnings.ts";
import { type NamedRule, xpUnder } from "../../pay/rule.ts";
import { sortedJson } from "../../report/serialise.ts";
import { farmOf } from "./farm.ts";
import {
  describeTricks,
  KEPT,
  RELAY_SECONDS,
  restage,
  RESTART_SECONDS,
  type Tricks,
  withTricks,
} from "./tricks.ts";

/** One game under one rule. The scenario is honest play. */
export interface Ground {
  pool: JobPlayer;
  game: AnyGame;
  scenario: AnyScenario;
  farm: Farm;
  rule: NamedRule;
}

/** The rule is the one in force, unless given. */
export async function groundOf(
  pool: JobPlayer,
  game: AnyGame,
  honest: AnyScenario,
  rule?: NamedRule,
): Promise<Ground> {
  const scenario = { ...honest, sources: settled(honest.sources) };
  rule ??= await ruleIn(scenario.sources);
  return { pool, game, scenario, farm: farmOf(game, scenario), rule };
}

export interface Plan extends Tricks, Pick<HeartParams, "line" | "isOpened"> {
  strategy: Choice;
  /** Seconds a round. Without it, the pace is the usual. */
  pace?: number;
}

export interface Sample {
  seeds: string;
  count: number;
  /** For a first look: so many starts are priced, and stand for all. */
  priced?: number;
}

/** A line that holds is the same game every time, so a few new seeds show all there is. */
const RECITALS = 6;

export function settingWords({ farm: { honest } }: Ground, { settings }: Choice): string {
  return Object.keys(settings).filter((name) => settings[name] !== honest.settings[name])
    .map((name) => `${name}=${settings[name]}`).join(" ");
}

export function describePlan(ground: Ground, plan: Plan): string {
  const { strategy, line, pace } = plan;
  const words = [
    settingWords(ground, strategy),
    ground.farm.describeStyle(strategy),
    ...describeTricks(plan),
    line && "byHeart",
  ].filter(Boolean).join(" ");
  if (pace === undefined) return words || "honest play";
  return `${words || "honest, in a hurry:"} pace=${pace}s`;
}

function heartParams({ game, scenario: { sources, player } }: Ground, plan: Plan): HeartParams {
  const { strategy, line, isOpened = false } = plan, data = game.botData?.(sources);
  return { start: game.start(strategy.settings, 0, sources), player, data, line, isOpened };
}

export function heartJob(ground: Ground, plan: Plan, changes: Partial<HeartParams> = {}) {
  const params = { ...heartParams(ground, plan), ...changes };
  return { trial: heartTrial, params, modules: ground.game.engine.modules };
}

/** Plans that differ only in tricks or pace share their games. */
async function playPlans(ground: Ground, plans: Plan[], { seeds, count }: Sample) {
  const { pool, farm, game } = ground;
  const keys = plans.map(({ strategy }) => sortedJson(strategy)), gamesOf: Outing[][] = [];
  const groups = [
    ...Map.groupBy([...plans.keys()].filter((i) => !plans[i].line), (i) => keys[i]).values(),
  ];
  const strategies = groups.map(([i]) => plans[i].strategy);
  (await farm.play(pool, strategies, { seeds, count })).forEach((games, group) => {
    for (const i of groups[group]) gamesOf[i] = games;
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
  games: (Outing & Part)[];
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
  return await mapWithPrices(pool, [...plans.entries()], ([i, given], pricer) => {
    const all = played[i].map((one, at) =>
      at < priced ? one : { ...one, seed: played[i][at % priced].seed }
    );
    const isKept = findKept(ground, given, all, pricer), kept = all.filter((_, at) => isKept[at]);
    const scenario = { ...ground.scenario, settings: given.strategy.settings };
    const lasting = asPlayed(game, scenario, kept, pricer);
    return (paces ?? [given.pace]).map((pace) => {
      const plan = { ...given, pace };
      const minutes = kept.map((one) => minutesOf(ground, scenario, one, plan));
      const { earned, ...shown } = payCareer(rule, lasting(minutes), economy);
      const games = kept.map((one, at) => ({ ...one, xp: earned[at], minutes: minutes[at] }));
      let next = 0;
      const parts = isKept.map((is) =>
        is ? games[next++] : { xp: 0, minutes: RESTART_SECONDS / 60 }
      );
      return { plan, games, parts, hour: hourOf(parts), shown };
    }).reduce((best, other) => other.hour > best.hour * (1 + 1e-9) ? other : best);
  });
}

/** The game that a plan plays on a seed. No person played it, and its record says so. */
export function recordPlan(ground: Ground, plan: Plan, seed: number): GameRecord {
  const { game: { engine }, farm } = ground;
  const record = plan.line
    ? recite(engine, heartParams(ground, plan), seed).toRecord()
    : farm.record(plan.strategy, seed);
  return restage(engine, record, plan, farm.autopilot);
}
