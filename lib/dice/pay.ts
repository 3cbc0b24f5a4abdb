// The pay of a game of dice. The formulas are any game's, in `../game/pay.ts`.

import { type PricedGame, tariffIn } from "../game/by_rounds.ts";
import type { PayDecisions } from "../game/decisions.ts";
import { forecast, type HandoverForecast } from "../game/forecast.ts";
import type { Prices } from "../game/prices.ts";
import type { Bot } from "./bots/bot.ts";
import { DICE, type DiceRecording, type DiceStart, seatedWith } from "./engine.ts";
import { DICE_SPACE } from "./named_settings.ts";
import type { Settings } from "./settings.ts";

// Pay rules that designers have stored import these from here.
export { payOfWin, principalitiesTariff, startChanceTariff } from "../game/pay.ts";

export const PRICED_DICE: PricedGame<Settings> = { engine: DICE, space: DICE_SPACE };

/** A game's tariff. Only a free or daily game needs the score data, and also gives the wins among its start rollouts. */
export function tariffOf(
  { start }: { start: DiceStart },
  getData: () => Prices,
  rules: PayDecisions,
) {
  return tariffIn(PRICED_DICE, start, getData, rules);
}

/**
 * What to expect from handing a game of dice to this bot as the autopilot, estimated by rollouts.
 */
export function forecastHandover(
  recording: DiceRecording,
  bot: Bot,
  rules: PayDecisions["autopilot"],
): HandoverForecast {
  return forecast(recording, seatedWith(recording, bot), rules);
}
