// What the pay experiments share: games of Principalities, and what they earn.

import { type Bot, BOTS } from "../../lib/dice/mod.ts";
import { principalities } from "../../lib/dice/named_settings.ts";
import { stakeOf } from "../../lib/dice/score.ts";
import { scoreWin } from "../../lib/game/score.ts";
import type { FittedModel } from "../../lib/game/settings_model.ts";
import type { Lab } from "../../lib/lab/experiment.ts";
import { assembleScoreData } from "../../lib/pay/score_data.ts";
import { diceGame } from "../../lib/trials/mod.ts";

export function principalitiesJob(
  lab: Lab,
  players: number,
  seeds: string,
  count: number,
  player: Bot = BOTS.level2,
) {
  const params = {
    settings: principalities(players),
    player,
    measuringCap: lab.decisions.measuringCap,
  };
  return { trial: diceGame, params, seeds, count };
}

/** The score of a win with this many players, by its rounds, under the score data. */
export function scorer(lab: Lab, players: number): (rounds: number) => number {
  const data = assembleScoreData(lab.read<FittedModel>("length-ridge", "model"), lab.decisions);
  const stake = stakeOf(principalities(players), data);
  return (rounds) => scoreWin(stake, { rounds }, data.decisions).score;
}

/** What M4 hands on for each number of players: the means over all games, lost ones included. */
export interface MeanGame {
  players: number;
  rounds: number;
  score: number;
  pay: number;
}
