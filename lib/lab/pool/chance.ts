// What `Math.random` gives in a designer's game or bot. A thread has one such stream.

import { hash, toFraction } from "../../stats/hash.ts";

/** Code that is being loaded draws the same numbers in every thread. */
export const LOADING_SEED = 0;

const MOST_AT_ONCE = 128;

let key = 0, count = 0, batch = MOST_AT_ONCE;

/** Numbers are made in batches, which is quicker. `left` holds how many are not yet drawn. */
export const STREAM = {
  numbers: new Float64Array(MOST_AT_ONCE),
  left: new Int32Array(1),
  refill(): void {
    const { numbers, left } = STREAM, from = count, under = key, size = batch;
    for (let i = 0; i < size; i++) numbers[i] = toFraction(hash(under, from + i));
    count += left[0] = size;
  },
};

/** Code that draws only a few numbers before it is seeded again is quicker with few `atOnce`. */
export function seedRandom(seed: number, atOnce = MOST_AT_ONCE): void {
  batch = atOnce;
  key = hash(seed, -2);
  count = STREAM.left[0] = 0;
}

/** Whether any number has been drawn since the last seeding. */
export const hasDrawn = () => count > 0;

/** Makes a `Math.random`. It uses no outer variable, so that `compileIn` can copy it into a page. */
export function drawerOf({ numbers, left, refill }: typeof STREAM): () => number {
  return () => {
    if (left[0] === 0) refill();
    return numbers[--left[0]];
  };
}

export const seededRandom = drawerOf(STREAM);
