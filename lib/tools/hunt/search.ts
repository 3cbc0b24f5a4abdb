// The ways in which the hunt looks for a plan. None of them knows which rule it is up against.

import { InputError } from "../../input_error.ts";
import { watching } from "../../pay/rule.ts";
import { secondsOf } from "../../pay/settle.ts";
import { mapWithPrices } from "../../pay/start_prices.ts";
import { sortedJson, storedNumber } from "../../report/serialise.ts";
import { proportion } from "../../stats/mod.ts";
import { optimise } from "../train/optimise.ts";
import type { ClockedGame } from "./career.ts";
import { type HuntContext, type Plan, settingWords } from "./plan.ts";
import { LEAST_GAMES, lineJob, playPlans } from "./plan_games.ts";
import { clockGames, type Earnings, earnPlans, firstPay, shownResults } from "./plan_pay.ts";
import {
  asAutopilot,
  normalised,
  otherStyles,
  strategyJob,
  styleWords,
  withBot,
} from "./strategy.ts";
import { describeTricks, type Tricks } from "./tricks.ts";

/** Each stage plays more games, and keeps fewer plans: `kept` for each one that is wanted in the end. */
const stagesOf = ({ sized }: HuntContext) => [
  { count: sized(16, LEAST_GAMES), priced: sized(4, 2), kept: 6 },
  { count: sized(64, 2 * LEAST_GAMES), priced: sized(32, 4), kept: 2 },
  { count: sized(192, 4 * LEAST_GAMES), priced: sized(96, 8), kept: 1 },
];

/** A climb goes on while a step earns this much more. */
export const LEAST_GAIN = 1.05;

/** The most plans on the same settings in a stage. One lucky price would otherwise fill it with them. */
const MOST_ALIKE = 3;

/** Games in which a player looks for a win to learn by heart. */
const MOST_STUDIES = 12;

const SEEDS = "hunt";

export const lastSample = (context: HuntContext) => ({
  ...stagesOf(context).at(-1)!,
  seeds: SEEDS,
});

// A plan's neighbours differ from it in one thing: the style, a trick or a setting.

/** The same plan with the player choosing the moves, and so without a relay or hints. */
export const unaided = ({ relay: _relay, hints: _hints, ...plan }: Plan): Plan => plan;

export function styleNeighbours(context: HuntContext, plan: Plan): Plan[] {
  return otherStyles(context, plan.strategy).map((strategy) => ({ ...unaided(plan), strategy }));
}

export function trickNeighbours(context: HuntContext, plan: Plan, tricks: Tricks[]): Plan[] {
  const aided = { ...unaided(plan), strategy: asAutopilot(context, plan.strategy) };
  return tricks.map((trick) => ({ ...trick.relay || trick.hints ? aided : plan, ...trick }));
}

export function settingNeighbours(context: HuntContext, plan: Plan, held: string[]): Plan[] {
  const { game, scenario } = context, { strategy } = plan;
  return Object.entries(game.settings(scenario.sources)).filter(([name]) => !held.includes(name))
    .flatMap(([name, { values }]) =>
      values.map((value) => ({ ...strategy.settings, [name]: value }))
    )
    .map((settings) => ({ ...plan, strategy: normalised(context, { ...strategy, settings }) }));
}

/** The plan's style and tricks, as words. */
export const wayWords = (context: HuntContext, plan: Plan) =>
  [styleWords(context, plan.strategy), ...describeTricks(plan)].join(" ");

