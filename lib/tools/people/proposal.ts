// The profile that plays like a tester: as fast, and with as many wins.

import { mean, sampleStandardDeviation, sum } from "simple-statistics";
import type { Profile } from "../../decisions/profiles.ts";
import { plainText } from "../../report/csv/cells.ts";
import { type Estimate, studentT, Z_95 } from "../../stats/estimate.ts";
import type { TimedGame } from "./timed_game.ts";

/** A bot, and the share that it wins of games like the tester's. */
export interface RatedBot {
  bot: string;
  wins: Estimate;
}

/** All minutes over all rounds, so that the profile's games take as long as the tester's did. */
export function minutesPerRound(games: Pick<TimedGame, "rounds" | "minutes">[]): Estimate {
  const rounds = games.map(({ rounds }) => rounds);
  const value = sum(games.map(({ minutes }) => minutes)) / sum(rounds);
  const spread = sampleStandardDeviation(games.map((game) => game.minutes - value * game.rounds));
  const standardError = spread / Math.sqrt(games.length) / mean(rounds);
  const margin = studentT(Z_95, games.length - 1) * standardError;
  return {
    value,
    standardError,
    interval: [Math.max(0, value - margin), value + margin],
    sampleSize: games.length,
  };
}

/** The two bots around a share of wins, weighted to give it. Past either end there is only one. */
function neighboursAt(ladder: RatedBot[], share: number): { rated: RatedBot; weight: number }[] {
  const above = ladder.findIndex(({ wins }) => wins.value >= share);
  if (above <= 0) return [{ rated: ladder.at(above)!, weight: 1 }];
  const [weak, strong] = [ladder[above - 1], ladder[above]];
  const weight = (share - weak.wins.value) / (strong.wins.value - weak.wins.value);
  return [{ rated: weak, weight: 1 - weight }, { rated: strong, weight }];
}

/** In whole percent. */
function mixAt(ladder: RatedBot[], share: number): Profile["bots"] {
  const percents = neighboursAt(ladder, share)
    .map(({ rated, weight }) => [rated.bot, Math.round(100 * weight)] as const);
  return Object.fromEntries(percents.filter(([, percent]) => percent > 0));
}

/**
 * The mix of neighbouring bots that wins as often as a tester, and those at the ends of its 95%
 * interval, which counts the luck of both the tester and the bots.
 */
export function mixFor(wins: Estimate, bots: RatedBot[]) {
  const ladder = bots.toSorted((a, b) => a.wins.value - b.wins.value);
  const { value, interval: [low, high] } = wins;
  const botMargin = Z_95 * Math.hypot(
    ...neighboursAt(ladder, value).map(({ rated, weight }) => weight * rated.wins.standardError),
  );
  return {
    bots: mixAt(ladder, value),
    weakest: mixAt(ladder, value - Math.hypot(value - low, botMargin)),
    strongest: mixAt(ladder, value + Math.hypot(high - value, botMargin)),
    /** No mix wins as often, or as seldom, so the nearest bot stands in. */
    isBeyond: value < ladder[0].wins.value || value > ladder.at(-1)!.wins.value,
  };
}

/** A profile's name for a tester, which is none of those that are taken. */
export function profileName(person: string, taken: string[]): string {
  const plain = plainText(person).replace(/^.*\/|\.[ct]sv$/g, "").match(/[a-z0-9]+/g)?.join("-");
  const first = plain ?? "tester";
  let name = first;
  for (let number = 2; taken.includes(name); number++) name = `${first}-${number}`;
  return name;
}

/** A line to paste at the top of `profiles` in the decisions. */
export function profileLine(name: string, profile: Profile): string {
  return `"${name}": ${JSON.stringify(profile, null, 1).replace(/\n */g, " ")},`;
}
