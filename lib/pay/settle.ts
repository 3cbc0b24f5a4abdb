// The one step that pays a finished game under a rule. Measurements, the hunt, the playtest page and
// the exported payer all take it, so they cannot disagree.

import type { Counters } from "../game/autopilot.ts";
import type { Tariff } from "../game/pay.ts";
import { type Career, type CareerGame, questRewardOf } from "./career.ts";
import type { Economy } from "./economy.ts";
import { BY_ROUNDS, type NamedRule, payUnder, type PlayedGame } from "./rule.ts";

/** A game before it is paid. Pricing a start is slow, so what rests on that is worked out on demand. */
export interface FinishedGame {
  facts: Omit<PlayedGame, "day" | "decided" | "coins" | "quests" | "tariff">;
  /** By the designer's formulas. Only a mission has gold. */
  due(): { xp: number; gold?: number };
  tariff(): Tariff | undefined;
}

/** The game as it is paid on this day, to a player with this career. `afterGame` then adds it to that. */
export function settle(
  rule: NamedRule,
  { facts, due, tariff }: FinishedGame,
  day: number,
  career: Career,
  economy: Economy,
): CareerGame {
  const { game, settings, start, outcome, minutes, seconds, actions, score, class: kind } = facts;
  const isDecided = rule === BY_ROUNDS || kind === "void";
  const { xp, coins, quests, reason, notes } = isDecided ? { xp: due().xp } : payUnder(rule, {
    ...facts,
    day,
    get decided() {
      return due().xp;
    },
    get coins() {
      return due().gold ?? due().xp;
    },
    get quests() {
      return questRewardOf(career, { game, outcome, day }, economy);
    },
    get tariff() {
      return tariff();
    },
  }, career);
  // A game that is scored has no gold, and asking would price its start.
  const gold = score === undefined && coins === undefined ? due().gold : undefined;
  return {
    game,
    settings,
    start,
    outcome,
    class: kind,
    day,
    minutes,
    seconds,
    actions,
    score,
    xp,
    coins: coins ?? gold ?? xp,
    quests,
    reason,
    notes,
  };
}

/** The player's turns as a rule sees them. A pass is made for the player, so it is no turn of theirs. */
export function turnsWithoutPasses({ playerTurns, botTurns }: Counters, moves: unknown): number {
  return typeof moves === "number"
    ? Math.max(0, Math.min(playerTurns, moves - botTurns))
    : playerTurns;
}
