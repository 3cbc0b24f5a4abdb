import type { PayRule } from "../../pay/rule.ts";
import { readPayRule } from "../pay_rules.ts";

/**
 * Makes one of the lab's rules pay by this function instead, until it is disposed of. A test can then
 * put `name` in force without writing a file into the lab.
 */
export async function plantRule(pay: PayRule): Promise<{ name: string } & Disposable> {
  const rule = await readPayRule("own-play"), own = rule.pay;
  rule.pay = pay;
  return { name: rule.name, [Symbol.dispose]: () => void (rule.pay = own) };
}
