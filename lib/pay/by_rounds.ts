import type { PayDecisions } from "../decisions/schema.ts";
import { roundHalfUp } from "../score/rounding.ts";

/** What sets one kind of game's pay apart from another's. */
export interface Tariff {
  multiplier: number;
  /** The most rounds that are paid. */
  cap: number;
}

export function capFor(typicalRounds: number, rules: PayDecisions): number {
  return Math.min(rules.mostCap, roundHalfUp(rules.capFactor * typicalRounds));
}

/** The row of the designer's table. */
export function decidedFor(
  players: number,
  rules: PayDecisions,
): PayDecisions["principalities"]["2"] {
  return rules.principalities[`${players}` as keyof PayDecisions["principalities"]];
}

export function principalitiesTariff(players: number, rules: PayDecisions): Tariff {
  const { multiplier, typicalRounds } = decidedFor(players, rules);
  return { multiplier, cap: capFor(typicalRounds, rules) };
}

/** For a free or daily game, from the rollouts of its first position and the length model. */
export function startChanceTariff(
  { wins, rollouts }: { wins: number; rollouts: number },
  expectedRounds: number,
  rules: PayDecisions,
): Tariff {
  const chance = Math.max(wins, rules.startChance.leastWins) / rollouts;
  return { multiplier: rules.startChance.fairChance / chance, cap: capFor(expectedRounds, rules) };
}

export function paidRounds(turns: number, { cap }: Tariff): number {
  return Math.min(turns, cap);
}

/** The XP of a win, and as many coins. A loss or a draw pays nothing. */
export function payOfWin(
  { turns, onPoints }: { turns: number; onPoints?: boolean },
  tariff: Tariff,
  rules: PayDecisions,
): number {
  const rounds = paidRounds(turns, tariff) + rules.baseRounds;
  return roundHalfUp(rules.perRound * rounds * tariff.multiplier * (onPoints ? rules.onPoints : 1));
}
