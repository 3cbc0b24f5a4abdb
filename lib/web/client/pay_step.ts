// The one step that pays a game on the page. A rule of the designer's takes it in the worker.

import type { Engine } from "../../game/engine.ts";
import type { Finish, Receipt } from "../../game/receipt.ts";
import type { GameRecord } from "../../game/record.ts";
import type { Career } from "../../pay/career.ts";
import { applyRule } from "../../pay/receipts.ts";
import { timedMinutes } from "../../pay/recorded_games.ts";
import type { NamedRule } from "../../pay/rule.ts";
import type { Site } from "../routes/index.tsx";

/** An ending to be paid. It may be one that the game has yet to reach. */
export interface Claim {
  record: GameRecord;
  finish: Finish;
  /** By the designer's formulas. */
  decided: Receipt;
  botData?: unknown;
  career: Career;
  site: Site;
}

export function payClaim(
  rule: NamedRule,
  engine: Engine,
  { decided, career, site: { data, menuMinutes }, ...ending }: Claim,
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
