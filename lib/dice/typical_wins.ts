// What a player would notice: the score, length and pay of a win, setting by setting.

import { logit } from "simple-statistics";
import type { PayDecisions } from "../game/decisions.ts";
import type { TypicalWin } from "../game/game.ts";
import { payOfWin, principalitiesTariff, startChanceTariff } from "../game/pay.ts";
import type { Prices } from "../game/prices.ts";
import { freeGameIn, scoreWin } from "../game/score.ts";
import { roundHalfUp } from "../stats/rounding.ts";
import {
  DICE_SPACE,
  isPrincipalities,
  NAMED_SETTINGS,
  predictSetting,
  SETTING_VALUES,
} from "./named_settings.ts";
import { stakeOf } from "./score.ts";
import { parseSettings } from "./settings.ts";

/** The defaults, each value alone, and the mixes that have a name. */
const COMPARED = [
  "",
  ...SETTING_VALUES.filter(({ isDefault }) => !isDefault).map(({ word }) => word),
  ...Object.values(NAMED_SETTINGS),
];

function winOn(words: string, data: Prices, pay: PayDecisions): TypicalWin {
  const settings = parseSettings(words), stake = stakeOf(settings, data);
  const { measuringCap, logOddsPerPoint } = data.decisions;
  const { points } = predictSetting(data, settings, measuringCap);
  // Equal bots in random seats win equally often.
  const usualChance = 1 / (freeGameIn(DICE_SPACE, data).opponents + 1);
  const chance = 1 / (1 + Math.exp(points * logOddsPerPoint - logit(usualChance)));
  const { rollouts } = pay.startChance, turns = roundHalfUp(stake.expectedRounds);
  const tariff = isPrincipalities(settings)
    ? principalitiesTariff(stake.players, pay)
    : startChanceTariff({ wins: chance * rollouts, rollouts }, stake.expectedRounds, pay);
  return {
    score: scoreWin(stake, { rounds: turns }, data.decisions).score,
    rounds: roundHalfUp(10 * stake.expectedRounds) / 10,
    pay: payOfWin({ turns }, tariff, pay),
  };
}

export function typicalWins(scoreData: unknown, decisions: unknown): Map<string, TypicalWin> {
  const wins = new Map<string, TypicalWin>(), data = scoreData as Prices;
  for (const words of COMPARED) {
    try {
      const win = winOn(words, data, data.pay ?? Object(decisions).pay);
      if (Object.values(win).every(Number.isFinite)) wins.set(words || "the defaults", win);
    } catch {
      // That commit's score data does not know the setting, or has another shape.
    }
  }
  return wins;
}
