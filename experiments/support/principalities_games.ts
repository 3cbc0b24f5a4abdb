// What the pay experiments share: games of Principalities.

import { type Bot, BOTS } from "../../lib/dice/mod.ts";
import { principalities } from "../../lib/dice/named_settings.ts";
import type { Lab } from "../../lib/lab/experiment.ts";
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
