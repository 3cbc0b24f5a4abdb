// What a game's settings do to its difficulty and its length: a term for each value, and for pairs.

import { Draws } from "../stats/hash.ts";
import { clamp } from "../stats/rounding.ts";
import { memoised } from "./memo.ts";
import { allAt, type SettingsTable, type Value } from "./settings.ts";

export type AnySettings = Record<string, Value>;

/** The settings that a model is about. */
export interface SettingsSpace<Settings extends AnySettings = AnySettings> {
  table: SettingsTable;
  /**
   * Resets any setting that has no effect beside the others, so that equal games have equal
   * settings.
   */
  resolve?(settings: Settings): Settings;
  /**
   * For a setting that has an effect only together with another value: that value. Its price is
   * measured with that value set.
   */
  needs?: Record<string, AnySettings>;
  /**
   * The words of a duel from a chosen first seat and from the last, which are priced by terms of their
   * own. `maps` names the settings that a seat's worth turns on most.
   */
  duel?: { first: string; last: string; maps: string[] };
  /** Pairs of settings, such as `mapSize shape`, that the designer expects to matter together. */
  proposedPairs?: string[];
  /** Warnings about a value's price that no measurement would show, by the value's word. */
  marks?: Record<string, string>;
  /** The round after which the rules end a game, if they do. */
  roundLimit?(settings: Settings): number | undefined;
}

/** One value of one setting. */
export interface SettingValue<Name extends string = string> {
  /** Such as `placement=manual`. */
  word: string;
  name: Name;
  value: Value;
  isDefault: boolean;
}

/** All of them, in the order of the table. */
export function valuesIn<Name extends string>(
  table: Record<Name, SettingsTable[string]>,
): SettingValue<Name>[] {
  return (Object.keys(table) as Name[]).flatMap((name) => {
    const { values, default: usual } = table[name];
    return (values.includes(usual) ? values : [usual, ...values])
      .map((value) => ({ word: `${name}=${value}`, name, value, isDefault: value === usual }));
  });
}

/** The same settings, to be measured and mixed from other defaults. */
export function withDefaults(table: SettingsTable, defaults: AnySettings): SettingsTable {
  return Object.fromEntries(
    Object.entries(table).map(([name, setting]) => [name, { ...setting, default: defaults[name] }]),
  );
}

/** The word of each setting, in the order of the table, once they are resolved. */
export function wordsIn<Settings extends AnySettings>(
  { table, resolve }: SettingsSpace<Settings>,
  settings: Settings,
): string[] {
  const resolved = resolve?.(settings) ?? settings;
  return Object.keys(table).map((name) => `${name}=${resolved[name]}`);
}

/** The designer's mix: each setting keeps its default in this many cases of a hundred. */
const KEPT_PERCENT = 60;

/** Random settings. One that changes takes each of its other values equally often. */
export function randomMix(table: SettingsTable, seed: number): AnySettings {
  const draws = new Draws(seed);
  return Object.fromEntries(
    Object.entries(table).map(([name, { values, default: usual }]) => {
      const other = draws.pick(values.filter((value) => value !== usual)) ?? usual;
      return [name, draws.below(100) < KEPT_PERCENT ? usual : other];
    }),
  );
}

/** What something adds to a setting's points, and to the logarithm of its length in rounds. */
export interface Terms {
  points: number;
  length: number;
}

/** A value's terms as measured alone. */
export interface MeasuredTerms extends Terms {
  /** Warnings about these terms, such as that bots barely notice the value. */
  marks?: string[];
}

/** Predicts difficulty and length from settings. */
export interface SettingsModel<Value extends Terms = Terms> {
  /** The logarithm of the length of the settings that all terms are measured from. */
  baseLength: number;
  /** By word, such as `placement=manual`. */
  values: Record<string, Value>;
  /** By two words in the order of the settings, such as `mapSize=huge shape=ring`. */
  pairs: Record<string, Terms>;
  /** By one word or two: what a chosen first seat adds in a duel. The last seat adds the opposite. */
  firstSeat?: Record<string, Pick<Terms, "points">>;
}

/** The decisions that points were measured under. */
export interface PointScale {
  logOddsPerPoint: number;
  leastChance: number;
  mostChance: number;
}

