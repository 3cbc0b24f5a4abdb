export type { PayRule } from "./earnings.ts";
export { confirm, type Find, hunt, type HuntOptions } from "./hunt.ts";
export { minutesOfTurns } from "./pace.ts";
export { payRules, RULE_NAMES, type RuleName } from "./pay_rules.ts";
export { HONEST, type Strategy } from "./strategy.ts";
