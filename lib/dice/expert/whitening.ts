// The features are much alike: more land goes with more dice and more income. What tells one move from
// another lies in their small differences, which gradient descent would take very long to find. So
// the network learns from whitened features, which are uncorrelated and all of one spread.

import { FEATURES } from "./features.ts";

/** Added to each variance, so that a feature which hardly varies is not blown up. */
const RIDGE = 0.05;

export class Whitening {
  readonly #means = new Float64Array(FEATURES);
  /** The Cholesky factor of the features' covariance, by rows. */
  readonly #factor = Array.from({ length: FEATURES }, () => new Float64Array(FEATURES));

  constructor(sample: Float64Array[]) {
    const means = this.#means, factor = this.#factor;
    for (const features of sample) {
      features.forEach((value, i) => means[i] += value / sample.length);
    }
    for (let i = 0; i < FEATURES; i++) {
      for (let j = 0; j <= i; j++) {
        let left = 0;
        for (const features of sample) left += (features[i] - means[i]) * (features[j] - means[j]);
        left /= sample.length;
        for (let k = 0; k < j; k++) left -= factor[i][k] * factor[j][k];
        factor[i][j] = i === j ? Math.sqrt(left + RIDGE) : left / factor[j][j];
      }
    }
  }

  /** Whitens features in place. */
  whiten(features: Float64Array): void {
    for (let i = 0; i < FEATURES; i++) {
      const row = this.#factor[i];
      let left = features[i] - this.#means[i];
      for (let k = 0; k < i; k++) left -= row[k] * features[k];
      features[i] = left / row[i];
    }
  }

  /** Turns a unit's bias and weights for whitened features, in place, into those for plain ones. */
  unwhiten(unit: Float64Array): void {
    for (let i = FEATURES - 1; i >= 0; i--) {
      const row = this.#factor[i], weight = unit[1 + i] /= row[i];
      for (let k = 0; k < i; k++) unit[1 + k] -= row[k] * weight;
      unit[0] -= this.#means[i] * weight;
    }
  }
}
