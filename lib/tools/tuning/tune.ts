import { InputError } from "../../input_error.ts";
import type { Estimate } from "../../stats/estimate.ts";

export interface TuneOptions<Value> {
  /** The values to choose from, in an order along which the measure changes gradually. */
  values: Value[];
  /** The value in use. It is tried first, and stays if it meets the target. */
  current?: Value;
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
  /**
   * `met` and `kept`: the whole interval is within the target. `unclear`: only a part of it is.
   * `missed`: values lie on both sides of the target, but none was confirmed within it.
   */
  status: "met" | "kept" | "unclear" | "missed" | "out of range";
  /** The nearest value, measured on seeds that had no part in choosing it. */
  confirmed: Attempt<Value>;
  attempts: Attempt<Value>[];
}

/**
 * Thrown where even the most games give no estimate. By its name, a notebook ends as it does for
 * the lab's own `Unmeasurable`. It is no `InputError`, so that a command exits as for any failed
 * tuning.
 */
export class Unmeasurable extends Error {
  override name = "Unmeasurable";
}

/** Thrown where every value tried reads exactly the same. */
export class NothingToTune extends InputError {}

/** Where to look for a peak or a dip when both ends lie on one side, as shares of the way. */
const PROBES = [4, 2, 6, 1, 3, 5, 7].map((eighths) => eighths / 8);

/**
 * Finds the value that meets a target, by bisection. A value gets more games only while it is
 * unclear which side of the target it lies on, so nearly all of them go to the last few.
 */
export async function tune<Value>(options: TuneOptions<Value>): Promise<Tuning<Value>> {
  const {
    values,
    current,
    target: [low, high],
    measure,
    seeds = "tune",
    leastGames = 256,
    mostGames = 65_536,
  } = options;
  const middle = (low + high) / 2, reach = (high - low) / 2;
  const gapOf = ({ estimate }: Attempt<Value>) => estimate.value - middle;
  const isPrecise = ({ interval }: Estimate) => interval[1] - interval[0] <= reach;
  // Three standard errors, and not two, since the test is repeated each time that the games are
  // doubled.
  const isClear = ({ value, standardError }: Estimate) =>
    Math.abs(value - middle) > 3 * standardError;
  const isInside = ({ interval }: Estimate) => interval[0] >= low && interval[1] <= high;
  const isSettled = (estimate: Estimate) =>
    isPrecise(estimate) && isInside(estimate) ||
    Math.abs(estimate.value - middle) > reach + 3 * estimate.standardError;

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

  const before = current === undefined ? [] : [await attempt(current, "current", isSettled)];
  // The current value is kept only if its whole interval is within the target.
  if (before.length > 0 && isInside(before[0].estimate)) {
    return { status: "kept", confirmed: before[0], attempts: before };
  }

  const attempts: Attempt<Value>[] = [];
  const isPlaced = (estimate: Estimate) => isClear(estimate) || isPrecise(estimate);
  async function sideAt(index: number): Promise<number> {
    const known = attempts.find(({ value }) => value === values[index]);
    const tried = known ?? await attempt(values[index], "search", isPlaced);
    if (!known) attempts.push(tried);
    return Math.sign(gapOf(tried));
  }
  const isFlat = () =>
    attempts.every(({ estimate }) => estimate.value === attempts[0].estimate.value);
  const isCentred = () =>
    attempts.some((tried) => isPrecise(tried.estimate) && Math.abs(gapOf(tried)) <= reach / 3);

  const end = values.length - 1;
  const side = await sideAt(0);
  let across = end, isBracketed = side !== await sideAt(end);
  for (const index of new Set(PROBES.map((share) => Math.round(share * end)))) {
    if (isBracketed || isCentred() && !isFlat()) break;
    if (await sideAt(index) === side) continue;
    [across, isBracketed] = [index, true];
  }
  if (isFlat()) {
    throw new NothingToTune(
      "Every value tried reads exactly the same, so there is nothing to tune. Vary something that affects this measure.",
    );
  }

  async function bisect(): Promise<Attempt<Value>> {
    for (let [first, last] = [0, across]; isBracketed && last - first > 1 && !isCentred();) {
      const between = (first + last) >> 1;
      if (await sideAt(between) === side) first = between;
      else last = between;
    }
    return attempts.reduce((best, tried) =>
      Math.abs(gapOf(tried)) < Math.abs(gapOf(best)) ? tried : best
    );
  }

  const nearest = await bisect();
  let confirmed = await attempt(nearest.value, "confirmation", isSettled);
  if (isBracketed && !isInside(confirmed.estimate)) {
    // The search may have stopped on a fluke. It goes on from the truer figure, but no value gets a
    // second confirmation, which would be fishing for seeds.
    attempts[attempts.indexOf(nearest)] = confirmed;
    const { value } = await bisect();
    if (value !== nearest.value) confirmed = await attempt(value, "second-confirmation", isSettled);
  }
  const [least, most] = confirmed.estimate.interval;
  const failure = least <= high && most >= low
    ? "unclear"
    : isBracketed
    ? "missed"
    : "out of range";
  return {
    status: isInside(confirmed.estimate) ? "met" : failure,
    confirmed,
    attempts: [...before, ...attempts],
  };
}
