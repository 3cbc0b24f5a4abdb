// An evolution strategy for noisy scores: mirrored tries around a centre, which steps toward those
// that rank higher. It needs only sums and square roots, so every machine finds the same weights.

import type { Learnable, Weights } from "../../game/learning.ts";
import { hash, hashText, toFraction } from "../../stats/hash.ts";

/** A score for each candidate, the higher the better, all from the same seeds of a named set. */
export type Scorer = (
  candidates: Weights[],
  sample: { seeds: string; count: number },
) => Promise<number[]>;

export interface SearchOptions {
  /** The budget: all candidates together play no more than this many. */
  games: number;
  /** The seed of the candidates' random offsets. The scorer's pool has the seed of the games. */
  seed?: number;
  /** Each generation plays a new set of seeds under this name. */
  seeds?: string;
  /** Weights to go on from, in place of their starts. */
  from?: Weights;
  onGeneration?(progress: { done: number; total: number; meanScore: number }): void;
}

/** How far the centre moves, in spreads, and how quickly a spread follows what pays. */
const STEP = { first: 3, last: 0.6 }, SPREAD_STEP = 0.3;

/**
 * Near the optimum, close candidates differ by less than the noise. So the spreads grow to about
 * three times their size over a search.
 */
const WIDENING = 1.1;

/** The centre wanders about the best place, so the result is its mean over this last part. */
const AVERAGED = 0.3;

const rounded = (value: number) => Math.round(1000 * value) / 1000 + 0;

/** Nearly normal, with mean 0 and variance 1. */
const deviate = (key: number) =>
  2 * (toFraction(hash(key, 0)) + toFraction(hash(key, 1)) + toFraction(hash(key, 2))) - 3;

/** From -0.5 for the lowest to 0.5 for the highest. Equal scores rank alike. */
const ranksOf = (scores: number[]) =>
  scores.map((score) =>
    scores.reduce((sum, other) => sum + Math.sign(score - other), 0) / (2 * (scores.length - 1))
  );

/** A larger budget buys more generations, more candidates and more games for each. */
function planFor(games: number) {
  const generations = Math.max(1, Math.round(Math.sqrt(games) / 7));
  const pairs = Math.max(1, Math.round(Math.sqrt(games / generations) / 2));
  return { generations, pairs, count: Math.max(1, Math.floor(games / generations / (2 * pairs))) };
}

/** The weights that score best, to three decimals. Confirm them on seeds that the search never saw. */
export async function optimise(
  learnable: Record<string, Omit<Learnable, "meaning">>,
  score: Scorer,
  { games, seed = 0, seeds = "train", from, onGeneration }: SearchOptions,
): Promise<Weights> {
  const names = Object.keys(learnable), { generations, pairs, count } = planFor(games);
  const centre = names.map((name) => from?.[name] ?? learnable[name].start);
  const spreads = names.map((name) => learnable[name].spread);
  const weightsOf = (valueAt: (i: number) => number) =>
    Object.fromEntries(names.map((name, i) => [name, rounded(valueAt(i))]));
  const centres: number[][] = [];

  for (let generation = 0; generation < generations; generation++) {
    const set = `${seeds}/${generation + 1}`, key = hashText(seed, set);
    const tries = Array.from(
      { length: pairs },
      (_, pair) => names.map((name) => deviate(hashText(hash(key, pair), name))),
    );
    const candidates = tries.flatMap((away) =>
      [1, -1].map((sign) => weightsOf((i) => centre[i] + sign * spreads[i] * away[i]))
    );
    const scores = await score(candidates, { seeds: set, count }), ranks = ranksOf(scores);
    if (scores.length !== candidates.length || !scores.every(Number.isFinite)) {
      throw new RangeError("A search needs one finite score for each candidate.");
    }
    const step = STEP.first + (STEP.last - STEP.first) * generation / generations;
    for (const i of names.keys()) {
      let slope = 0, curve = 0;
      tries.forEach((away, pair) => {
        const forth = ranks[2 * pair], back = ranks[2 * pair + 1];
        slope += (forth - back) * away[i] / pairs;
        curve += (forth + back) * (away[i] * away[i] - 1) / pairs;
      });
      centre[i] += step * spreads[i] * slope;
      spreads[i] *= 1 + SPREAD_STEP * curve + WIDENING / generations;
    }
    centres.push([...centre]);
    const meanScore = scores.reduce((sum, score) => sum + score) / scores.length;
    onGeneration?.({ done: generation + 1, total: generations, meanScore });
  }
  const last = centres.slice(-Math.ceil(AVERAGED * generations));
  return weightsOf((i) => last.reduce((sum, centre) => sum + centre[i], 0) / last.length);
}
