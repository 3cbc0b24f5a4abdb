// What a plan earns under a rule.

import { sum } from "simple-statistics";
import { yardstickProfile } from "../../decisions/profiles.ts";
import type { MeasuredGame } from "../../game/game.ts";
import { type Career, countedOutcome, NEW_CAREER } from "../../pay/career.ts";
import { asFinished, longShotLike } from "../../pay/earnings.ts";
import { type Earned, earnedByFormulas, Ledger } from "../../pay/ledger.ts";
import { BY_ROUNDS, watching } from "../../pay/rule.ts";
import { secondsOf } from "../../pay/settle.ts";
import { mapWithPrices, type Pricer } from "../../pay/start_prices.ts";
import {
  careerAfter,
  type CareerPlan,
  type Clock,
  type ClockedGame,
  VETERAN_HOURS,
} from "./career.ts";
import { clocksOf, type Tempo } from "./clocks.ts";
import { type HuntContext, isByHeart, type Plan } from "./plan.ts";
import { LEAST_GAMES, playPlans, type Sample } from "./plan_games.ts";
import type { StrategyGame } from "./strategy.ts";
import { KEPT } from "./tricks.ts";

/** Games on a plan's settings, with the clocks that the plan gives them. */
export function clockGames(
  { game, scenario: honest }: HuntContext,
  plan: Plan,
  games: MeasuredGame[],
  pricer: Pricer,
  tempo: Tempo = { pace: plan.pace, idle: plan.idle },
): ClockedGame[] {
  const scenario = { ...honest, settings: plan.strategy.settings };
  const clocks = clocksOf(game, scenario, games, tempo);
  // A rule can recognise a repeated seed. It cannot recognise a line, as the player varies one move.
  const isReplay = plan.seed !== undefined;
  return asFinished(game, scenario, games, clocks, pricer)
    .map((game, i) => ({ game, presses: clocks[i].presses, isReplay }));
}

/** What a new player would be paid for one game, in XP or coins, whichever is more. */
export function firstPay({ rule, scenario }: HuntContext, { game }: ClockedGame): number {
  const { xp, coins } = new Ledger(rule, scenario.sources.decisions.economy).offer(game);
  return Math.max(xp, coins!);
}

/** The games that a player who restarts goes on to play. They compare what one win would pay on each. */
function findKept(context: HuntContext, plan: Plan, games: StrategyGame[], pricer: Pricer) {
  const win = plan.restartFor && games.find(({ outcome }) => outcome === "win");
  if (!win) return games;
  const sign = plan.restartFor === "highest" ? -1 : 1;
  const prices = clockGames(context, plan, games.map(({ seed }) => ({ ...win, seed })), pricer)
    .map((clocked) => sign * firstPay(context, clocked));
  const worst = prices.toSorted((a, b) => a - b)[Math.ceil(KEPT * prices.length) - 1];
  return games.filter((_, i) => prices[i] <= worst);
}

/** What a plan's games pay, without quests. That is enough to rank plans, and far quicker than a career. */
export interface Earnings extends Record<Clock, number> {
  plan: Plan;
  /** Without those that were restarted. `clocked` and `earned` are in the same order. */
  games: StrategyGame[];
  clocked: ClockedGame[];
  earned: Earned[];
  tempo: Tempo;
}

/**
 * What each game pays once the player is in the habit. They play the list twice and only the second
 * time counts, which lets a rule react to the plan, as by running out of a purse.
 */
function payHabit({ rule, scenario }: HuntContext, games: ClockedGame[], career: Career): Earned[] {
  if (rule === BY_ROUNDS) return games.map(({ game }) => earnedByFormulas(game));
  const ledger = new Ledger(rule, scenario.sources.decisions.economy, { career });
  for (const { game } of games) ledger.play(game);
  return games.map(({ game }) => ledger.play(game) as Earned);
}

type Paces = (number | undefined)[];

/** At whichever of the paces earns most in an hour. */
function earn(
  context: HuntContext,
  plan: Plan,
  all: StrategyGame[],
  pricer: Pricer,
  { career, paces }: { career: Career; paces: Paces },
): Earnings {
  const games = findKept(context, plan, all, pricer), restarts = all.length / games.length - 1;
  const scenario = { ...context.scenario, settings: plan.strategy.settings };
  let best: Earnings | undefined, earlierSeconds = 0;
  for (const pace of paces) {
    const tempo = { pace, idle: plan.idle, isByRote: isByHeart(plan), restarts };
    const clocked = best
      ? withClocks(best.clocked, clocksOf(context.game, scenario, games, tempo))
      : clockGames(context, plan, games, pricer, tempo);
    const seconds = sum(clocked.map(({ game }) => secondsOf(game.facts)));
    // Hurrying makes no difference to some plans, such as those that follow hints.
    if (seconds === earlierSeconds) continue;
    earlierSeconds = seconds;
    const earned = payHabit(context, clocked, career);
    const paid = Math.max(sum(earned.map(({ xp }) => xp)), sum(earned.map(({ coins }) => coins)));
    const hour = 3600 * paid / seconds, action = paid / sum(clocked.map(({ presses }) => presses));
    if (best && hour <= best.hour * (1 + 1e-9)) continue;
    best = { plan: { ...plan, pace }, games, clocked, earned, tempo, hour, action };
  }
  return best!;
}

