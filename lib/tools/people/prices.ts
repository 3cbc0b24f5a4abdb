// Tests a game's score data against people's games, one value of a setting at a time.

import { mean, probit, sum } from "simple-statistics";
import { byCodeUnit } from "../../report/serialise.ts";
import { type Estimate, normalEstimate, studentT, Z_95 } from "../../stats/estimate.ts";
import { fitLogistic, isMixed, type Trials } from "../../stats/logistic.ts";
import { roundHalfUp } from "../../stats/rounding.ts";

const TERMS = ["points", "length"] as const;
type Term = (typeof TERMS)[number];
type Terms = Record<Term, number>;

/** A person's game, with the points and the logarithm of the rounds that the score data predicts. */
export interface PricedGame extends Terms {
  person: string;
  won: boolean;
  rounds: number;
  /** Its values that are not defaults, such as `fog=on`. */
  words: string[];
  /** Of a game that reaches this round, the score data says only that it lasts as long or longer. */
  lastRound: number;
}

export interface Prices {
  values: Record<string, Terms & { override?: Partial<Terms> }>;
  decisions: { logOddsPerPoint: number };
}

export interface PriceTestOptions {
  /** A price is right if it is off by no more than this. */
  tolerance: Terms;
  /** That anything at all is found, if every price is right. */
  falseFlagChance: number;
}

export interface PriceTest {
  word: string;
  term: Term;
  /** With the value and without, of the people who played both. For length, only wins count. */
  games: number;
  otherGames: number;
  inForce: number;
  /** What people's games make of it. */
  shown: Estimate | undefined;
  verdict: "too high" | "too low" | "about right" | "too few to tell";
  /** Values that came with it so often that they would explain the games as well. */
  rivals: string[];
}

/** A value is tested only if there are this many games with it, and as many without. */
const LEAST_GAMES = 8;

/**
 * Even a right model misses a little. This is its assumed miss for each value and pair in a mix, as
 * a share of the tolerance.
 */
const MISS_OF_A_TERM = 1 / 3;

/** Rounds are whole numbers, so lengths never spread less than this, in logarithms. */
const LEAST_SPREAD = 0.1;

/** By word, what is added to a term. */
type Shifts = Map<string, number>;

/**
 * The games of each person, as rows of a logistic regression. Adding 1 to the term adds `unit` to
 * the log-odds.
 */
interface Evidence {
  people: Trials[][];
  unit: number;
  /** The degrees of freedom behind `unit`. */
  freedom: number;
}

const byPerson = (games: PricedGame[]) => [...Map.groupBy(games, (game) => game.person).values()];

/**
 * Returns each game's weight. Games on one mix share the model's miss on it, so the more there are,
 * the less each weighs.
 */
function weigher(games: PricedGame[], information: number, miss: number) {
  const mixes = Map.groupBy(games, ({ words }) => words.join());
  return ({ words }: PricedGame) => {
    const terms = words.length * (words.length + 1) / 2,
      others = mixes.get(words.join())!.length - 1;
    return 1 / (1 + others * information * terms * (MISS_OF_A_TERM * miss) ** 2);
  };
}

function evidenceOfWins(games: PricedGame[], perPoint: number, tolerance: number): Evidence {
  const weightOf = weigher(games, 1 / 4, tolerance * perPoint);
  const people = byPerson(games).map((own) =>
    own.map((game) => ({
      offset: -perPoint * game.points,
      successes: game.won ? weightOf(game) : 0,
      failures: game.won ? 0 : weightOf(game),
      terms: new Set(game.words),
    }))
  );
  return { people: people.filter(isMixed), unit: -perPoint, freedom: Infinity };
}

/**
 * Fits lengths with the same logistic regression as wins. The logarithm of a win's length is taken
 * to have a logistic distribution, which an outlier hardly moves. Its density equals the likelihood
 * of one success and one failure, so a game counts as both. A game that was stopped at its last
 * round is only a lower bound, and counts as a success alone. The spread is estimated from what the
 * `shifts` leave unexplained.
 */