export function pointScaleOf({ logOddsPerPoint, leastChance, mostChance }: PointScale): PointScale {
  return { logOddsPerPoint, leastChance, mostChance };
}

/** How much harder a chance to win is than a reference chance, in points. Plus means harder. */
export function pointsBetween(reference: number, chance: number, rules: PointScale): number {
  function logOdds(measured: number): number {
    const chance = clamp(measured, rules.leastChance, rules.mostChance);
    return Math.log(chance / (1 - chance));
  }
  return (logOdds(reference) - logOdds(chance)) / rules.logOddsPerPoint;
}

/** The model as the lab fitted it, without the designer's overrides. */
export interface FittedModel extends SettingsModel<Terms & { measured: MeasuredTerms }> {
  /** The game that was played. A model from before this field is of the dice game. */
  game?: string;
  scale: PointScale;
  /** The decision that it was pruned under, if it was. */
  mostPairs?: number;
  /** The decision that it was measured under. A model without it is measured from the defaults. */
  freeGame?: { defaults: string; bots: string[] };
}

export interface NamedTerms extends Terms {
  name: string;
}

/** The name of each pair so far. Joining and hashing hundreds anew took most of a prediction's time. */
const pairNames = memoised((word: string) => memoised((later: string) => `${word} ${later}`));

function pairsAmong(words: string[]): string[] {
  const pairs: string[] = [];
  words.forEach((word, i) => {
    const nameWith = pairNames(word);
    for (const later of words.slice(i + 1)) pairs.push(nameWith(later));
  });
  return pairs;
}

/** The terms that apply to the settings with these words. */
export function termsOf(
  model: SettingsModel,
  words: string[],
): Record<"values" | "pairs", NamedTerms[]> {
  const found = (names: string[], table: Record<string, Terms>) =>
    names.filter((name) => name in table)
      .map((name) => ({ name, points: table[name].points, length: table[name].length }));
  return { values: found(words, model.values), pairs: found(pairsAmong(words), model.pairs) };
}

/** What the choice of a seat adds to the other terms, if these settings are a duel with one. */
export function seatPoints<Settings extends AnySettings>(
  space: SettingsSpace<Settings>,
  { firstSeat = {} }: SettingsModel,
  settings: Settings,
): number {
  if (!space.duel) return 0;
  const words = wordsIn(space, settings);
  const holds = (name: string) => name.split(" ").every((word) => words.includes(word));
  const sign = Number(holds(space.duel.first)) - Number(holds(space.duel.last));
  if (!sign) return 0;
  return Object.entries(firstSeat)
    .filter(([name]) => holds(name))
    .reduce((sum, [, { points }]) => sum + sign * points, 0);
}

/** The last round that a game can reach. */
export function lastRound<Settings extends AnySettings>(
  space: SettingsSpace<Settings>,
  settings: Settings,
  measuringCap: number,
): number {
  return Math.min(space.roundLimit?.(settings) ?? Infinity, measuringCap);
}

export interface Prediction {
  /** Against the settings that the model is measured from. */
  points: number;
  /** Of a game that the player does not lose. Nothing was measured past the cap, so it stops there. */
  rounds: number;
}

export function predict<Settings extends AnySettings>(
  space: SettingsSpace<Settings>,
  model: SettingsModel,
  settings: Settings,
  measuringCap: number,
): Prediction {
  const { values, pairs } = termsOf(model, wordsIn(space, settings));
  let points = seatPoints(space, model, settings), length = model.baseLength;
  for (const terms of [...values, ...pairs]) {
    points += terms.points;
    length += terms.length;
  }
  return { points, rounds: Math.min(Math.exp(length), lastRound(space, settings, measuringCap)) };
}

/** Whether these are the defaults with any number of opponents, as in Principalities. */
export function isStandard<Own extends AnySettings>(space: SettingsSpace<Own>, settings: Own) {
  const plain = { ...allAt(space.table, "default") as Own, opponents: settings.opponents };
  return `${wordsIn(space, settings)}` === `${wordsIn(space, plain)}`;
}

/** A game that does not count its `opponents` is taken for a duel. */
export const playersIn = ({ opponents }: AnySettings) => (Number(opponents) || 1) + 1;
