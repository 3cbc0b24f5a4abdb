// A small neural network, from a position's features to two chances of winning. It uses only
// arithmetic that every processor rounds alike, so the expert makes the same moves on any machine.

import { FEATURES } from "./features.ts";

export const HIDDEN = 48;

/** A unit passes on this share of a negative sum, so that one which is seldom active still learns. */
export const LEAK = 0.1;

/** The outputs: the chance if the mover ends its turn here, and if it makes its best attack. */
export const STOP = 0, GO_ON = 1, OUTPUTS = 2;

/**
 * All weights are one list: for each hidden unit its bias and a weight for each feature, and then for
 * each output its bias and a weight for each hidden unit.
 */
export const ROW = 1 + FEATURES, OUTPUT_ROWS = HIDDEN * ROW;
export const WEIGHT_COUNT = OUTPUT_ROWS + OUTPUTS * (1 + HIDDEN);

/** The logistic function, with e to the power of x taken as (1 + x / 256) to the power of 256. */
function squash(logOdds: number): number {
  let power = 1 + Math.min(30, Math.max(-30, logOdds)) / 256;
  for (let i = 0; i < 8; i++) power *= power;
  return power / (1 + power);
}

// V8 checks an exported name at every use, and a private constant only once.
const STRIDE = ROW;

/** The places of the features that are not zero. The others add nothing to any sum. */
const present = new Int32Array(FEATURES);

export class Network {
  readonly weights: Float64Array;
  readonly hidden = new Float64Array(HIDDEN);
  readonly outputs = new Float64Array(OUTPUTS);

  constructor(weights: ArrayLike<number>) {
    if (weights.length !== WEIGHT_COUNT) {
      throw new Error("The expert's weights do not fit its features. Run: deno task expert");
    }
    this.weights = Float64Array.from(weights);
  }

  /** Sets `hidden` and `outputs`. */
  run(features: Float64Array): void {
    const { weights, hidden, outputs } = this;
    let count = 0;
    for (let i = 0; i < features.length; i++) {
      present[count] = i;
      count += Number(features[i] !== 0);
    }
    // Eight sums at a time, since a processor can work on them side by side.
    for (let unit = 0; unit < hidden.length; unit += 8) {
      const row = unit * STRIDE;
      let a = weights[row + 0 * STRIDE],
        b = weights[row + 1 * STRIDE],
        c = weights[row + 2 * STRIDE],
        d = weights[row + 3 * STRIDE],
        e = weights[row + 4 * STRIDE],
        f = weights[row + 5 * STRIDE],
        g = weights[row + 6 * STRIDE],
        h = weights[row + 7 * STRIDE];
      for (let i = 0; i < count; i++) {
        // The mask changes nothing, but tells V8 that the sums below cannot overflow.
        const feature = features[present[i]], at = row + 1 + present[i] & 0xffff;
        a += feature * weights[at + 0 * STRIDE];
        b += feature * weights[at + 1 * STRIDE];
        c += feature * weights[at + 2 * STRIDE];
        d += feature * weights[at + 3 * STRIDE];
        e += feature * weights[at + 4 * STRIDE];
        f += feature * weights[at + 5 * STRIDE];
        g += feature * weights[at + 6 * STRIDE];
        h += feature * weights[at + 7 * STRIDE];
      }
      hidden[unit + 0] = a;
      hidden[unit + 1] = b;
      hidden[unit + 2] = c;
      hidden[unit + 3] = d;
      hidden[unit + 4] = e;
      hidden[unit + 5] = f;
      hidden[unit + 6] = g;
      hidden[unit + 7] = h;
    }
    for (let unit = 0; unit < hidden.length; unit++) {
      hidden[unit] = Math.max(LEAK * hidden[unit], hidden[unit]);
    }
    for (let output = 0; output < OUTPUTS; output++) {
      const row = OUTPUT_ROWS + output * (1 + HIDDEN);
      let sum = weights[row];
      for (let unit = 0; unit < HIDDEN; unit++) sum += hidden[unit] * weights[row + 1 + unit];
      outputs[output] = squash(sum);
    }
  }
}
