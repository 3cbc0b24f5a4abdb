// What the fit is free to choose, what it aims at, and how it is scored. All of it is declared
// before the search runs.

import { sum } from "simple-statistics";
import type { Decisions } from "../../lib/decisions/schema.ts";
import {
  BOTS,
  DEFAULT_SETTINGS,
  freeGameWith,
  NAMED_SETTINGS,
  parseSettings,
} from "../../lib/dice/mod.ts";
import type { Published } from "../../lib/report/figures/published.ts";
import { gapInMargins } from "../../lib/report/figures/verdict.ts";

/** The hidden parameters. Every combination of their values is a candidate. */
export const HIDDEN = {
  mapSize: { label: "Free game: map", values: ["medium", "large"] },
  maxDice: { label: "Free game: largest stack", values: [8, 12, 16, 24] },
  opponentLevel: { label: "Free game: opponents", values: [2, "mixed"] },
  startOrder: { label: "Free game: seat", values: ["random", "first"] },
  threshold: { label: "Level 2: least chance", values: [0.4, 0.5, 0.7] },
  wariness: { label: "Level 2: % of wary turns", values: [0, 25, 50, 100] },
  placement: { label: "Opponents' placement", values: ["spread", "sharpen", "answer"] },
  seatDice: { label: "Seats' extra dice, %", values: [0, 50, 100] },
  longMap: { label: "Long setting: map", values: ["medium", "large", "huge"] },
  baseline: { label: "Baseline of points", values: ["both", "level2", "level3"] },
} as const;

export type HiddenName = keyof typeof HIDDEN;
export type Candidate = { [Name in HiddenName]: (typeof HIDDEN)[Name]["values"][number] };

export const HIDDEN_NAMES = Object.keys(HIDDEN) as HiddenName[];

/** The guess before any fit: a free game like Principalities, and the bots as they are. */
export const PLAIN = {
  mapSize: DEFAULT_SETTINGS.mapSize,
  maxDice: DEFAULT_SETTINGS.maxDice,
  opponentLevel: DEFAULT_SETTINGS.opponentLevel,
  startOrder: DEFAULT_SETTINGS.startOrder,
  threshold: BOTS.level2.threshold,
  wariness: 0,
  placement: BOTS.level2.placement,
  seatDice: 100,
  longMap: "huge",
  baseline: "both",
} as Candidate;

/** What the other experiments use. The bots and the deal stay plain, and so Principalities does. */
export function adoptedIn({ freeGame }: Decisions): Candidate {
  const { mapSize, maxDice, opponentLevel, startOrder } = freeGameWith(freeGame);
  const longMap = parseSettings(NAMED_SETTINGS.long).mapSize;
  const baseline = HIDDEN.baseline.values.find((bot) => bot === `${freeGame.bots}`) ?? "both";
  return { ...PLAIN, mapSize, maxDice, opponentLevel, startOrder, longMap, baseline } as Candidate;
}

/** These depend on level 2 and the seats' dice alone. XP an hour carries the length of lost games. */
export const AIMS_IN_PRINCIPALITIES = [
  "win-rounds-2p",
  "win-rounds-4p",
  "win-rounds-8p",
  "pay-per-hour-2p",
  "pay-per-hour-4p",
  "pay-per-hour-8p",
  "stretch-win-rate",
  "stretch-rounds",
];

/** The only rows of `published.csv` that the search sees. */
export const AIMS = [
  ...AIMS_IN_PRINCIPALITIES,
  "free-win-rate",
  "free-rounds",
  "manual-win-rate",
  "manual-points",
  "long-median",
  "long-stacker-win-rate",
  "long-random-win-rate",
];

/** No gap counts for more margins than this, and a figure that has no value counts as this far off. */
const WIDEST_GAP = 10;

/** How far a value is from the published figure, in the margins that the verdicts use. */
export function gapOf(row: Published, value: number): number {
  if (!Number.isFinite(value)) return WIDEST_GAP;
  const ours = { id: row.id, label: row.figure, unit: row.unit, exact: value };
  return Math.min(Math.abs(gapInMargins(row, ours)!), WIDEST_GAP);
}

/** The sum of ln(1 + gap²), so that one figure that is out of reach cannot decide the fit. */
export function misfitOf(rows: Published[], values: number[]): number {
  return sum(rows.map((row, i) => Math.log(1 + gapOf(row, values[i]) ** 2)));
}

/** A value is ruled out if it surely adds more misfit than one figure does that is a margin off. */
export const TELLING_MISFIT = Math.LN2;

/** What the search found. For each value, it names the best candidate that has it. */
export interface Fit {
  best: Candidate;
  rivals: { name: HiddenName; candidate: Candidate }[];
}

export const FIT_PATH = "experiments/support/reconstruction.json";
