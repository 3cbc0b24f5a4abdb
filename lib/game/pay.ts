import { roundHalfUp } from "../stats/rounding.ts";
import { type AutopilotClass, classOf, type Counters, paidPart } from "./autopilot.ts";
import type { PayDecisions } from "./decisions.ts";
import type { Outcome } from "./facts.ts";

// The formulas of pay by rounds.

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

/** A finished game's pay. `full` is what it would pay had the player played every turn. */
export function settlePay(
  { outcome, onPoints }: { outcome: Outcome; onPoints?: boolean },
  counters: Counters,
  tariff: Tariff,
  rules: PayDecisions,
): { class: AutopilotClass; full: number; xp: number } {
  const kind = classOf(outcome, counters, rules.autopilot);
  const turns = counters.playerTurns + counters.botTurns;
  const full = outcome === "win" ? payOfWin({ turns, onPoints }, tariff, rules) : 0;
  return { class: kind, full, xp: paidPart(full, kind, counters) };
}
