// Pays the games of each kind of player.

import { mean, sum } from "simple-statistics";
import type { Profile } from "../../lib/decisions/profiles.ts";
import type { Lab } from "../../lib/lab/experiment.ts";
import { finishedIn, playProfiles, type ProfileGame } from "../../lib/lab/profiles.ts";
import type { Subject } from "../../lib/lab/subject.ts";
import { payCareer } from "../../lib/pay/ledger.ts";
import type { NamedRule } from "../../lib/pay/rule.ts";
import { mapWithPrices } from "../../lib/pay/start_prices.ts";
import { type Estimate, normalEstimate } from "../../lib/stats/estimate.ts";
import { bootstrap } from "../../lib/stats/mod.ts";

export interface PaidGame extends ProfileGame {
  xp: number;
  score?: number;
}

/** Pays each list of games to one new player, in its order. */
export function payInTurn(
  lab: Lab,
  subject: Subject,
  careers: ProfileGame[][],
  rule: NamedRule,
): Promise<PaidGame[][]> {
  return mapWithPrices(lab, careers, (games, pricer) => {
    if (games.length === 0) return [];
    const finished = finishedIn(subject, games, pricer);
    const earned = payCareer(rule, finished, lab.decisions.economy);
    return games.map((one, i) => ({ ...one, xp: earned[i].xp, score: finished[i].facts.score }));
  });
}

/** Each profile with its standard games, paid under a rule. */
export async function paidProfiles(lab: Lab, subject: Subject, rule: NamedRule) {
  const profiles = await playProfiles(lab, subject);
  const paid = await payInTurn(lab, subject, profiles.map(({ games }) => games), rule);
  return profiles.map((profile, i) => ({ ...profile, games: paid[i] }));
}

/** What an hour of these games earns, lost ones included. */
export function hourIn(games: PaidGame[], paid: "xp" | "score" = "xp"): Estimate | undefined {
  if (games.length < 2) return undefined;
  return bootstrap([games], ([sample]) => {
    let earned = 0, minutes = 0;
    for (const game of sample) earned += game[paid] ?? NaN, minutes += game.minutes;
    return 60 * earned / minutes;
  })((hour) => hour);
}

/** The mean of a figure over the profiles that have it, and the one for which `badness` is highest. */
export function overProfiles<Row extends { name: string }>(
  rows: Row[],
  read: (row: Row) => Estimate | undefined,
  badness: (value: number) => number,
): { mean?: Estimate; worst?: Estimate; worstName?: string } {
  const known = rows.flatMap((row) => read(row) ? { name: row.name, ...read(row)! } : []);
  if (known.length === 0) return {};
  const { name, ...worst } = known.reduce((a, b) => badness(b.value) > badness(a.value) ? b : a);
  // Profiles that share a bot share its games, so their errors are not taken to cancel.
  const error = mean(known.map(({ standardError }) => standardError));
  const size = sum(known.map(({ sampleSize }) => sampleSize));
  return {
    mean: normalEstimate(mean(known.map(({ value }) => value)), error, size),
    worst,
    worstName: name,
  };
}

/** Such as "level1 50%, level2 50%". */
export function describeBots(bots: Profile["bots"]): string {
  const all = Object.entries(bots), total = sum(Object.values(bots));
  if (all.length === 1) return all[0][0];
  return all.map(([bot, weight]) => `${bot} ${Math.round(100 * weight / total)}%`).join(", ");
}
