import type { Engine } from "../../game/engine.ts";
import type { Career } from "../../pay/career.ts";
import type { PaidReceipt } from "../../pay/receipts.ts";
import { BY_ROUNDS, type NamedRule } from "../../pay/rule.ts";
import { playWords } from "../messages/play.ts";
import { countEntries, deviceCareer } from "../progress/ledger.ts";
import { type PayRequest, receiptFor } from "./receipt.ts";
import { site } from "./site.ts";
import { startTask } from "./tasks.ts";

export interface Payment {
  receipt: PaidReceipt;
  /** The player's career before the game. */
  career: Career;
  /**
   * Why the rule gave no answer. The receipt is then for 0 XP, so that going offline evades no
   * rule.
   */
  failure?: string;
}

const NO_PAY: NamedRule = {
  name: "none",
  pay: () => ({ xp: 0, coins: 0, quests: false, reason: playWords.payForgone }),
};

/**
 * Works out what an ending earns now, by the rule in force. Forecasts and real pay both come from
 * here, so they agree. It returns a function that stops the work.
 */
export function workOutPay(
  engine: Engine<unknown, unknown>,
  ending: Omit<PayRequest, "career" | "site">,
  onDone: (payment: Payment) => void,
): () => void {
  const entries = countEntries(), career = deviceCareer(), request = { ...ending, career, site };
  const payBy = (rule: NamedRule) => receiptFor(rule, engine as Engine, request);
  if (!site.payRule) {
    onDone({ receipt: payBy(BY_ROUNDS), career });
    return () => {};
  }
  let stop = startTask("pay", request, ({ result, failure }) => {
    // Another window's game was paid meanwhile, and the rule has to see that.
    if (countEntries() !== entries) stop = workOutPay(engine, ending, onDone);
    else onDone({ receipt: result ?? payBy(NO_PAY), career, failure });
  }, site.payRule);
  return () => stop();
}
