// What the experiments on the subject's standard games share: its defaults, with any number of
// players. In Audamir they are Principalities.

import { requirePrices } from "../../lib/game/prices.ts";
import { scoreWin, stakeIn } from "../../lib/game/score.ts";
import { Unmeasurable } from "../../lib/lab/experiment.ts";
import type { Subject } from "../../lib/lab/subject.ts";
import { decidedFor } from "../../lib/pay/mod.ts";
import { formatEstimate } from "../../lib/report/format.ts";
import type { Estimate } from "../../lib/stats/mod.ts";

/** The subject's numbers of players that the designer's pay table has a row for. */
export function paidCounts({ game, playerCounts, sources }: Subject): number[] {
  const counts = playerCounts.filter((players) => decidedFor(players, sources.decisions.pay));
  if (counts.length > 0) return counts;
  throw new Unmeasurable(
    `The pay table is for 2 to 8 players, and the setting opponents of ${game.name} gives only more.`,
  );
}

/** Four players, to which other numbers are compared, or the nearest that the subject has. */
export function usualCount(subject: Subject): number {
  return paidCounts(subject).toSorted((a, b) => Math.abs(a - 4) - Math.abs(b - 4))[0];
}

/** Why numbers of players cannot be compared. */
export const whyOneCount = ({ game }: Subject) =>
  `${game.name} would need the setting opponents, with two or more numbers from 1 to 7`;

/** The score of a win with this many players, by its rounds, under the score data. */
export function scorer(subject: Subject, players: number): (rounds: number) => number {
  const data = requirePrices(subject.sources.scoreData(subject.game.name));
  const stake = stakeIn(subject.space, data, subject.standard(players));
  return (rounds) => scoreWin(stake, { rounds }, data.decisions).score;
}

const WORDS = ["none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

/** A small number, as prose spells it. */
export const spelt = (count: number) => WORDS[count] ?? `${count}`;

/** For prose. On less than the full sample, an estimate carries its interval. */
export const quoter = ({ sources }: Subject) => (estimate?: Estimate) =>
  estimate && sources.decisions.subject.sample < 1 ? formatEstimate(estimate) : estimate;

export const gamesOf = (players: number) => players === 2 ? "duels" : `games of ${spelt(players)}`;

/** What M4 hands on for each number of players: the means over all games, lost ones included. */
export interface MeanGame {
  players: number;
  rounds: number;
  score: number;
  pay: number;
}
