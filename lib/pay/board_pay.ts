import type { PayDecisions } from "../decisions/schema.ts";
import type { LinesStart } from "../record/lines.ts";
import type { GameRecord, Summary } from "../record/record.ts";
import { roundHalfUp } from "../score/rounding.ts";
import { classOf, countersOf, paidPart } from "./autopilot.ts";
import { linesDiscount } from "./lines_discount.ts";

export interface BoardGameResult {
  outcome: NonNullable<Summary["outcome"]>;
  /** Of the player's seat, passes aside. */
  moves: number;
  /** Of the opponents. */
  level: 1 | 2 | 3;
  /** A factor under 1 for a board that is too small to be worth full pay. */
  discount?: number;
}

/** The XP of a game of Colony or Lines, and as many coins, had the player made every move. */
export function boardPay(
  { outcome, moves, level, discount = 1 }: BoardGameResult,
  { perMove, levelFactors, draw }: PayDecisions["board"],
): number {
  const share = { win: 1, draw, loss: 0 }[outcome];
  return roundHalfUp(perMove * moves * levelFactors[level] * share * discount);
}

/** The pay of a verified record, if its game is over. The autopilot costs what it does with dice. */
export function settleBoardGame(
  { game, start, hands, summary }: GameRecord,
  rules: PayDecisions,
) {
  const { outcome } = summary;
  if (!outcome) return undefined;
  const discount = game === "lines" ? linesDiscount(start as LinesStart, rules.linesDiscount) : 1;
  const counters = countersOf(hands);
  // A game without passes does not count its moves apart from its turns.
  const moves = (summary.moves ?? counters.playerTurns + counters.botTurns) as number;
  const result = { outcome, moves, level: start.level as BoardGameResult["level"], discount };
  const kind = classOf(outcome, counters, rules.autopilot), full = boardPay(result, rules.board);
  return { ...result, counters, class: kind, full, xp: paidPart(full, kind, counters) };
}

export type BoardSettlement = NonNullable<ReturnType<typeof settleBoardGame>>;
