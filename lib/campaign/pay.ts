import type { AutopilotDecisions } from "../game/decisions.ts";
import { type Account, type Finish, makeReceipt, type Receipt } from "../game/receipt.ts";
import { roundHalfUp } from "../stats/rounding.ts";
import type { CampaignDecisions } from "./decisions.ts";
import type { Mission } from "./mission.ts";
import type { MissionStart } from "./engine.ts";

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

export function missionSettingsIn({ mission, loadout }: MissionStart): Receipt["settings"] {
  return { mission: mission.name, threat: loadout.threat };
}

export function missionReceipt(start: MissionStart, finish: Finish, rates: MissionRates): Receipt {
  const { mission, loadout: { threat } } = start;
  const [plain, full] = [0, threat].map((level) => payOfMission(mission, level, rates.campaign));
  function account(coin: keyof typeof full): Account {
    const base = plain[coin], raise = full[coin] - base;
    const lines: Account["lines"] = [
      { key: "mission", label: "Mission", value: base, note: mission.name },
      { key: "threat", label: `Threat ${threat}`, value: raise, sign: "+", of: threat },
    ];
    return { lines: lines.slice(0, threat > 0 ? 2 : 1), full: full[coin] };
  }
  return makeReceipt(finish, rates.pay.autopilot, {
    xp: account("xp"),
    gold: account("gold"),
    terms: { threat },
    settings: missionSettingsIn(start),
  });
}