function evidenceOfLengths(games: PricedGame[], tolerance: number, shifts: Shifts): Evidence {
  const wins = games.filter(({ won }) => won), groups = byPerson(wins);
  const missOf = ({ length, rounds, lastRound }: PricedGame) =>
    length - Math.log(Math.min(rounds, lastRound));
  const isStopped = ({ rounds, lastRound }: PricedGame) => rounds >= lastRound;
  const misses = groups.map((own) =>
    own.filter((game) => !isStopped(game)).map((game) =>
      missOf(game) + sum(game.words.map((word) => shifts.get(word) ?? 0))
    )
  );
  const centres = misses.map((own) => own.length > 0 ? mean(own) : 0);
  const freedom = Math.max(1, sum(misses.map((own) => Math.max(0, own.length - 1))));
  const squares = sum(misses.flatMap((own, i) => own.map((miss) => (miss - centres[i]) ** 2)));
  const unit = Math.PI / Math.sqrt(3) / Math.max(LEAST_SPREAD, Math.sqrt(squares / freedom));
  const weightOf = weigher(wins, 1 / 3, tolerance * unit);
  const people = groups.map((own, i) =>
    own.map((game) => ({
      offset: unit * (missOf(game) - centres[i]),
      successes: weightOf(game),
      failures: isStopped(game) ? 0 : weightOf(game),
      terms: new Set(game.words),
    }))
  );
  return { people: people.filter(isMixed), unit, freedom };
}

function countsOf({ people }: Evidence, word: string) {
  const sides = people.map((own) => {
    const games = own.filter(({ terms }) => terms.has(word)).length;
    return [games, own.length - games];
  }).filter((sides) => !sides.includes(0));
  return { games: sum(sides.map(([own]) => own)), otherGames: sum(sides.map(([, rest]) => rest)) };
}

const isTestable = ({ games, otherGames }: ReturnType<typeof countsOf>) =>
  Math.min(games, otherGames) >= LEAST_GAMES;

/** Fits a value beside `free` ones. `z` is how far it lies beyond the tolerance, by likelihood ratio. */
function weigh(
  { people, unit }: Evidence,
  word: string,
  tolerance: number,
  { free = [], shifts = new Map() }: { free?: string[]; shifts?: Shifts },
) {
  const fixed = new Map([...shifts].map(([word, shift]) => [word, shift * unit]));
  const fit = fitLogistic(people, [word, ...free], fixed), shift = fit.effects[0] / unit;
  const atEdge = new Map([...fixed, [word, Math.sign(shift) * tolerance * unit]]);
  const gain = Math.abs(shift) <= tolerance
    ? 0
    : fit.logLikelihood - fitLogistic(people, free, atEdge).logLikelihood;
  const standardError = fit.standardErrors[0] / Math.abs(unit);
  return { word, shift, standardError, z: Math.sqrt(2 * Math.max(0, gain)) };
}

/**
 * Forward selection: finds the value that is furthest off, corrects it together with those found
 * before, and looks again, until none is left. So the corrected prices would pass the test.
 */
function findFaults(
  evidenceAfter: (shifts: Shifts) => Evidence,
  words: string[],
  tolerance: number,
  leastZ: number,
) {
  const tried = new Set<string>();
  let faults: ReturnType<typeof weigh>[] = [];
  while (true) {
    const shifts = new Map(faults.map(({ word, shift }) => [word, shift]));
    const evidence = evidenceAfter(shifts);
    const together = (found: string[]) =>
      found.map((word) =>
        weigh(evidence, word, tolerance, { free: found.filter((other) => other !== word) })
      );
    const rest = words.filter((word) => !shifts.has(word))
      .map((word) => weigh(evidence, word, tolerance, { shifts }));
    const [worst] = rest.filter(({ word }) => !tried.has(word)).sort((a, b) => b.z - a.z);
    if (!(worst?.z > studentT(leastZ, evidence.freedom))) {
      return { evidence, faults: together([...shifts.keys()]), rest };
    }
    tried.add(worst.word);
    // An earlier find may only have been played together with the real culprit, so each is tested
    // again.
    const kept = together([...shifts.keys(), worst.word]).filter(({ z }) => z > 0);
    faults = together(kept.map(({ word }) => word));
  }
}

/** The values that would explain the games about as well as this one, at the usual 95%. */
function rivalsOf({ people }: Evidence, word: string, found: string[], words: string[]): string[] {
  const others = found.filter((other) => other !== word);
  const likelihoodOf = (terms: string[]) => fitLogistic(people, terms).logLikelihood;
  const whole = likelihoodOf(found), margin = Z_95 ** 2 / 2;
  return words.filter((rival) => {
    if (found.includes(rival)) return false;
    const without = likelihoodOf([...others, rival]);
    return whole - without < margin && likelihoodOf([...found, rival]) - without < margin;
  });
}