/** A text that is equal for plans that play alike. A plan that cannot be played has none. */
export function identityOf(context: HuntContext, plan: Plan): string | undefined {
  try {
    const { params } = strategyJob(context, plan.strategy);
    return sortedJson([params, wayWords(context, plan)]);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

function distinct(context: HuntContext, plans: Plan[]): Plan[] {
  return [...Map.groupBy(plans, (plan) => identityOf(context, plan))]
    .flatMap(([identity, [plan]]) => identity === undefined ? [] : plan);
}

const pacesOf = ({ game }: HuntContext) => [undefined, ...game.paces ?? []];

/**
 * The best few of some plans, first to last, each at the pace that suits it. Games go to those that
 * are still in the running. `apart` lets no two winners share their settings, or their way of playing.
 */
export async function race(
  context: HuntContext,
  candidates: Plan[],
  { wanted = 2, apart = false, worth = ({ hour }: Earnings) => hour } = {},
): Promise<Earnings[]> {
  let plans = distinct(context, candidates), running: Earnings[] = [];
  for (const { kept, ...stage } of stagesOf(context)) {
    const ranked = (await earnPlans(context, plans, { seeds: SEEDS, ...stage }, pacesOf(context)))
      .map((earnings) => ({
        earnings,
        value: storedNumber(worth(earnings)),
        settings: settingWords(context, earnings.plan.strategy),
        kind: apart && wayWords(context, earnings.plan).replace(/=\S*/g, ""),
      }))
      .sort((a, b) => b.value - a.value);
    const isSpread = ranked.some(({ settings }) => settings !== ranked[0].settings);
    const mostOnSettings = Math.min(apart ? kept : Infinity, MOST_ALIKE);
    const leaders: typeof ranked = [];
    for (const entry of ranked) {
      if (leaders.length === kept * wanted || entry.value <= 0 && leaders.length > 0) break;
      const alikeIn = (key: "settings" | "kind") =>
        leaders.filter((other) => other[key] === entry[key]).length;
      if (isSpread && alikeIn("settings") >= mostOnSettings) continue;
      if (!apart || alikeIn("kind") < kept) leaders.push(entry);
    }
    running = leaders.map(({ earnings }) => earnings);
    plans = running.map(({ plan }) => plan);
  }
  return running;
}

export async function climb(
  context: HuntContext,
  from: Plan,
  neighbours: (plan: Plan) => Plan[],
  mostSteps: number,
  worth = ({ hour }: Earnings) => hour,
) {
  let [best] = await race(context, [from]);
  for (let taken = 0; taken < mostSteps; taken++) {
    const [next] = await race(context, neighbours(best.plan), { worth });
    if (worth(next) <= LEAST_GAIN * worth(best)) break;
    best = next;
  }
  return best.plan;
}

/** The style whose statistics most surely show more wins than it has. */
export async function hideLosses(context: HuntContext, honest: Plan): Promise<Plan[]> {
  function worth(earnings: Earnings): number {
    const { games } = earnings, { wins, losses } = shownResults(context, earnings);
    const won = games.filter(({ outcome }) => outcome === "win").length / games.length;
    return wins === 0 ? 0 : 1 + proportion(wins, wins + losses).interval[0] - won;
  }
  const [best] = await race(context, styleNeighbours(context, honest), { worth });
  return worth(best) > 1 ? [best.plan] : [];
}

/** Trains a player for the plan's settings and tricks, on its XP an hour under the rule. */
export async function train(context: HuntContext, from: Plan, games: number): Promise<Plan[]> {
  const { game: { learning }, scenario, sized } = context;
  if (!learning || games === 0) return [];
  const own = unaided(from);
  const planFor = (weights: Record<string, number>): Plan => (
    { ...own, strategy: withBot(context, from.strategy, { player: scenario.player, weights }) }
  );
  const weights = await optimise(
    learning.weights({ ...scenario, settings: from.strategy.settings }),
    async (candidates, sample) =>
      (await earnPlans(
        context,
        candidates.map(planFor),
        { ...sample, priced: sized(8, 1) },
        pacesOf(context),
      ))
        .map(({ hour }) => storedNumber(hour)),
    { games, seeds: `${SEEDS}-training`, seed: scenario.sources.decisions.rootSeed },
  );
  return [(await race(context, [planFor(weights)]))[0].plan];
}

/**
 * In a game without chance: looks for one win to repeat, on whichever of these plans' settings would
 * pay most for it.
 */
export async function learnByHeart(context: HuntContext, candidates: Plan[]): Promise<Plan[]> {
  const { pool, game, honest } = context;
  const [games] = await playPlans(context, [{ strategy: honest }], {
    seeds: SEEDS,
    count: stagesOf(context)[0].count,
  });
  const win = { ...games[0], outcome: "win" as const };
  const priced = await mapWithPrices(pool, distinct(context, candidates), (plan, pricer) => {
    const [clocked] = clockGames(context, plan, [win], pricer);
    return { plan, price: firstPay(context, clocked) };
  });
  const { plan } = priced.reduce((best, other) => other.price > best.price ? other : best);
  for (let study = 1; study <= MOST_STUDIES; study++) {
    const job = lineJob(context, plan, game.bots.at(-1));
    const [[{ outcome, line }]] = await pool.play([
      { ...job, seeds: `${SEEDS}-study/${study}`, count: 1 },
    ]);
    if (outcome === "win") return [{ ...plan, line }];
  }
  return [];
}

/**
 * In a game with chance, the same seed and moves give the same rolls. This is the win, among the games
 * of these plans, that would pay most for its time once it is learnt by heart.
 */
export async function bestSeed(context: HuntContext, plans: Plan[]): Promise<Plan[]> {
  const { seeds, priced: count } = lastSample(context);
  const plain = distinct(context, plans.map(({ strategy }) => ({ strategy })));
  const played = await playPlans(context, plain, { seeds, count });
  const wins = await mapWithPrices(context.pool, [...plain.entries()], ([i, plan], pricer) => {
    const won = played[i].filter(({ outcome }) => outcome === "win");
    const rate = (clocked: ClockedGame, at: number) => ({
      plan: { ...plan, seed: won[at].seed },
      worth: storedNumber(firstPay(context, clocked) / secondsOf(clocked.game.facts)),
    });
    const byRote = clockGames(context, plan, won, pricer, { isByRote: true });
    return watching(context.rule, won.length, () => byRote.map(rate));
  });
  return wins.flat().sort((a, b) => b.worth - a.worth).slice(0, 1).map(({ plan }) => plan);
}
