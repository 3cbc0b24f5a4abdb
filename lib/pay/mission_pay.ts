import type { Mission } from "../campaign/mission.ts";
import type { Decisions } from "../decisions/schema.ts";
import type { MissionRecording } from "../record/campaign.ts";
import { roundHalfUp } from "../score/rounding.ts";
import { classOf, countersOf, paidPart, shareOf } from "./autopilot.ts";

type PayPerThreat = Decisions["campaign"]["payPerThreat"];

/** A won mission pays from its file, not by rounds, and more with each level of Threat. */
export function payOfMission(
  { pay }: Mission,
  threat: number,
  raise: PayPerThreat,
): Mission["pay"] {
  const raised = (coin: keyof typeof pay) => roundHalfUp(pay[coin] * (1 + threat * raise[coin]));
  return { xp: raised("xp"), gold: raised("gold") };
}

/** The pay of a mission, if it is over. The autopilot costs what it does in any game. */
export function settleMission(
  recording: MissionRecording,
  rules: { pay: Pick<Decisions["pay"], "autopilot">; campaign: { payPerThreat: PayPerThreat } },
) {
  const { hands, summary: { outcome } } = recording.toRecord();
  if (!outcome) return undefined;
  const { mission, loadout: { threat } } = recording.start;
  const counters = countersOf(hands), kind = classOf(outcome, counters, rules.pay.autopilot);
  const full = outcome === "win"
    ? payOfMission(mission, threat, rules.campaign.payPerThreat)
    : { xp: 0, gold: 0 };
  const [xp, gold] = [full.xp, full.gold].map((amount) => paidPart(amount, kind, counters));
  return { outcome, counters, class: kind, share: shareOf(kind, counters), full, xp, gold };
}

export type MissionSettlement = NonNullable<ReturnType<typeof settleMission>>;