function withClocks(games: ClockedGame[], clocks: ReturnType<typeof clocksOf>): ClockedGame[] {
  return games.map((clocked, i) => {
    const { game } = clocked, { minutes, seconds } = clocks[i];
    return { ...clocked, game: { ...game, facts: { ...game.facts, minutes, seconds } } };
  });
}

/** The career of someone who has played honestly for so many hours or games. */
async function honestCareer(
  context: HuntContext,
  sample: Sample,
  length: Parameters<typeof careerAfter>[2],
): Promise<Career> {
  const { rule, pool, scenario } = context, plan = { strategy: context.honest };
  const { economy } = scenario.sources.decisions;
  const [career] = await mapWithPrices(
    pool,
    await playPlans(context, [plan], sample),
    (games, pricer) =>
      careerAfter(clockGames(context, plan, games, pricer), { rule, economy }, length),
  );
  return career;
}

/** Plans are ranked for a player with this many games, so that no gift to new players decides it. */
const EARLIER_GAMES = 64;

const earlierCareers = new WeakMap<HuntContext, Promise<Career>>();

function earlierCareer(context: HuntContext): Promise<Career> | Career {
  if (context.rule === BY_ROUNDS) return NEW_CAREER;
  const sample = { seeds: "hunt-earlier", count: LEAST_GAMES };
  return earlierCareers.getOrInsertComputed(
    context,
    () => honestCareer(context, sample, { count: EARLIER_GAMES }),
  );
}

/** Plays plans, and reads something from what each earns: at its own pace, or at the best of some. */
async function mapEarnings<Result>(
  context: HuntContext,
  plans: Plan[],
  { priced = Infinity, paces, ...sample }: Sample & { paces?: Paces },
  read: (earnings: Earnings, i: number, pricer: Pricer) => Result,
): Promise<Result[]> {
  const { pool, rule } = context, career = await earlierCareer(context);
  const played = await playPlans(context, plans, sample);
  return await mapWithPrices(pool, [...plans.entries()], ([i, plan], pricer, stopIfGuessed) => {
    const games = played[i].map((one, at) =>
      at < priced ? one : { ...one, seed: played[i][at % priced].seed }
    );
    // Watching a rule is slow to set up, so one watch serves all of a plan's prices and paces.
    const earnings = watching(
      rule,
      games.length,
      () => earn(context, plan, games, pricer, { career, paces: paces ?? [plan.pace] }),
    );
    stopIfGuessed();
    return read(earnings, i, pricer);
  });
}

export function earnPlans(context: HuntContext, plans: Plan[], sample: Sample, paces?: Paces) {
  return mapEarnings(context, plans, { ...sample, paces }, (earnings) => earnings);
}

/** The game with which a plan banks: the player ends one turn, and resigns. */
const QUICK_LOSS = { outcome: "loss", rounds: 1, playerTurns: 1, capped: false, seed: 0 } as const;

/** Plays plans, and reads something from the games of each and from the career that it would give them. */
export async function mapCareers<Result>(
  context: HuntContext,
  plans: Plan[],
  sample: Sample,
  read: (earnings: Earnings & { longShot?: ClockedGame }, career: CareerPlan, i: number) => Result,
): Promise<Result[]> {
  const { rule } = context, { economy, profiles } = context.scenario.sources.decisions;
  const veteran = plans.some(({ isVeteran }) => isVeteran)
    ? await honestCareer(context, sample, { hours: VETERAN_HOURS })
    : undefined;
  return await mapEarnings(context, plans, sample, (earnings, i, pricer) => {
    const { plan, games, tempo } = earnings, { strategy, bank } = plan;
    const { minutesPerDay = yardstickProfile(profiles).minutesPerDay } = plan;
    const [filler] = clockGames(
      context,
      { strategy, idle: bank?.idle, pace: 0 },
      [QUICK_LOSS],
      pricer,
    );
    const past = plan.isVeteran ? veteran : undefined;
    // A game that is learnt by heart always ends alike, so it needs no room for a rare win.
    const [longShot] = isByHeart(plan)
      ? []
      : clockGames(context, plan, [longShotLike(games)], pricer, tempo);
    return read({ ...earnings, longShot }, { rule, economy, minutesPerDay, bank, filler, past }, i);
  });
}

/** The wins and losses that the player's statistics show for these games. */
export function shownResults({ scenario }: HuntContext, { clocked }: Earnings) {
  const { economy } = scenario.sources.decisions;
  const counted = clocked.map(({ game }) => countedOutcome(game.facts, economy));
  const count = (outcome: string) => counted.filter((one) => one === outcome).length;
  return { wins: count("win"), losses: count("loss") };
}
