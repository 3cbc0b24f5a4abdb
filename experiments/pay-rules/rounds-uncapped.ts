import { isPrincipalities } from "../../lib/dice/named_settings.ts";
import { shareOf } from "../../lib/game/autopilot.ts";
import { payOfWin, principalitiesTariff, startChanceTariff } from "../../lib/game/pay.ts";
import type { PlayedGame, Settings } from "../../lib/mod.ts";

/** Pay by rounds as it was first proposed, with every round paid. */
export default function pay(game: PlayedGame): number {
  if (game.game !== "dice" || game.outcome !== "win") return game.decided;
  const { pay } = game.scoreData(), { standIn, rollouts } = pay.startChance;
  const settings = game.settings as Settings;
  const { multiplier } = isPrincipalities(settings)
    ? principalitiesTariff(settings.opponents + 1, pay)
    : startChanceTariff({ wins: game.startChance(standIn) * rollouts, rollouts }, 0, pay);
  const win = { turns: game.playerTurns + game.botTurns, onPoints: game.onPoints };
  return payOfWin(win, { multiplier, cap: Infinity }, pay) * shareOf(game.class, game);
}
