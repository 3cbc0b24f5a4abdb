// A plan is all that a farmer decides. This plays one, and works out what it earns under a rule.

import { sum } from "simple-statistics";
import { requireSteps } from "../../game/engine.ts";
import type { MeasuredGame } from "../../game/game.ts";
import { yardstickProfile } from "../../decisions/profiles.ts";
import type { GameRecord } from "../../game/record.ts";
import type { AnySettings } from "../../game/settings_model.ts";
import type { JobPlayer } from "../../game/trial.ts";
import type { AnyGame, AnyScenario } from "../../games.ts";
import { InputError } from "../../input_error.ts";
import { type Career } from "../../pay/career.ts";
import {
  asFinished,
  longShotLike,
  mapWithPrices,
  type Pricer,
  ruleIn,
  settled,
} from "../../pay/earnings.ts";
import { Ledger, payCareer } from "../../pay/ledger.ts";
import { type NamedRule, watching } from "../../pay/rule.ts";
import { sortedJson } from "../../report/serialise.ts";
import {
  type CareerPlan,
  type CareerTricks,
  type Clock,
  describeCareerTricks,
  type Stint,
  veteranOf,
} from "./career.ts";
import { clocksOf, RESTART_SECONDS, type Tempo } from "./clocks.ts";
import findTrial from "./find_trial.ts";
import lineTrial, { type LineParams } from "./memorised_line_trial.ts";
import {
  type Baseline,
  countGame,
  honestStrategy,
  type Strategy,
  type StrategyGame,
  strategyJob,
  styleWords,
} from "./strategy.ts";
import { describeTricks, KEPT, type Tricks, withTricks } from "./tricks.ts";

/** One game under one rule. */
export interface HuntContext extends Baseline {
  pool: JobPlayer;
  honest: Strategy;
  rule: NamedRule;
  /** The games to play in place of a full sample, but no fewer than `least`. */
  sized(count: number, least: number): number;
}

/** The rule is the one in force, and samples are full, unless given. */
export async function huntContext(
  pool: JobPlayer,
  game: AnyGame,
  honest: AnyScenario,
  { rule, sized = (count) => count }: Partial<Pick<HuntContext, "rule" | "sized">> = {},
): Promise<HuntContext> {
  requireSteps(game.engine, "hunt in it");
  if (!game.bots.includes(honest.player) || honest.opponents) {
    throw new InputError(`A hunt seats built-in bots only. Choose from: ${game.bots.join(", ")}.`);
  }
  const baseline = { game, scenario: { ...honest, sources: settled(honest.sources) } };
  rule ??= await ruleIn(baseline.scenario.sources);
  return { ...baseline, pool, honest: honestStrategy(baseline), rule, sized };
}

