import { missionBots } from "../campaign/table.ts";
import type { PayDecisions } from "../decisions/schema.ts";
import type { Bot } from "../dice/bots/bot.ts";
import type { MissionRecording } from "../record/campaign.ts";
import { forecastAtTable, type HandoverForecast } from "./forecast.ts";

export function forecastMissionHandover(
  recording: MissionRecording,
  bot: Bot,
  rules: PayDecisions["autopilot"],
): HandoverForecast {
  const table = { state: recording.state, bots: missionBots(recording.start.mission, bot) };
  return forecastAtTable(table, recording.toRecord(), rules);
}
