// A pay rule runs on the main thread, so the checks that a worker makes of a trial are made here.

import { isDeepStrictEqual } from "node:util";
import { USUAL_PATIENCE } from "../../game/trial.ts";
import { InputError } from "../../input_error.ts";
import { type NamedRule, type PayRule, titleOf } from "../../pay/rule.ts";
import { placesIn } from "./faults.ts";
import { restrictGlobals, sandbox } from "./sandbox.ts";
import type { UserModule } from "./user_code.ts";
import { isTimeout, withTimeout } from "./watchdog.ts";

interface Call {
  args: Parameters<PayRule>;
  answer: ReturnType<PayRule>;
}

const STATE_FAULT = "paid otherwise when it was shown the same game and career again. Keep no " +
  "state from one call to the next: the career tells what came before.";

/** Wraps a rule so that it fails if it uses chance, the clock or files, keeps state, or never ends. */
export function guardRule(
  rule: NamedRule,
  { secondCopy, modules }: UserModule,
  seconds = USUAL_PATIENCE,
): NamedRule {
  const { pay } = rule, title = titleOf(rule);
  let first: Call | undefined, sample: Call[] = [], calls = 0;
  /** A caller may ignore an error and try again, so these faults are kept, and thrown again. */
  let lasting: InputError | undefined;

  /** Detects state kept between calls: the second copy has seen other games, yet must answer the same. */
  function replaySample(): void {
    first ??= sample[0];
    for (const { args, answer } of first ? [...sample.reverse(), first] : []) {
      let again: unknown;
      try {
        again = (secondCopy as PayRule)(...args);
      } catch {
        // It gave an answer before, so throwing counts as a different answer.
      }
      if (!isDeepStrictEqual(again, answer)) {
        throw lasting = new InputError(`${title} ${STATE_FAULT}`);
      }
    }
  }

  function explain(error: unknown): unknown {
    const { refusal } = sandbox;
    if (refusal) return new InputError(`${title} ${refusal.message}${placesIn(refusal.stack)}`);
    if (isTimeout(error)) {
      const fault = `gave no answer in ${seconds} seconds. It may be in an endless loop.`;
      return lasting = new InputError(`${title} ${fault}`);
    }
    if (!(error instanceof InputError && error.cause instanceof Error)) return error;
    return new InputError(error.message + placesIn(error.cause.stack));
  }

  restrictGlobals();
  return {
    ...rule,
    pay(game, career) {
      const answer = pay(game, career);
      // The 1st, 2nd, 4th, 8th … call, so that the check adds almost no time to a long career.
      if (++calls === 1 << sample.length) sample.push({ args: [game, career], answer });
      return answer;
    },
    watch(work, games) {
      if (sandbox.isPayRule) return work();
      if (lasting) throw lasting;
      sample = [], calls = 0;
      Object.assign(sandbox, { modules, isPlaying: true, isPayRule: true, refusal: undefined });
      try {
        // A millisecond more for each game, so that no sample is too large.
        return withTimeout(seconds + games / 1000, () => {
          const result = work();
          replaySample();
          // The rule may have caught the refusal and carried on, with pay that its author did not intend.
          if (sandbox.refusal) throw sandbox.refusal;
          return result;
        });
      } catch (error) {
        throw explain(error);
      } finally {
        Object.assign(sandbox, { modules: [], isPlaying: false, isPayRule: false });
      }
    },
  };
}