export interface Plan extends Tricks, CareerTricks, Pick<LineParams, "line"> {
  strategy: Strategy;
  /** Seconds a round. Without it, the pace is the usual. */
  pace?: number;
  /** In a game with chance: the seed of one win, which is learnt by heart and played again and again. */
  seed?: number;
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

export function settingWords({ honest }: HuntContext, { settings }: Strategy): string {
  return Object.keys(settings).filter((name) => settings[name] !== honest.settings[name])
    .map((name) => `${name}=${settings[name]}`).join(" ");
}

export function describePlan(context: HuntContext, plan: Plan): string {
  const { strategy, line, seed, pace } = plan;
  const words = [
    settingWords(context, strategy),
    styleWords(context, strategy),
    ...describeTricks(plan),
    line && "byHeart",
    seed !== undefined && `byHeart seed=${seed}`,
    ...describeCareerTricks(plan),
  ].filter(Boolean).join(" ");
  if (pace === undefined) return words || "honest play";
  return `${words || "honest play"} pace=${pace}s`;
}

export function lineJob({ game, scenario }: HuntContext, plan: Plan, player = scenario.player) {
  const { strategy: { settings }, line } = plan, { sources } = scenario;
  const { params: { lineup, cap }, modules, patience } = game.job({ ...scenario, settings });
  const start = game.start(settings, 0, sources), { data } = lineup.player;
  const params: LineParams = { start, player, data, line, cap };
  return { trial: lineTrial, params, modules, patience };
}

const isByHeart = ({ line, seed }: Plan) => line !== undefined || seed !== undefined;

/** Plans that make the same moves share their games, whatever their tricks and pace. */
async function playPlans(context: HuntContext, plans: Plan[], { seeds, count }: Sample) {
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

/** Games on a plan's settings, with their clocks. The restarts between them are spread evenly over them. */
export function stintsOf(
  context: HuntContext,
  settings: AnySettings,
  games: MeasuredGame[],
  pricer: Pricer,
) {
  const { game } = context, scenario = { ...context.scenario, settings };
  const finished = asFinished(game, scenario, games, pricer);
  // A rule can tell a seed that is played again. A line it cannot, since the player varies one move.
  return (tempo: Tempo & Pick<Plan, "seed">, restartsEach = 0): Stint[] => {
    const clocks = games.map((one) => clocksOf(game, scenario, one, tempo));
    const durations = clocks.map(({ minutes, seconds }) => (
      { minutes, seconds: seconds + restartsEach * RESTART_SECONDS }
    ));
    return finished(durations).map((game, i) => (
      { game, presses: clocks[i].presses + restartsEach, isReplay: tempo.seed !== undefined }
    ));
  };
}

/** What a new player would be paid for one game, in XP or coins, whichever is more. */
export function firstPay({ rule, scenario }: HuntContext, { game }: Stint): number {
  const { xp, coins } = new Ledger(rule, scenario.sources.decisions.economy).offer(game);
  return Math.max(xp, coins!);
}

/** The games that a player who restarts plays. A price is what one and the same win would pay there. */
function findKept<Game extends MeasuredGame>(
  context: HuntContext,
  plan: Plan,
  games: Game[],
  pricer: Pricer,
) {
  const win = games.find(({ outcome }) => outcome === "win");
  if (!plan.restartFor || !win) return games;
  const sign = plan.restartFor === "highest" ? -1 : 1;
  const wins = games.map(({ seed }) => ({ ...win, seed }));
  const prices = stintsOf(context, plan.strategy.settings, wins, pricer)(plan)
    .map((stint) => sign * firstPay(context, stint));
  const worst = prices.toSorted((a, b) => a - b)[Math.ceil(KEPT * prices.length) - 1];
  return games.filter((_, i) => prices[i] <= worst);
}

/** What a plan's games pay, without quests. That is enough to rank plans, and far quicker than a career. */
export interface Earnings extends Record<Clock, number> {
  plan: Plan;
  /** Without those that were restarted. */
  games: (StrategyGame & { xp: number })[];
  stints: Stint[];
  restarts: number;
  /** Of those games, as the player's statistics count them. */
  shown: { wins: number; losses: number };
}

type Paces = (number | undefined)[];

function earn(
  context: HuntContext,
  given: Plan,
  all: StrategyGame[],
  pricer: Pricer,
  paces: Paces,
) {
  const { economy } = context.scenario.sources.decisions;
  const kept = findKept(context, given, all, pricer), restarts = all.length - kept.length;
  const timed = stintsOf(context, given.strategy.settings, kept, pricer);
  return paces.map((pace): Earnings => {
    const plan = { ...given, pace };
    const stints = timed({ ...plan, isByRote: isByHeart(plan) }, restarts / kept.length);
    const finished = stints.map(({ game }) => game);
    const { earned, ...shown } = payCareer(context.rule, finished, economy, { isSearch: true });
    const paid = Math.max(sum(earned.map(({ xp }) => xp)), sum(earned.map(({ coins }) => coins)));
    return {
      plan,
      games: kept.map((one, at) => ({ ...one, xp: earned[at].xp })),
      stints,
      restarts,
      hour: 3600 * paid / sum(finished.map(({ facts }) => facts.seconds)),
      action: paid / sum(stints.map(({ presses }) => presses)),
      shown,
    };
  }).reduce((best, other) => other.hour > best.hour * (1 + 1e-9) ? other : best);
}

/** Plays plans, and reads something from what each earns: at its own pace, or at the best of some. */
async function mapEarnings<Result>(
  context: HuntContext,
  plans: Plan[],
  { priced = Infinity, paces, ...sample }: Sample & { paces?: Paces },
  read: (earnings: Earnings, i: number, pricer: Pricer) => Result,
): Promise<Result[]> {
  const played = await playPlans(context, plans, sample);
  return await mapWithPrices(context.pool, [...plans.entries()], ([i, plan], pricer) => {
    const games = played[i].map((one, at) =>
      at < priced ? one : { ...one, seed: played[i][at % priced].seed }
    );
    // Watching a rule is dear to set up, so one watch serves all of a plan's prices and paces.
    const earnings = watching(
      context.rule,
      games.length,
      () => earn(context, plan, games, pricer, paces ?? [plan.pace]),
    );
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
  read: (earnings: Earnings & { longShot?: Stint }, career: CareerPlan, i: number) => Result,
): Promise<Result[]> {
  const { rule, honest, scenario: { sources: { decisions } } } = context, { economy } = decisions;
  let veteran: Career | undefined;
  if (plans.some(({ isVeteran }) => isVeteran)) {
    [veteran] = await mapEarnings(
      context,
      [{ strategy: honest }],
      sample,
      ({ stints }) => veteranOf(stints.map(({ game }) => game), rule, economy),
    );
  }
  return await mapEarnings(context, plans, sample, (earnings, i, pricer) => {
    const { plan, games, restarts } = earnings, { settings } = plan.strategy, { bank } = plan;
    const { minutesPerDay = yardstickProfile(decisions.profiles).minutesPerDay } = plan;
    const [filler] = stintsOf(context, settings, [QUICK_LOSS], pricer)({
      idle: bank?.idle,
      pace: 0,
    });
    const past = plan.isVeteran ? veteran : undefined;
    // A game that is learnt by heart holds no surprise.
    const [longShot] = isByHeart(plan)
      ? []
      : stintsOf(context, settings, [longShotLike(games)], pricer)(plan, restarts / games.length);
    return read({ ...earnings, longShot }, { rule, economy, minutesPerDay, bank, filler, past }, i);
  });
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
