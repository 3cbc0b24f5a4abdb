import { InputError } from "../input_error.ts";
import { clamp, roundHalfUp } from "../stats/rounding.ts";
import type { ScoreDecisions } from "./decisions.ts";
import type { Prices } from "./prices.ts";
import { allAt, formatWords } from "./settings.ts";
import {
  type AnySettings,
  isStandard,
  playersIn,
  predict,
  type SettingsSpace,
  valuesIn,
} from "./settings_model.ts";

type Rules = Omit<ScoreDecisions, "overrides">;

/**
 * What the settings contribute to a win's score, before anything about the game itself is known.
 */
export interface Stake {
  players: number;
  points: number;
  /** Its length over that of the `effortFrom` game with the same opponents. In Principalities it is 1. */
  lengthRatio: number;
}

export interface Win {
  /** Without it, the win gets no quick-win bonus. */
  rounds?: number;
  onPoints?: boolean;
  usedHints?: boolean;
}

/** A setting's points, from the sum of its terms. They never fall below 0. */
export function totalPoints(terms: number, rules: Rules): number {
  return Math.max(0, rules.base + terms);
}

/** The first of these settings' words that the score data does not know. A default costs nothing. */
export function findUnpriced(
  { table }: SettingsSpace,
  settings: AnySettings,
  data: Pick<Prices, "values">,
): string | undefined {
  return formatWords(table, settings).match(/\S+/g)?.find((word) => !(word in data.values));
}

/** The settings that the data is measured from, and that a free game starts from. */
export function freeGameIn<Own extends AnySettings>(
  { table }: SettingsSpace<Own>,
  { values }: Pick<Prices, "values">,
): Own {
  const own = valuesIn(table).filter(({ word }) => values[word]?.freeGame);
  const changes = Object.fromEntries(own.map(({ name, value }) => [name, value]));
  return { ...allAt(table, "default"), ...changes } as Own;
}

/** Throws `InputError` for a value that has no price. */
export function stakeIn<Own extends AnySettings>(
  space: SettingsSpace<Own>,
  data: Omit<Prices, "pay">,
  settings: Own,
): Stake & { expectedRounds: number } {
  const unpriced = findUnpriced(space, settings, data);
  if (unpriced) {
    throw new InputError(
      valuesIn(space.table).some(({ word }) => word === unpriced)
        ? `${unpriced} is newer than the score data. Run: deno task lab run length-ridge`
        : `The score data has no price for ${unpriced}. Only the listed values of a setting have one.`,
    );
  }
  const { opponents } = settings, { measuringCap, effortFrom } = data.decisions;
  const { points, rounds } = predict(space, data, settings, measuringCap);
  const from = effortFrom === "standard"
    ? allAt(space.table, "default") as Own
    : freeGameIn(space, data);
  const usual = predict(space, data, { ...from, opponents }, measuringCap);
  return {
    players: playersIn(settings),
    points: roundHalfUp(totalPoints(points, data.decisions)),
    lengthRatio: isStandard(space, settings) ? 1 : rounds / usual.rounds,
    expectedRounds: rounds,
  };
}

/** The score's factor for a setting's length: `lengthRatio ** exponent`, within its bounds. */
export function effortFactor(
  lengthRatio: number,
  { exponent, least, most }: Rules["effort"],
): number {
  return clamp(lengthRatio ** exponent, least, most);
}

export type Rating = "easy" | keyof Rules["ratings"];

export function ratingOf(points: number, { normal, hard, extreme }: Rules["ratings"]): Rating {
  return points >= extreme
    ? "extreme"
    : points >= hard
    ? "hard"
    : points >= normal
    ? "normal"
    : "easy";
}

/** A win's score, with each factor in it. */
export function scoreWin({ players, points, lengthRatio }: Stake, win: Win, rules: Rules) {
  const norm = quickWinNorm(players, rules.quickWin) * lengthRatio;
  const effort = effortFactor(lengthRatio, rules.effort);
  // A win on points took every round there was.
  const quickWin = quickWinFactor(win.onPoints ? norm : win.rounds ?? norm, norm, rules.quickWin);
  const onPoints = win.onPoints ? rules.onPoints : 1;
  const hints = win.usedHints ? rules.hints : 1;
  const score = roundHalfUp(points * effort * quickWin * onPoints * hints);
  return { effort, norm, quickWin, onPoints, hints, score };
}

/** What a win's score counts for toward the achievements. Older score data lacks the decision. */
export function achievementScore(score: number, { lengthRatio }: Stake, rules: Rules): number {
  const { achievementsCountEffort = true, effort } = rules;
  return achievementsCountEffort ? score : roundHalfUp(score / effortFactor(lengthRatio, effort));
}

type QuickWinRules = ScoreDecisions["quickWin"];

/** The length from which a win earns no bonus. It runs evenly from 2 players to 8. */
export function quickWinNorm(players: number, rules: QuickWinRules): number {
  return rules.normOfTwo + (rules.normOfEight - rules.normOfTwo) * (players - 2) / 6;
}

/** What a win of this length is multiplied by. */
export function quickWinFactor(rounds: number, norm: number, rules: QuickWinRules): number {
  const earned = clamp((1 - rounds / norm) / (1 - rules.fullAt), 0, 1);
  return 1 + (rules.most - 1) * earned;
}
