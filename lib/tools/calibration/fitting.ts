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
import type { Calibration, MeasuredSetting } from "./difficulty.ts";
import type { Testbed } from "./testbed.ts";

export const TARGETS = ["length", "points"] as const;
export type Target = keyof Terms;

/** How often chance alone may give a term to any of the values, or pairs, that have no effect. */
export const FALSE_TERM_CHANCE = 0.05;

/** Bonferroni's bound. Of 75 values with no effect, about four would leave their 95% interval. */
export const leastErrorsAmong = (values: number) => probit(1 - FALSE_TERM_CHANCE / 2 / values);

/** An effect of this size matters to a score, so a sample that could miss it is too small. */
export const NOTABLE: Terms = { points: 5, length: Math.log(1.25) };

/** The marks of a term that is unclear, and might yet be notable. */
export const UNRESOLVED = {
  points: "too few games for a price",
  length: "too few games for a length",
};

/** A median of this many games is as noisy as the model is wrong, and gets half the weight. */
const HALF_WEIGHT_GAMES = 3;

const DECIMALS = { points: 1, length: 2 };

const unitOf = (target: Target, scale: PointScale) =>
  target === "points" ? scale.logOddsPerPoint : 1;

export function effectsOf(
  { changes }: Design,
  target: Target,
  { values }: Calibration,
  scale: PointScale,
): number[] {
  return changes.map(({ word }) => values[word][target] * unitOf(target, scale));
}

/** A length at the limit or the cap, and points at the clamps, only say "this or beyond". */
export function observationsOf(
  { design, space }: Pick<Testbed, "design" | "space">,
  target: Target,
  mixes: MeasuredSetting[],
  { baseLength }: Calibration,
  scale: PointScale,
): Observation[] {
  return mixes.flatMap(
    ({ settings, points, clamps, rounds, unbeatenGames, isCutShort }): Observation[] => {
      const terms = design.changesIn(wordsIn(space, settings));
      if (target === "points") {
        const censored = ([1, -1] as const).find((side) => clamps.every((clamp) => clamp === side));
        return [{
          terms,
          value: storedNumber(points * scale.logOddsPerPoint),
          weight: 1,
          censored,
        }];
      }
      if (rounds === undefined) return [];
      const weight = unbeatenGames / (unbeatenGames + HALF_WEIGHT_GAMES);
      const value = storedNumber(Math.log(rounds) - baseLength);
      return [{ terms, value, weight, censored: isCutShort ? 1 : undefined }];
    },
  );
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
