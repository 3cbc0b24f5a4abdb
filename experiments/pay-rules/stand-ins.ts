import { isInTable, pricingBot } from "../../lib/game/by_rounds.ts";
import type { PlayedGame } from "../../lib/mod.ts";
import { spaceOf } from "../../lib/pay/score_data.ts";

/** Prices a free game by whichever of several bots wins it most often. */
export default function pay(game: PlayedGame): number {
  if (game.score === undefined || game.decided === 0) return game.decided;
  const data = game.scoreData(), { pay } = data, { leastWins, rollouts } = pay.startChance;
  if (isInTable(spaceOf(data), game.settings, pay)) return game.decided;
  const chanceOf = (bot: string) => Math.max(game.startChance(bot), leastWins / rollouts);
  // Rollouts take time, so a game that has these bots tries no others.
  const strong = ["level3", ...game.settings.placement === "manual" ? ["stacker"] : []]
    .filter((bot) => game.bots.includes(bot));
  const standIn = pricingBot(game, pay),
    bots = [standIn, ...strong.length > 0 ? strong : game.bots];
  return game.decided * chanceOf(standIn) / Math.max(...bots.map(chanceOf));
}
