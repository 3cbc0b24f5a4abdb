import { analyse } from "../../analysis/analysis.ts";
import type { PayDecisions } from "../../decisions/schema.ts";
import { BOTS } from "../../dice/bots/bot.ts";
import { forecastHandover } from "../../pay/forecast.ts";
import { DICE, type GameRecord, replay } from "../../record/mod.ts";

/** The work that is too slow for the page's own thread. */
const TASKS = {
  analyse: ({ record }: { record: GameRecord }) => analyse(replay(DICE, record)),
  forecast: (
    { record, bot, rules }: {
      record: GameRecord;
      bot: keyof typeof BOTS;
      rules: PayDecisions["autopilot"];
    },
  ) => forecastHandover(replay(DICE, record), BOTS[bot], rules),
};

export type Tasks = typeof TASKS;

const scope = self as unknown as Worker;
scope.onmessage = ({ data: { task, input } }) =>
  scope.postMessage(TASKS[task as keyof Tasks](input));
