// Applies a pay rule to one game. The page does this for the built-in rule, and the worker for a
// rule of the designer's.

import type { Engine } from "../../game/engine.ts";
import type { Finish, Receipt } from "../../game/receipt.ts";
import type { GameRecord } from "../../game/record.ts";
import type { Career } from "../../pay/career.ts";
import { applyRule } from "../../pay/receipts.ts";
import { timedMinutes } from "../../pay/recorded_games.ts";
import type { NamedRule } from "../../pay/rule.ts";
import type { Site } from "../routes/index.tsx";

/** An ending to be paid. It may be one that the game has yet to reach. */
export interface PayRequest {
  record: GameRecord;
  finish: Finish;
  /** What the ending earns by the formulas in the decisions, before any pay rule. */
  decided: Receipt;
  botData?: unknown;
  career: Career;
  site: Site;
}

export function receiptFor(
  rule: NamedRule,
  engine: Engine,
  { decided, career, site: { data, menuMinutes }, ...ending }: PayRequest,
) {
  // A try that was given up completes no quest, so a rule must not be told of a reward for one.
  const questGoals = ending.record.summary.isGivenUp
    ? { daily: {}, weekly: {} }
    : data.economy.questGoals;
  return applyRule(rule, decided, career, {
    ...ending,
    engine,
    economy: { ...data.economy, questGoals },
    minutes: timedMinutes(ending.finish, menuMinutes[engine.name]),
    scoreData: () => data,
    rollouts: data.pay.startChance.rollouts,
  });
}