/**
 * Compares each person's games with and without each value, after all that the score data predicts
 * of their other settings. So skill, and a liking for easy settings, count for nothing. All the
 * tests share the chance of a false flag, by Bonferroni's rule.
 */
export function testPrices(
  games: PricedGame[],
  { values, decisions }: Prices,
  { tolerance, falseFlagChance }: PriceTestOptions,
): PriceTest[] {
  const words = [...new Set(games.flatMap(({ words }) => words))].sort(byCodeUnit);
  const evidenceAfter = {
    points: () => evidenceOfWins(games, decisions.logOddsPerPoint, tolerance.points),
    length: (shifts: Shifts) => evidenceOfLengths(games, tolerance.length, shifts),
  };
  const testable = TERMS.map((term) => {
    const evidence = evidenceAfter[term](new Map());
    return words.filter((word) => isTestable(countsOf(evidence, word)));
  });
  const leastZ = -probit(falseFlagChance / 2 / Math.max(1, testable.flat().length));

  return TERMS.flatMap((term, i) => {
    const { evidence, faults, rest } = findFaults(
      evidenceAfter[term],
      testable[i],
      tolerance[term],
      leastZ,
    );
    const found = faults.map(({ word }) => word);
    return words.map((word): PriceTest => {
      const counts = countsOf(evidence, word), inForce = values[word][term];
      const test = { word, term, ...counts, inForce, rivals: [] };
      const fit = [...faults, ...rest].find((fit) => fit.word === word);
      if (!fit) return { ...test, shown: undefined, verdict: "too few to tell" };
      const { shift, standardError } = fit;
      const shown = normalEstimate(inForce + shift, standardError, counts.games);
      if (found.includes(word)) {
        const rivals = rivalsOf(evidence, word, found, words);
        return { ...test, shown, rivals, verdict: shift < 0 ? "too high" : "too low" };
      }
      const isClose = Math.abs(shift) + Z_95 * standardError <= 2 * tolerance[term];
      return { ...test, shown, verdict: isClose ? "about right" : "too few to tell" };
    });
  });
}

export const isFault = ({ verdict }: PriceTest) => verdict === "too high" || verdict === "too low";

/**
 * The score that a win with this value should get, divided by the one that it gets, with all else
 * at its default. Among so many tests, some interval misses 1 by chance. So unless the test found a
 * fault, the interval is widened to include 1.
 */
export function scoreDue(
  test: PriceTest,
  { base, effort }: { base: number; effort: { exponent: number } },
): Estimate {
  const { term, inForce } = test, shown = test.shown!;
  const ratioAt = (value: number) =>
    term === "points"
      ? Math.max(1, base + value) / Math.max(1, base + inForce)
      : Math.exp(effort.exponent * (value - inForce));
  const ends = [...shown.interval.map(ratioAt), ...isFault(test) ? [] : [1]];
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  const standardError = (high - low) / 2 / Z_95;
  return { ...shown, value: ratioAt(shown.value), standardError, interval: [low, high] };
}

/** By value, the overrides that correct each fault with no rival. */
export function correctionsOf(tests: PriceTest[]): Record<string, Partial<Terms>> {
  const corrections: Record<string, Partial<Terms>> = {};
  for (const { word, term, shown, rivals } of tests.filter(isFault)) {
    if (rivals.length > 0) continue;
    const value = term === "points" ? roundHalfUp(shown!.value) : +shown!.value.toFixed(2);
    (corrections[word] ??= {})[term] = value;
  }
  return corrections;
}

/**
 * The line of `decisions.jsonc` that makes those corrections, and keeps the overrides in force. There
 * is none if it would change nothing.
 */
export function overridesLine(tests: PriceTest[], { values }: Prices): string | undefined {
  const corrections = correctionsOf(tests);
  if (Object.keys(corrections).length === 0) return;
  const overrides = Object.entries(values).flatMap(([word, { override }]) => {
    const terms = { ...override, ...corrections[word] };
    const parts = TERMS.filter((term) => term in terms).map((term) => `"${term}": ${terms[term]}`);
    return parts.length > 0 ? `${JSON.stringify(word)}: { ${parts.join(", ")} }` : [];
  });
  return `"overrides": { ${overrides.join(", ")} }`;
}
