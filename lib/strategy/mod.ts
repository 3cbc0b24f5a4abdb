export { confirm, type Find, hunt } from "./hunt.ts";
export { minutesOfTurns } from "./pace.ts";
export { payRules, RULE_NAMES, type RuleName } from "./pay_rules.ts";
export { HONEST } from "./strategy.ts";
