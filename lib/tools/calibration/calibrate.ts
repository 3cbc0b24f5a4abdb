import type { Facts } from "../../game/facts.ts";
import { widened } from "../../game/repeats.ts";
import { valuesIn } from "../../game/settings_model.ts";
import { Tally } from "../../game/tally.ts";
import { Unmeasurable } from "../../input_error.ts";
import { bootstrap } from "../../stats/bootstrap.ts";
import type { Estimate } from "../../stats/estimate.ts";
import { countIndependent, winRateOf } from "../tuning/measures.ts";
import { baselineIn, type Calibration, chanceIn, countsOf, measured } from "./difficulty.ts";
import { leastErrorsAmong, NOTABLE, roundTerms, type Target, UNRESOLVED } from "./fitting.ts";
import {
  type CalibrationLab,
  defaultsOf,
  playEach,
  singleChanges,
  type Testbed,
} from "./testbed.ts";

/**
 * Measures what each value of each setting does to difficulty and length, with all else at its
 * default.
 */
export async function calibrate(lab: CalibrationLab, testbed: Testbed) {
  const { space, design, gamesAlone: games } = testbed;
  const [reference, ...changed] = await playEach(
    lab,
    testbed,
    [defaultsOf(space), ...singleChanges(testbed)],
    "calibration",
    games,
  );
  const players = reference.byPlayer.length;
  if (reference.byPlayer.flat().every(({ outcome }) => outcome === "loss")) {
    throw new Unmeasurable(
      `${
        testbed.players.join(" and ")
      } lost all ${games} games of ${testbed.name} on its defaults, ` +
        "which all else is measured against. Choose a stronger player, easier defaults or more games.",
    );
  }

  /**
   * Measures each change against the defaults. `samples` has each player's games on the defaults,
   * and then on each change.
   */
  function measureAll(samples: Facts[][]) {
    const referenceChances = samples.slice(0, players).map(countsOf).map(chanceIn);
    const baseline = baselineIn(lab, space, { referenceChances });
    const [usual, ...rows] = [reference, ...changed].map(({ settings }, i) =>
      measured({ settings, byPlayer: samples.slice(i * players, (i + 1) * players) }, baseline)
    );
    const baseLength = Math.log(usual.rounds ?? NaN);
    const before = design.needed.map((needed) => rows[needed] ?? usual);
    const lengths = rows.map(({ rounds = NaN }, i) => Math.log(rounds / (before[i].rounds ?? NaN)))
      // Predictions stop at a round limit anyway, so one that cuts games short must not count twice.
      .map((length, i) => rows[i].isCutShort ? Math.max(0, length) : length);
    const prices = rows.map(({ points }, i) => points - before[i].points);
    return { referenceChances, baseLength, rows, lengths, prices };
  }

  const samples = [reference, ...changed].flatMap(({ byPlayer }) => byPlayer);
  const { referenceChances, baseLength, rows, lengths, prices } = measureAll(samples);
  const resampled = bootstrap(samples, measureAll);
  /**
   * A bootstrap estimate. Bots with few choices repeat their games, so its interval is widened for
   * repeats.
   */
  function estimate({ byPlayer }: typeof reference, read: Parameters<typeof resampled>[0]) {
    const independent = Math.min(...[...reference.byPlayer, ...byPlayer].map(countIndependent));
    return independent < samples[0].length
      ? widened(resampled(read), independent)
      : resampled(read);
  }

  const leastErrors = leastErrorsAmong(design.changes.length);
  /** The least size at which a term would differ significantly from 0. */
  const resolutionOf = (term?: Estimate) => leastErrors * (term?.standardError ?? Infinity);
  const isTold = (term?: Estimate) => Math.abs(term?.value ?? 0) > resolutionOf(term);

  const values = design.changes.map(({ word }, i) => {
    const { clamps, rounds, isCutShort } = rows[i];
    const tallies = changed[i].byPlayer.map((games) => new Tally(games));
    const points = estimate(changed[i], (all) => all.prices[i]);
    const length = estimate(changed[i], (all) => all.lengths[i]);
    const isClear = { points: isTold(points), length: isTold(length) };
    const resolution = { points: resolutionOf(points), length: resolutionOf(length) };
    const isUnresolved = (target: Target) =>
      !isClear[target] && resolution[target] > NOTABLE[target];
    const marks = Object.entries({
      [UNRESOLVED.points]: isUnresolved("points"),
      [UNRESOLVED.length]: isUnresolved("length") && rounds !== undefined,
      "never won": tallies.some(({ wins }) => wins === 0),
      "chance clamped": [...clamps, ...rows[design.needed[i]]?.clamps ?? []].some((side) =>
        side !== 0
      ),
      "no length": rounds === undefined,
      "length cut short": isCutShort,
      "often capped": tallies.some(({ capped, games }) => capped >= games / 10),
    }).flatMap(([mark, applies]) => applies ? mark : []).concat(space.marks?.[word] ?? []);
    // If every game was lost, there is no length to measure, and the term is 0.
    const terms = roundTerms({ points: prices[i], length: lengths[i] || 0 });
    return {
      word,
      tallies,
      /** The first calibration player's win rate. */
      wins: winRateOf(changed[i].byPlayer[0]),
      rounds: estimate(changed[i], (all) => all.rows[i].rounds ?? NaN),
      marks,
      terms: { ...terms, ...marks.length > 0 && { marks } },
      points,
      length,
      isClear,
      resolution,
    };
  });

  const unclearIn = (target: Target) =>
    values.filter(({ isClear }) => !isClear[target]).map(({ word }) => word);
  const termsOf = (word: string) =>
    values.find((value) => value.word === word)?.terms ?? { points: 0, length: 0 };
  const calibration: Calibration = {
    referenceChances,
    unclear: unclearIn("points"),
    unclearLengths: unclearIn("length"),
    baseLength: Number(baseLength.toFixed(3)),
    values: Object.fromEntries(valuesIn(space.table).map(({ word }) => [word, termsOf(word)])),
    pairs: {},
  };
  return {
    calibration,
    values,
    reference: reference.byPlayer.map((games) => new Tally(games)),
    usualWins: winRateOf(reference.byPlayer[0]),
    usualRounds: estimate(reference, (all) => Math.exp(all.baseLength)),
  };
}
