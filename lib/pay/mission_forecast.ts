import { missionBots } from "../campaign/table.ts";
import type { PayDecisions } from "../decisions/schema.ts";
import type { Bot } from "../dice/bots/bot.ts";
import type { MissionRecording } from "../record/campaign.ts";
import { type HandoverForecast, isWon, rollOutMany } from "./forecast.ts";
import { forecastFrom } from "./trial_forecast.ts";

export function forecastMissionHandover(
  recording: MissionRecording,
  bot: Bot,
  rules: PayDecisions["autopilot"],
): HandoverForecast {
  const table = { state: recording.state, bots: missionBots(recording.start.mission, bot) };
  const wins = rollOutMany(table, "handover", rules.rollouts).filter(isWon).map(({ playerTurns }) =>
    playerTurns
  );
  return {
    ...forecastFrom(wins, recording.toRecord(), rules),
    chance: wins.length / rules.rollouts,
  };
}
