// Which multiplier and cap a game that is paid by rounds gets.

import type { PayDecisions } from "./decisions.ts";
import type { Engine } from "./engine.ts";
import { decidedFor, principalitiesTariff, startChanceTariff, type Tariff } from "./pay.ts";
import type { Prices } from "./prices.ts";
import { stakeIn } from "./score.ts";
import { type AnySettings, isStandard, playersIn, type SettingsSpace } from "./settings_model.ts";

/** The bot whose rollouts price a free game: the decided one or, in a game that lacks it, the first. */
export function pricingBot({ bots }: Pick<Engine, "bots">, rules: PayDecisions): string {
  return bots.includes(rules.startChance.standIn) ? rules.startChance.standIn : bots[0];
}

/** Whether these settings are paid from the table. Any others make a free game. */
export function isInTable<Settings extends AnySettings>(
  space: SettingsSpace<Settings>,
  settings: Settings,
  rules: PayDecisions,
): boolean {
  return isStandard(space, settings) && decidedFor(playersIn(settings), rules) !== undefined;
}

/**
 * Returns the function that gives a game on these settings its tariff. A standard game is paid
 * from the table. Only a free game calls `getWins` and `getData`, which can be slow or missing.
 */
export function tariffsOn<Settings extends AnySettings>(
  space: SettingsSpace<Settings>,
  settings: Settings,
  getData: () => Prices,
  rules: PayDecisions,
): (getWins: () => number) => Tariff & { startWins?: number } {
  const players = playersIn(settings), { rollouts } = rules.startChance;
  if (isInTable(space, settings, rules)) return () => principalitiesTariff(players, rules);
  const { expectedRounds } = stakeIn(space, getData(), settings);
  return (getWins) => {
    const wins = getWins();
    return { ...startChanceTariff({ wins, rollouts }, expectedRounds, rules), startWins: wins };
  };
}
