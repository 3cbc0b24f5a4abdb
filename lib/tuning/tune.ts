import type { Estimate } from "../stats/estimate.ts";

export interface TuneOptions<Value> {
  /** The values to choose from, in an order along which the measure only rises or only falls. */
  values: Value[];
  target: [low: number, high: number];
  /** Plays the first `games` seeds of a set. `undefined` means that they are too few to tell. */
  measure(value: Value, games: number, seeds: string): Promise<Estimate | undefined>;
  /** The search and the confirmation each get a set of seeds of their own under this name. */
  seeds?: string;
  leastGames?: number;
  mostGames?: number;
}

export interface Attempt<Value> {
  value: Value;
  estimate: Estimate;
}

export interface Tuning<Value> {
  /** `missed`: the ends lie on both sides of the target, but no value was confirmed within it. */
  status: "met" | "missed" | "out of range";
  /** The nearest value, measured on seeds that had no part in choosing it. */
  confirmed: Attempt<Value>;
  attempts: Attempt<Value>[];
}

/** Thrown where even the most games give no estimate. */
export class Unmeasurable extends Error {
  override name = "Unmeasurable";
}

/**
 * Finds the value that meets a target, by bisection. A value gets more games only while it is
 * unclear which side of the target it lies on, so nearly all of them go to the last few.
 */
export async function tune<Value>(options: TuneOptions<Value>): Promise<Tuning<Value>> {
  const {
    values,
    target: [low, high],
    measure,
    seeds = "tune",
    leastGames = 256,
    mostGames = 65_536,
  } = options;
  const middle = (low + high) / 2, reach = (high - low) / 2;
  const gapOf = ({ estimate }: Attempt<Value>) => estimate.value - middle;
  const isPrecise = ({ interval }: Estimate) => interval[1] - interval[0] <= reach;
  // Looked at again after each doubling, so twice the error would too often be a fluke.
  const isClear = ({ value, standardError }: Estimate) =>
    Math.abs(value - middle) > 3 * standardError;

  async function attempt(
    value: Value,
    set: string,
    isEnough: (estimate: Estimate) => boolean,
  ): Promise<Attempt<Value>> {
    for (let games = Math.min(leastGames, mostGames);; games = Math.min(2 * games, mostGames)) {
      const estimate = await measure(value, games, `${seeds}-${set}`);
      if (estimate && (games === mostGames || isEnough(estimate))) return { value, estimate };
      if (games === mostGames) {
        throw new Unmeasurable(`At ${value}, even ${games} games are too few to measure it.`);
      }
    }
  }

  const attempts: Attempt<Value>[] = [];
  async function gapAt(index: number): Promise<number> {
    attempts.push(
      await attempt(
        values[index],
        "search",
        (estimate) => isClear(estimate) || isPrecise(estimate),
      ),
    );
    return gapOf(attempts.at(-1)!);
  }

  let [first, last] = [0, values.length - 1];
  const side = Math.sign(await gapAt(first));
  const isBracketed = side !== Math.sign(await gapAt(last));
  const isCentred = () =>
    attempts.some((tried) => isPrecise(tried.estimate) && Math.abs(gapOf(tried)) <= reach / 3);
  while (isBracketed && last - first > 1 && !isCentred()) {
    const between = (first + last) >> 1;
    if (Math.sign(await gapAt(between)) === side) first = between;
    else last = between;
  }

  const nearest = attempts.reduce((best, tried) =>
    Math.abs(gapOf(tried)) < Math.abs(gapOf(best)) ? tried : best
  );
  const isOutside = ({ value, standardError }: Estimate) =>
    Math.abs(value - middle) > reach + 3 * standardError;
  const confirmed = await attempt(
    nearest.value,
    "confirmation",
    (estimate) => isPrecise(estimate) || isOutside(estimate),
  );
  const isMet = Math.abs(gapOf(confirmed)) <= reach;
  return { status: isMet ? "met" : isBracketed ? "missed" : "out of range", confirmed, attempts };
}
