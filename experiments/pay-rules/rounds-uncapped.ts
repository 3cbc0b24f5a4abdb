import { shareOf } from "../../lib/game/autopilot.ts";
import { isInTable, pricingBot } from "../../lib/game/by_rounds.ts";
import { payOfWin, principalitiesTariff, startChanceTariff } from "../../lib/game/pay.ts";
import { playersIn } from "../../lib/game/settings_model.ts";
import type { PlayedGame } from "../../lib/mod.ts";
import { spaceOf } from "../../lib/pay/score_data.ts";

/** Pay by rounds as it was first proposed, with every round paid. */
export default function pay(game: PlayedGame): number {
  if (game.score === undefined || game.outcome !== "win") return game.decided;
  const data = game.scoreData(), { pay } = data, { rollouts } = pay.startChance;
  const { multiplier } = isInTable(spaceOf(data), game.settings, pay)
    ? principalitiesTariff(playersIn(game.settings), pay)
    : startChanceTariff(
      { wins: game.startChance(pricingBot(game, pay)) * rollouts, rollouts },
      0,
      pay,
    );
  const win = { turns: game.playerTurns + game.botTurns, onPoints: game.onPoints };
  return payOfWin(win, { multiplier, cap: Infinity }, pay) * shareOf(game.class, game);
}
