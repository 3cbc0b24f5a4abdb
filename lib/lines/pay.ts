import type { DiscountDecisions } from "./decisions.ts";
import type { LinesRules } from "./variant.ts";

/**
 * The length that a board's shorter side needs for full pay, or `undefined` if none is enough. One
 * more player blocks about as much as one more piece in the line, so their sum says how much room
 * a game needs.
 */
export function leastSideFor(
  { line, gravity, players }: LinesRules,
  { leastLine, leastSide }: DiscountDecisions,
): number | undefined {
  return line < leastLine ? undefined : leastSide[gravity ? "gravity" : "free"][line + players];
}

/** The factor on the pay of a game of Lines: 1 on a board that is worth playing. */
export function linesDiscount(rules: LinesRules, discount: DiscountDecisions): number {
  const needed = leastSideFor(rules, discount) ?? Infinity;
  return Math.min(rules.width, rules.height) >= needed ? 1 : discount.factor;
}
