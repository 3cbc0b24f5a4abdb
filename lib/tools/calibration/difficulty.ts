import { mean, sum } from "simple-statistics";
import type { Facts } from "../../game/facts.ts";
import {
  type AnySettings,
  lastRound,
  type MeasuredTerms,
  pointsBetween,
  type PointScale,
  type SettingsModel,
  type SettingsSpace,
} from "../../game/settings_model.ts";
import type { Tally } from "../../game/tally.ts";
import { Histogram } from "../../stats/histogram.ts";
import type { CalibrationLab, PlayedSetting } from "./testbed.ts";

/** The model that comes from changing one value at a time, with the win chances of the defaults. */
export interface Calibration extends SettingsModel<MeasuredTerms> {
  /** How often each calibration player wins the default settings. */
  referenceChances: number[];
  /** The values whose points cannot be told from 0. */
  unclear: string[];
  /** The same for length. */
  unclearLengths: string[];
}

/**
 * What turns a setting's games into its difficulty: the win chances of the defaults, and the scale
 * of points.
 */
export interface Baseline {
  space: SettingsSpace;
  referenceChances: number[];
  scale: PointScale;
  measuringCap: number;
}

export function baselineIn(
  { decisions }: CalibrationLab,
  space: SettingsSpace,
  { referenceChances }: Pick<Calibration, "referenceChances">,
): Baseline {
  return { space, referenceChances, scale: decisions.score, measuringCap: decisions.measuringCap };
}

export interface Difficulty {
  /** How much harder it is than the defaults, as the mean over the calibration players. */
  points: number;
  /** For each player: 1 if the chance was clamped on the hard side, -1 on the easy side, else 0. */
  clamps: number[];
  /** The median last round of the games that were not lost, if there were any. */
  rounds: number | undefined;
  games: number;
  unbeatenGames: number;
  /** Whether that median is the round limit or the cap, so that the true length is "this or more". */
  isCutShort: boolean;
}

/**
 * Lengths become logarithms, so they must stay above 0 even in a game that counts rounds from 0.
 */
const LEAST_ROUNDS = 0.5;

/** What difficulty needs of one player's games. */
type Counts = Pick<Tally, "games" | "wins" | "unbeatenRounds">;

/** Several times quicker than a whole `Tally`, which matters in a bootstrap. */
export function countsOf(games: Facts[]): Counts {
  const byRounds: number[] = [], unbeatenRounds = new Histogram();
  let wins = 0;
  for (const { outcome, rounds } of games) {
    if (outcome === "win") wins++;
    if (outcome !== "loss") byRounds[rounds] = (byRounds[rounds] ?? 0) + 1;
  }
  byRounds.forEach((times, rounds) => unbeatenRounds.add(rounds, times));
  return { games: games.length, wins, unbeatenRounds };
}

export const chanceIn = ({ wins, games }: Counts) => wins / games;

/** The points of a setting that the calibration players win this often. */
export function pointsOf(
  chances: number[],
  { referenceChances, scale }: Pick<Baseline, "referenceChances" | "scale">,
): number {
  return mean(chances.map((chance, i) => pointsBetween(referenceChances[i], chance, scale)));
}

/** The fewest and the most points that the clamps let any setting measure. */
export function measurableRange(baseline: Baseline): [number, number] {
  const always = (chance: number) =>
    pointsOf(baseline.referenceChances.map(() => chance), baseline);
  return [always(1), always(0)];
}

/** How hard and how long a setting is, from the games of each calibration player. */
export function difficultyOf(
  settings: AnySettings,
  tallies: Counts[],
  baseline: Baseline,
): Difficulty {
  const { leastChance, mostChance } = baseline.scale;
  const chances = tallies.map(chanceIn);
  const unbeaten = Histogram.pool(tallies.map(({ unbeatenRounds }) => unbeatenRounds));
  const last = lastRound(baseline.space, settings, baseline.measuringCap);
  const isCutShort = unbeaten.total > 0 && unbeaten.valueAt(0.5) >= last;
  // A whole-number median would move a length of 15 in steps of 7%.
  const median = unbeaten.total > 0
    ? Math.max(LEAST_ROUNDS, unbeaten.smoothQuantile(0.5))
    : undefined;
  return {
    points: pointsOf(chances, baseline),
    clamps: chances.map((chance) => Number(chance <= leastChance) - Number(chance >= mostChance)),
    rounds: isCutShort ? last : median,
    games: sum(tallies.map(({ games }) => games)),
    unbeatenGames: unbeaten.total,
    isCutShort,
  };
}

export type MeasuredSetting = Difficulty & { settings: AnySettings };

export function measured(
  { settings, byPlayer }: PlayedSetting,
  baseline: Baseline,
): MeasuredSetting {
  return { settings, ...difficultyOf(settings, byPlayer.map(countsOf), baseline) };
}
