import type { PayDecisions } from "../decisions/schema.ts";
import { BOTS } from "../dice/bots/bot.ts";
import { isPrincipalities } from "../dice/principalities.ts";
import { botsOf, type DiceRecording } from "../record/bot_game.ts";
import { DICE } from "../record/dice.ts";
import { stakeOf } from "../score/score.ts";
import type { ScoreData } from "../score/score_data.ts";
import { principalitiesTariff, startChanceTariff, type Tariff } from "./by_rounds.ts";
import { isWon, startRollouts } from "./forecast.ts";

/** A game's tariff. Only a free or daily game needs the score data, and also gives the wins among its start rollouts. */
export function tariffOf(
  recording: DiceRecording,
  getData: () => ScoreData,
  rules: PayDecisions,
): Tariff & { startWins?: number } {
  const { settings } = recording.start;
  if (isPrincipalities(settings)) return principalitiesTariff(settings.opponents + 1, rules);
  const { rollouts, standIn } = rules.startChance;
  const table = { state: DICE.begin(recording.start), bots: botsOf(recording, BOTS[standIn]) };
  const wins = startRollouts(table, rollouts).filter(isWon).length;
  return {
    ...startChanceTariff({ wins, rollouts }, stakeOf(settings, getData()).expectedRounds, rules),
    startWins: wins,
  };
}
