import { rollOut } from "../analysis/probe.ts";
import type { PayDecisions } from "../decisions/schema.ts";
import type { Bot } from "../dice/bots/bot.ts";
import type { GameFacts, Table } from "../dice/play.ts";
import { hash, hashText } from "../random/hash.ts";
import { botsOf, type DiceRecording } from "../record/bot_game.ts";
import type { GameRecord } from "../record/record.ts";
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

/** What games that were played out say of a handover. `wins` has the bot's turns in each won one. */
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

/** For any game on the dice engine, with the bot that takes over among those of the table. */
export function forecastAtTable(
  table: Table,
  record: GameRecord,
  rules: PayDecisions["autopilot"],
): HandoverForecast {
  const wins = rollOutMany(table, "handover", rules.rollouts).filter(isWon)
    .map(({ playerTurns }) => playerTurns);
  return { ...forecastFrom(wins, record, rules), chance: wins.length / rules.rollouts };
}

export function forecastHandover(
  recording: DiceRecording,
  bot: Bot,
  rules: PayDecisions["autopilot"],
): HandoverForecast {
  const table = { state: recording.state, bots: botsOf(recording, bot) };
  return forecastAtTable(table, recording.toRecord(), rules);
}
