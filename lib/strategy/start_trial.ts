import type { Bot } from "../dice/bots/bot.ts";
import { tableMaker } from "../dice/play.ts";
import type { Settings } from "../dice/settings.ts";
import { isWon, startRollouts } from "../pay/forecast.ts";
import type { Trial } from "../trials/trial.ts";

/** The wins among the rollouts that price the free game on a seed. All ways of playing it share them. */
const startTrial: Trial<{ settings: Settings; standIn: Bot; rollouts: number }, number> = {
  url: import.meta.url,
  chunkSize: 16,
  prepare({ settings, standIn, rollouts }) {
    const makeTable = tableMaker(settings, { player: standIn });
    return (seed) => startRollouts(makeTable(seed), rollouts).filter(isWon).length;
  },
};

export default startTrial;
