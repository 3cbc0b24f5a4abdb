import type { ScoreDecisions } from "../decisions/schema.ts";
import { quickWinFactor, quickWinNorm } from "./quick_win.ts";
import { roundHalfUp } from "./rounding.ts";

/** The score of a Principalities win, given the points for its number of opponents. */
export function principalitiesScore(
  win: { players: number; points: number; rounds: number },
  rules: ScoreDecisions,
): number {
  const norm = quickWinNorm(win.players, rules.quickWin);
  const points = Math.max(0, rules.base + win.points);
  return roundHalfUp(points * quickWinFactor(win.rounds, norm, rules.quickWin));
}
