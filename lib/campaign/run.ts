// A run through all the missions. It is plain data, and each step returns a new one.

import { hash, toSeed } from "../stats/hash.ts";
import { type Bonuses, type BonusName, offerAfter, withBonus } from "./bonuses.ts";
import { drawBoss, possibleBosses } from "./boss.ts";
import { bankOf, costOfTry } from "./iron.ts";
import type { Mission } from "./mission.ts";
import type { Campaign, Difficulty } from "./rules.ts";
import type { Loadout } from "./table.ts";

export interface Run {
  /** The seed decides the offers and the bosses, and the salt the rolls of each try. */
  seed: number;
  salt: number;
  threat: number;
  /** Only an iron run has this. `bank` is the attempts that are left. */
  iron?: { difficulty: Difficulty; bank: number };
  /** `finished`: every mission is won. `ended`: the bank ran out. */
  stage: "ready" | "playing" | "offer" | "finished" | "ended";
  /** Missions won, and so the index of the next one. */
  won: number;
  /** The autopilot's share of those wins, in missions. */
  wonByBot: number;
  /** Tries begun, at all missions together. */
  tries: number;
  bonuses: Bonuses;
  earned: Mission["pay"];
}

/** A plain run at a Threat, or an iron run at a difficulty, which sets its Threat. */
export function startRun(
  campaign: Campaign,
  mode: { threat: number } | { difficulty: Difficulty },
  { seed, salt }: Pick<Run, "seed" | "salt">,
): Run {
  const kind = "threat" in mode ? { threat: mode.threat } : {
    threat: campaign.rules.iron.difficulties[mode.difficulty].threat,
    iron: { difficulty: mode.difficulty, bank: bankOf(campaign).attempts },
  };
  return {
    seed,
    salt,
    ...kind,
    stage: "ready",
    won: 0,
    wonByBot: 0,
    tries: 0,
    bonuses: {},
    earned: { xp: 0, gold: 0 },
  };
}

function assertStage({ stage }: Run, expected: Run["stage"]): void {
  if (stage !== expected) throw new Error(`The run's stage is ${stage}, not ${expected}.`);
}

const withBank = (run: Run, change: number): Run =>
  run.iron ? { ...run, iron: { ...run.iron, bank: run.iron.bank + change } } : run;

/** Whether a try at the run's mission costs an attempt. */
export function isPaid(run: Run): boolean {
  return run.iron !== undefined && costOfTry(run.won) > 0;
}

/** A try is paid for as it begins, so leaving it refunds nothing. */
export function beginTry(run: Run): Run {
  assertStage(run, "ready");
  return withBank({ ...run, stage: "playing", tries: run.tries + 1 }, -costOfTry(run.won));
}

/** What both sides bring to the run's mission. Every try at it meets the same boss. */
export function loadoutOf(run: Run, { missions, prices }: Campaign): Loadout {
  const { bonuses, threat, seed, won } = run;
  const traits = drawBoss(possibleBosses(missions[won], threat, prices), seed, won);
  return { bonuses, threat, traits };
}

/** The seed of the try under way. */
export function seedOfTry({ salt, tries }: Run): number {
  return toSeed(hash(salt, tries));
}

function readyIfAffordable(run: Run): Run {
  return { ...run, stage: run.iron && run.iron.bank < costOfTry(run.won) ? "ended" : "ready" };
}

/** For a try that was lost or abandoned. */
export function loseTry(run: Run): Run {
  assertStage(run, "playing");
  return readyIfAffordable(run);
}

/** `share` is the part of the full pay that the player earned, where the autopilot took a part. */
export function winTry(
  run: Run,
  campaign: Campaign,
  { xp, gold, share = 1 }: Mission["pay"] & { share?: number },
): Run {
  assertStage(run, "playing");
  const { won, earned } = run;
  const after = withBank({
    ...run,
    stage: "offer",
    won: won + 1,
    wonByBot: run.wonByBot + 1 - share,
    earned: { xp: earned.xp + xp, gold: earned.gold + gold },
  }, bankOf(campaign).refills[won] ?? 0);
  if (after.won >= campaign.missions.length) return { ...after, stage: "finished" };
  return offerOf(after).length > 0 ? after : readyIfAffordable(after);
}

export function offerOf(run: Run): BonusName[] {
  return run.stage === "offer" ? offerAfter(run.seed, run.won - 1, run.bonuses) : [];
}

export function takeBonus(run: Run, name: BonusName): Run {
  if (!offerOf(run).includes(name)) throw new Error(`${name} is not on offer.`);
  return readyIfAffordable({ ...run, bonuses: withBonus(run.bonuses, name) });
}

/** The reward of a finished iron run for its unused attempts, less the autopilot's share. */
export function ironDiceOf(
  { iron, stage, won, wonByBot }: Run,
  { rules }: Pick<Campaign, "rules">,
): number {
  if (!iron || stage !== "finished") return 0;
  const { multiplier } = rules.iron.difficulties[iron.difficulty];
  return Math.round(iron.bank * multiplier * (won - wonByBot) / won);
}
