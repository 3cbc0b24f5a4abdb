import { rollOut } from "../analysis/probe.ts";
import type { PayDecisions } from "../decisions/schema.ts";
import type { Bot } from "../dice/bots/bot.ts";
import type { GameFacts, Table } from "../dice/play.ts";
import { hash, hashText } from "../random/hash.ts";
import { botsOf, type DiceRecording } from "../record/bot_game.ts";
import { Histogram } from "../stats/histogram.ts";
import { allowanceFor, countersOf } from "./autopilot.ts";

/** Rollouts from a position. Each series has its own rolls, which follow from the game and the round. */
export function rollOutMany({ state, bots }: Table, series: string, count: number): GameFacts[] {
  const key = hash(hashText(state.salt, series), state.round);
  return Array.from({ length: count }, (_, rollout) => rollOut(state, bots, hash(key, rollout)));
}

export const isWon = ({ outcome }: Pick<GameFacts, "outcome">) => outcome === "win";

/** The rollouts that price a free game. More of them begin with the same ones. */
export function startRollouts(table: Table, count: number): GameFacts[] {
  return rollOutMany(table, "start", count);
}

/** What a player learns before handing over. The bot's turns are those of the games that it wins. */
export interface HandoverForecast {
  allowance: number;
  chance: number;
  botTurns?: { typical: number; nineInTen: number };
}

export function forecastHandover(
  recording: DiceRecording,
  bot: Bot,
  rules: PayDecisions["autopilot"],
): HandoverForecast {
  const wins = rollOutMany(
    { state: recording.state, bots: botsOf(recording, bot) },
    "handover",
    rules.rollouts,
  ).filter(isWon);
  const turns = new Histogram();
  for (const { playerTurns } of wins) turns.add(playerTurns);
  return {
    allowance: allowanceFor(countersOf(recording.toRecord().hands).playerTurns, rules),
    chance: wins.length / rules.rollouts,
    ...wins.length > 0 &&
      { botTurns: { typical: turns.valueAt(0.5), nineInTen: turns.valueAt(0.9) } },
  };
}
