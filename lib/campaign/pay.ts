import { type Account, buildReceipt, type Finish, type Receipt } from "../game/receipt.ts";
import type { MissionStart } from "./engine.ts";
import { type MissionRates, payOfMission } from "./mission_pay.ts";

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
  return buildReceipt(finish, rates.pay.autopilot, {
    xp: account("xp"),
    gold: account("gold"),
    terms: { threat },
    settings: missionSettingsIn(start),
  });
}
