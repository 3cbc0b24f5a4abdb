// Measures plans on seeds that no search has seen, as whole careers.

import { mean } from "simple-statistics";
import type { GameRecord } from "../../game/record.ts";
import { type Estimate, proportion, scale } from "../../stats/mod.ts";
import { quotient } from "../../stats/rare.ts";
import { countIndependent, winRateOf } from "../tuning/measures.ts";
import { limitOf, type MeasuredRates, measureRates, type Rates } from "./career.ts";
import { describePlan, type HuntContext, type Plan } from "./plan.ts";
import { recordGames } from "./plan_games.ts";
import { mapCareers, shownResults } from "./plan_pay.ts";

export interface Confirmation extends MeasuredRates {
  words: string;
  /** Times the yardstick, for a real hour and for each own action: in XP or coins, whichever is more. */
  multiple: Estimate | undefined;
  actionMultiple: Estimate | undefined;
  /** A limit in the rule sets these figures. They then show that limit, and not a hole in the rule. */
  isBound: boolean;
  winRate: Estimate;
  /** As the player's statistics would have it. */
  shownWinRate: Estimate | undefined;
  meanWinRounds: number | undefined;
}

/** A rate counts as at the rule's limit within this factor, as the clocks vary from sample to sample. */
const NEAR_LIMIT = 1.1;

/**
 * An interval leaves room for a rare large win, and that room may reach past all that the rule can
 * pay. It is cut there. An end that was cut follows from the rule, and not from the games.
 */
function withinLimit(rates: MeasuredRates, limit: Rates | undefined): MeasuredRates {
  const entries = Object.entries(rates).map(([name, rate]) => {
    if (!rate || !limit) return [name, rate];
    const most = NEAR_LIMIT * Math.max(limit[name as keyof Rates], rate.value);
    return [name, { ...rate, interval: [rate.interval[0], Math.min(rate.interval[1], most)] }];
  });
  return Object.fromEntries(entries);
}

const larger = (one?: Estimate, other?: Estimate) =>
  (other?.value ?? 0) > (one?.value ?? 0) ? other : one;

/** The yardstick's rates are those of honest play, whose XP and coins are the same. */
export async function confirm<Own extends Plan>(
  context: HuntContext,
  plans: Own[],
  count: number,
  yardstick: MeasuredRates,
) {
  const sample = { seeds: "hunt-confirmation", count };
  return await mapCareers(context, plans, sample, (earnings, career, i) => {
    const { clocked, longShot } = earnings, { wins, losses } = shownResults(context, earnings);
    const games = earnings.games.map((game, at) => ({ ...game, xp: earnings.earned[at].xp }));
    const independent = countIndependent(games), worth = independent / games.length;
    // A line that always holds gives the same game every time, which is not worth resampling.
    const courses = new Set(games.map((game) => JSON.stringify({ ...game, seed: undefined })));
    const distinct = plans[i].line && courses.size === 1 ? clocked.slice(0, 1) : clocked;
    const limit = limitOf(clocked, career);
    const rates = withinLimit(measureRates(distinct, career, longShot, independent), limit);
    const won = games.filter(({ outcome }) => outcome === "win");
    const confirmation: Confirmation = {
      words: describePlan(context, plans[i]),
      ...rates,
      multiple: quotient(larger(rates.hour, rates.coinsPerHour), yardstick.hour),
      actionMultiple: quotient(larger(rates.perAction, rates.coinsPerAction), yardstick.perAction),
      isBound: !!limit && (rates.withoutQuests?.value ?? 0) * NEAR_LIMIT > limit.withoutQuests,
      winRate: winRateOf(games),
      shownWinRate: wins + losses > 0
        ? scale(proportion(wins * worth, (wins + losses) * worth), 100)
        : undefined,
      meanWinRounds: won.length > 0 ? mean(won.map(({ rounds }) => rounds)) : undefined,
    };
    return { ...plans[i], ...confirmation, games };
  });
}

export interface Recorded {
  /** Its best-paid game, and what that game earned. */
  record: GameRecord;
  recordXp: number;
}

/** Confirms plans, and records the best-paid game of each. */
export async function followUp<Own extends Plan>(
  context: HuntContext,
  plans: Own[],
  count: number,
  yardstick: MeasuredRates,
): Promise<(Own & Confirmation & Recorded)[]> {
  const chosen = (await confirm(context, plans, count, yardstick)).map(({ games, ...plan }) => {
    const first = games.find(({ outcome }) => outcome === "win") ?? games[0];
    const game = games.reduce((best, game) => game.xp > best.xp ? game : best, first);
    return { plan: plan as Own & Confirmation, game };
  });
  const records = await recordGames(context, chosen);
  return chosen.map(({ plan, game }, i) => (
    { ...plan, record: records[i], recordXp: Math.round(game.xp) }
  ));
}
