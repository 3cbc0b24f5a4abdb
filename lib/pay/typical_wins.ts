// What a player would notice: the score, length and pay of a win, setting by setting.

import { logit } from "simple-statistics";
import { tariffsOn } from "../game/tariff.ts";
import { payOfWin } from "../game/pay.ts";
import type { Prices } from "../game/prices.ts";
import { freeGameIn, scoreWin, stakeIn } from "../game/score.ts";
import { parseWords } from "../game/settings.ts";
import { playersIn, predict, valuesIn } from "../game/settings_model.ts";
import { roundHalfUp } from "../stats/rounding.ts";
import { builtInGameOf, spaceOf } from "./score_data.ts";

/** A win of the expected length. */
export type TypicalWin = Record<"score" | "rounds" | "pay", number>;

function winOn(words: string, data: Prices): TypicalWin {
  const space = spaceOf(data), { pay, decisions: { measuringCap, logOddsPerPoint } } = data;
  const settings = parseWords(space.table, words), stake = stakeIn(space, data, settings);
  const { points } = predict(space, data, settings, measuringCap);
  // Equal bots in random seats win equally often.
  const usualChance = 1 / playersIn(freeGameIn(space, data));
  const chance = 1 / (1 + Math.exp(points * logOddsPerPoint - logit(usualChance)));
  const turns = roundHalfUp(stake.expectedRounds);
  const tariff = tariffsOn(space, settings, () => data, pay)(() =>
    chance * pay.startChance.rollouts
  );
  return {
    score: scoreWin(stake, { rounds: turns }, data.decisions).score,
    rounds: roundHalfUp(10 * stake.expectedRounds) / 10,
    pay: payOfWin({ turns }, tariff, pay),
  };
}

/**
 * By their words: the defaults, each value alone, and the mixes that have a name. The data may be any
 * commit's, of any shape. What it does not say of pay comes from that commit's decisions.
 */
export function typicalWins(scoreData: unknown, decisions: unknown): Map<string, TypicalWin> {
  const stored = Object(scoreData), wins = new Map<string, TypicalWin>();
  const data = { ...stored, pay: { ...Object(decisions).pay, ...stored.pay } };
  const game = builtInGameOf(data);
  // The board games and the campaign are not paid by rounds.
  if (game && !game.score) return wins;
  const changes = attempt(() =>
    valuesIn(spaceOf(data).table).filter(({ isDefault }) => !isDefault)
  );
  for (
    const words of [
      "",
      ...changes?.map(({ word }) => word) ?? [],
      ...game?.namedSettings ?? [],
    ]
  ) {
    const win = attempt(() => winOn(words, data));
    if (win && Object.values(win).every(Number.isFinite)) wins.set(words || "the defaults", win);
  }
  return wins;
}

function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    // That commit's score data does not know the setting, or has another shape.
    return undefined;
  }
}
