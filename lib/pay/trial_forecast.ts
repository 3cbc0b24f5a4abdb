import type { PayDecisions } from "../decisions/schema.ts";
import type { GameRecord } from "../record/record.ts";
import { Histogram } from "../stats/histogram.ts";
import { allowanceFor, countersOf } from "./autopilot.ts";
import type { HandoverForecast } from "./forecast.ts";

/** What some games that were played out say of a handover. `wins` has the bot's turns in each won one. */
export function forecastFrom(
  wins: number[],
  { hands }: GameRecord,
  rules: PayDecisions["autopilot"],
): Omit<HandoverForecast, "chance"> {
  const turns = new Histogram();
  for (const count of wins) turns.add(count);
  return {
    allowance: allowanceFor(countersOf(hands).playerTurns, rules),
    ...wins.length > 0 &&
      { botTurns: { typical: turns.valueAt(0.5), nineInTen: turns.valueAt(0.9) } },
  };
}
