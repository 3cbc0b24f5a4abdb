// Games of a few variants on the same seeds, as when a likely reason is put to the test.

import { type Bot, BOTS, freeGameWith } from "../../lib/dice/mod.ts";
import type { Lab } from "../../lib/lab/experiment.ts";
import { diceGame } from "../../lib/trials/mod.ts";

interface Variant {
  words: string;
  player?: Bot;
  opponents?: Partial<Bot>;
}

/** The words change the settings of Principalities, unless other `defaults` are given. */
export function playVariants(
  lab: Lab,
  variants: Variant[],
  seeds: string,
  count: number,
  defaults = "",
) {
  const { measuringCap } = lab.decisions;
  return lab.play(variants.map(({ words, player = BOTS.level2, ...players }) => ({
    trial: diceGame,
    params: { settings: freeGameWith({ defaults }, words), player, ...players, measuringCap },
    seeds,
    count,
  })));
}
