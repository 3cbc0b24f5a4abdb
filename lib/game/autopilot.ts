import { roundHalfUp } from "../stats/rounding.ts";
import type { AutopilotDecisions } from "./decisions.ts";
import type { Outcome } from "./facts.ts";
import type { GameRecord, PERSON as RECORDED_PERSON } from "./record.ts";

/** Importing the value would put the whole reader of records into the exported payer. */
const PERSON: typeof RECORDED_PERSON = "person";

/** Who played the player's seat. A turn counts for whoever ended it. */
export interface Counters {
  playerTurns: number;
  botTurns: number;
  /** Of the player's turns, those in which the bot had the seat too. It changes no class. */
  sharedTurns?: number;
  /** Whether the bot took over only once, and kept the seat. */
  isOneStretch: boolean;
}

/** How many turns the player and the autopilot each played, from a record's `hands`. */
export function countersOf(hands: GameRecord["hands"]): Counters {
  const firstBot = hands.findIndex(({ by }) => by !== PERSON);
  const turnsOf = (isPerson: boolean) =>
    hands.reduce((sum, { by, turns }) => (by === PERSON) === isPerson ? sum + turns : sum, 0);
  const idleHands = hands.slice(0, -1).filter(({ by, turns }) => by !== PERSON && turns === 0);
  const sharedTurns = Math.min(idleHands.length, turnsOf(true));
  return {
    ...sharedTurns > 0 && { sharedTurns },
    playerTurns: turnsOf(true),
    botTurns: turnsOf(false),
    isOneStretch: firstBot >= 0 && hands.slice(firstBot).every(({ by }) => by !== PERSON),
  };
}

/** What each class counts as, in the player's statistics. */
export const CLASSES = {
  own: "a normal game",
  F: "a win",
  P: "played, not won",
  L: "played, not lost",
  void: "nothing",
};

export type AutopilotClass = keyof typeof CLASSES;

/** The turns that the bot may play to finish a game at full pay. */
export function allowanceFor(
  playerTurns: number,
  { allowance }: AutopilotDecisions,
): number {
  // A ninth, written as 0.111…, must still give 2 for 18.
  return Math.max(1, Math.floor(playerTurns * allowance + 1e-6));
}

export function classOf(
  outcome: Outcome,
  counters: Counters,
  rules: AutopilotDecisions,
): AutopilotClass {
  const { playerTurns, botTurns, isOneStretch } = counters;
  if (botTurns === 0) return "own";
  if (outcome !== "win") return "L";
  return playerTurns > 0 && isOneStretch && botTurns <= allowanceFor(playerTurns, rules)
    ? "F"
    : "P";
}

type Turns = Pick<Counters, "playerTurns" | "botTurns"> & Partial<Counters>;

/** The part of the full pay that a won game of this class earns. */
export function shareOf(kind: AutopilotClass, { playerTurns, botTurns }: Turns): number {
  return { own: 1, F: 1, P: playerTurns / (playerTurns + botTurns), L: 0, void: 0 }[kind];
}

export function paidPart(full: number, kind: AutopilotClass, counters: Turns): number {
  return roundHalfUp(full * shareOf(kind, counters));
}
