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
    // Four sums at a time, since a processor can work on them side by side.
    for (let unit = 0; unit < HIDDEN; unit += 4) {
      let at = unit * ROW;
      let a = weights[at],
        b = weights[at + ROW],
        c = weights[at + 2 * ROW],
        d = weights[at + 3 * ROW];
      for (let i = 0; i < FEATURES; i++) {
        const feature = features[i];
        at++;
        if (feature === 0) continue;
        a += feature * weights[at];
        b += feature * weights[at + ROW];
        c += feature * weights[at + 2 * ROW];
        d += feature * weights[at + 3 * ROW];
      }
      hidden[unit] = Math.max(LEAK * a, a);
      hidden[unit + 1] = Math.max(LEAK * b, b);
      hidden[unit + 2] = Math.max(LEAK * c, c);
      hidden[unit + 3] = Math.max(LEAK * d, d);
    }
    for (let output = 0; output < OUTPUTS; output++) {
      const row = OUTPUT_ROWS + output * (1 + HIDDEN);
      let sum = weights[row];
      for (let unit = 0; unit < HIDDEN; unit++) sum += hidden[unit] * weights[row + 1 + unit];
      outputs[output] = squash(sum);
    }
  }
}
