// From measured mixes to the input of a fit, and from its terms to a model. Points are fitted in
// log-odds, so that both targets are logarithms and share their penalties.

import { probit } from "simple-statistics";
import {
  type PointScale,
  type SettingsModel,
  type Terms,
  wordsIn,
} from "../../game/settings_model.ts";
import { storedNumber } from "../../report/serialise.ts";
import type { Observation } from "../../stats/ridge.ts";
import type { Design } from "./design.ts";
import type { Calibration, Difficulty, MeasuredSetting } from "./difficulty.ts";
import type { FitParams } from "./ridge_trial.ts";
import type { Testbed } from "./testbed.ts";

export const TARGETS = ["length", "points"] as const;
export type Target = keyof Terms;

/** How often chance alone may give a term to any of the values, or pairs, that have no effect. */
export const FALSE_TERM_CHANCE = 0.05;

/**
 * How many standard errors a term must be from 0 to count, by Bonferroni's correction. Without it,
 * about four of 75 values with no effect would get a term.
 */
export const leastErrorsAmong = (values: number) => probit(1 - FALSE_TERM_CHANCE / 2 / values);

/** An effect of this size matters to a score, so a sample that could miss it is too small. */
export const NOTABLE: Terms = { points: 5, length: Math.log(1.25) };

/** The marks of a term that is unclear, and might yet be notable. */
export const UNRESOLVED = {
  points: "too few games for a price",
  length: "too few games for a length",
};

/**
 * With this many games, a measurement's noise is about as large as a model's usual error. For a
 * length, only games that were not lost count.
 */
const EVEN_GAMES = { length: 3, points: 15 };

/** A measurement's variance, as a multiple of a model's usual squared error. */
export function noiseOf({ games, unbeatenGames }: Difficulty, target: Target): number {
  return EVEN_GAMES[target] / (target === "length" ? unbeatenGames : games);
}

/** How much a mix's squared error counts in a fit. */
export type Weigher<Mix = MeasuredSetting> = (mix: Mix, target: Target) => number;

const byGamesAlone: Weigher = (mix, target) => 1 / (noiseOf(mix, target) + 1);

const DECIMALS = { points: 1, length: 2 };

const unitOf = (target: Target, scale: PointScale) =>
  target === "points" ? scale.logOddsPerPoint : 1;

/**
 * The mixes as rows of a regression. A length at the round limit or cap, and points at a clamp, are
 * censored: the truth is that value or beyond.
 */
export function observationsOf<Mix extends MeasuredSetting>(
  { design, space }: Pick<Testbed, "design" | "space">,
  target: Target,
  mixes: Mix[],
  { baseLength }: Calibration,
  scale: PointScale,
  weightOf: Weigher<Mix> = byGamesAlone,
): Observation[] {
  return mixes.flatMap((mix): Observation[] => {
    const { settings, points, clamps, rounds, isCutShort } = mix;
    const terms = design.changesIn(wordsIn(space, settings));
    const row = (value: number, censored?: 1 | -1) => [
      { terms, value: storedNumber(value), weight: storedNumber(weightOf(mix, target)), censored },
    ];
    if (target === "points") {
      const side = ([1, -1] as const).find((side) => clamps.every((clamp) => clamp === side));
      return row(points * scale.logOddsPerPoint, side);
    }
    if (rounds === undefined) return [];
    return row(Math.log(rounds) - baseLength, isCutShort ? 1 : undefined);
  });
}

/** What a fit of one target is given. */
export function fitParamsOf<Mix extends MeasuredSetting>(
  testbed: Testbed,
  target: Target,
  rows: { mixes: Mix[]; landmarks: MeasuredSetting[]; weightOf?: Weigher<Mix> },
  calibration: Calibration,
  scale: PointScale,
): Omit<FitParams, "pairs"> {
  const alone = testbed.design.changes.map(({ word }) => calibration.values[word]);
  return {
    effects: alone.map((terms) => terms[target] * unitOf(target, scale)),
    // These values' games ran into a round limit or the cap, so their lengths are lower bounds.
    cutShort: alone.flatMap(({ length, marks }, i) =>
      target === "length" && length > 0 && marks?.includes("length cut short") ? i : []
    ),
    mixes: observationsOf(testbed, target, rows.mixes, calibration, scale, rows.weightOf),
    landmarks: observationsOf(testbed, target, rows.landmarks, calibration, scale),
    anchorWeight: testbed.gamesAlone * testbed.players.length / EVEN_GAMES.points,
  };
}

/** Terms as they are shipped. */
export function roundTerms({ points, length }: Terms): Terms {
  // Adding 0 turns -0 into 0.
  return {
    points: Number(points.toFixed(DECIMALS.points)) + 0,
    length: Number(length.toFixed(DECIMALS.length)) + 0,
  };
}

/** The model with these fitted terms, rounded. Pairs that round to nothing are left out. */
export function modelOf(
  { changes, termNames }: Design,
  fitted: Record<Target, number[]>,
  calibration: Calibration,
  scale: PointScale,
): SettingsModel {
  const entries = termNames.map((name, i): [string, Terms] => [
    name,
    roundTerms({ points: fitted.points[i] / scale.logOddsPerPoint, length: fitted.length[i] }),
  ]);
  const pairs = entries.slice(changes.length).filter(([, { points, length }]) =>
    points !== 0 || length !== 0
  );
  return {
    baseLength: calibration.baseLength,
    values: { ...calibration.values, ...Object.fromEntries(entries.slice(0, changes.length)) },
    pairs: Object.fromEntries(pairs),
  };
}
