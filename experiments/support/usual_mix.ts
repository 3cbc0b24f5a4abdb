import { sum } from "simple-statistics";
import type { Lab } from "../../lib/lab/experiment.ts";
import { decidedFor, perHour } from "../../lib/pay/mod.ts";
import type { MeanGame } from "./standard_games.ts";

/** What an hour of the usual mix of the subject's games earns its average player. It needs M4. */
export function usualHour(lab: Lab, paidBy: "score" | "pay"): number {
  const { pay, time } = lab.decisions;
  const games = lab.read<MeanGame[]>("m4-pay-by-rounds", "mean-games");
  const shares = games.map(({ players }) => decidedFor(players, pay).shareOfPlay);
  const overMix = (key: "score" | "pay" | "rounds") =>
    sum(games.map((game, i) => shares[i] * game[key])) / sum(shares);
  return perHour(overMix(paidBy), overMix("rounds"), time);
}
