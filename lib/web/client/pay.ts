import type { Engine } from "../../game/engine.ts";
import type { Career } from "../../pay/career.ts";
import type { PaidReceipt } from "../../pay/receipts.ts";
import { BY_ROUNDS } from "../../pay/rule.ts";
import { deviceCareer } from "../progress/ledger.ts";
import { type Claim, payClaim } from "./pay_step.ts";
import { site } from "./site.ts";
import { startWorker } from "./use_worker.ts";

export interface Payment {
  receipt: PaidReceipt;
  /** The player before the game. */
  career: Career;
  /** Why the rule in force was left out. It must not cost a game its end. */
  failure?: string;
}

/**
 * Works out what an ending earns now, by the rule in force. Promises and pay both come from here, so
 * they agree. Returns what stops the work.
 */
export function workOutPay(
  engine: Engine<unknown, unknown>,
  ending: Omit<Claim, "career" | "site">,
  onDone: (payment: Payment) => void,
): () => void {
  const career = deviceCareer(), claim = { ...ending, career, site };
  const asDecided = () => payClaim(BY_ROUNDS, engine as Engine, claim);
  if (!site.payRule) return onDone({ receipt: asDecided(), career }), () => {};
  const { send, stop } = startWorker("pay", ({ result, failure }) => {
    stop();
    onDone({ receipt: result ?? asDecided(), career, failure });
  });
  send(claim, site.payRule);
  return stop;
}
