import type { Engine } from "../../game/engine.ts";
import type { Career } from "../../pay/career.ts";
import type { PaidReceipt } from "../../pay/receipts.ts";
import { BY_ROUNDS, type NamedRule } from "../../pay/rule.ts";
import { playWords } from "../messages/play.ts";
import { countEntries, deviceCareer } from "../progress/ledger.ts";
import { type Claim, payClaim } from "./pay_step.ts";
import { site } from "./site.ts";
import { startWorker } from "./use_worker.ts";

export interface Payment {
  receipt: PaidReceipt;
  /** The player before the game. */
  career: Career;
  /** Why the rule gave no answer. The receipt is then for nothing, or going offline would evade it. */
  failure?: string;
}

const NO_PAY: NamedRule = {
  name: "none",
  pay: () => ({ xp: 0, coins: 0, quests: false, reason: playWords.value.payForgone }),
};

/**
 * Works out what an ending earns now, by the rule in force. Promises and pay both come from here, so
 * they agree. Returns what stops the work.
 */
export function workOutPay(
  engine: Engine<unknown, unknown>,
  ending: Omit<Claim, "career" | "site">,
  onDone: (payment: Payment) => void,
): () => void {
  const entries = countEntries(), career = deviceCareer(), claim = { ...ending, career, site };
  const payBy = (rule: NamedRule) => payClaim(rule, engine as Engine, claim);
  if (!site.payRule) return onDone({ receipt: payBy(BY_ROUNDS), career }), () => {};
  const worker = startWorker("pay", ({ result, failure }) => {
    worker.stop();
    // Another window's game was paid meanwhile, and the rule has to see that.
    if (countEntries() !== entries) stop = workOutPay(engine, ending, onDone);
    else onDone({ receipt: result ?? payBy(NO_PAY), career, failure });
  });
  let { stop } = worker;
  worker.send(claim, site.payRule);
  return () => stop();
}
