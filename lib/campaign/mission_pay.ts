import type { AutopilotDecisions } from "../game/decisions.ts";
import { roundHalfUp } from "../stats/rounding.ts";
import type { CampaignDecisions } from "./decisions.ts";
import type { Mission } from "./mission.ts";

export interface MissionRates {
  pay: { autopilot: AutopilotDecisions };
  /** Score data of an earlier release has no `goldFactor`. */
  campaign: Pick<CampaignDecisions, "payPerThreat"> & { goldFactor?: number };
}

/** A won mission pays from its file, not by rounds, and more with each level of Threat. */
export function payOfMission(
  { pay }: Pick<Mission, "pay">,
  threat: number,
  { payPerThreat, goldFactor = 1 }: MissionRates["campaign"],
): Mission["pay"] {
  const raised = (coin: keyof typeof pay) => pay[coin] * (1 + threat * payPerThreat[coin]);
  return { xp: roundHalfUp(raised("xp")), gold: roundHalfUp(goldFactor * raised("gold")) };
}
