// Fits the network to positions and their target chances, by Adam on small batches of recent ones.

import { Draws } from "../../stats/hash.ts";
import { FEATURES } from "./features.ts";
import { HIDDEN, LEAK, Network, OUTPUT_ROWS, OUTPUTS, ROW, WEIGHT_COUNT } from "./network.ts";
import { Whitening } from "./whitening.ts";

const BATCH = 128;
/** The positions that are remembered, and how often each is learnt from on average. */
const MEMORY = 40_000, REPEATS = 2;
const MOMENTUM = 0.9, SMOOTHING = 0.999;

/** A target that is not known, such as going on where there is no attack. */
export const UNKNOWN = -1;

export class Learner {
  /** What has been learnt, for plain features. */
  readonly player = new Network(new Float64Array(WEIGHT_COUNT));
  /** The same for whitened ones. */
  readonly #network: Network;
  readonly #whitening: Whitening;
  readonly #draws: Draws;
  readonly #memory = new Float32Array(MEMORY * (FEATURES + OUTPUTS));
  readonly #features = new Float64Array(FEATURES);
  readonly #gradient = new Float64Array(WEIGHT_COUNT);
  readonly #mean = new Float64Array(WEIGHT_COUNT);
  readonly #variance = new Float64Array(WEIGHT_COUNT).fill(1e-4);
  #remembered = 0;
  #learnt = 0;

  /** The sample has the features of some typical positions. */
  constructor(seed: number, sample: Float64Array[]) {
    const draws = this.#draws = new Draws(seed);
    const small = () => (draws.below(2001) - 1000) / 16_000;
    this.#network = new Network(Array.from({ length: WEIGHT_COUNT }, small));
    this.#whitening = new Whitening(sample);
  }

  /** It takes the features over. */
  remember(features: Float64Array, targets: number[]): void {
    this.#whitening.whiten(features);
    const at = this.#remembered++ % MEMORY * (FEATURES + OUTPUTS);
    this.#memory.set(features, at);
    this.#memory.set(targets, at + FEATURES);
  }

  /** Learns as much as the positions since the last call have earned. */
  learn(rate: number): void {
    for (; this.#learnt + BATCH <= REPEATS * this.#remembered; this.#learnt += BATCH) {
      this.#gradient.fill(0);
      for (let i = 0; i < BATCH; i++) {
        this.#addGradient(this.#draws.below(Math.min(MEMORY, this.#remembered)));
      }
      this.#step(rate);
    }
    const { weights } = this.player;
    weights.set(this.#network.weights);
    for (let at = 0; at < OUTPUT_ROWS; at += ROW) {
      this.#whitening.unwhiten(weights.subarray(at, at + ROW));
    }
  }

  /** Of the cross-entropy between the outputs and the targets. */
  #addGradient(position: number): void {
    const { weights, hidden, outputs } = this.#network, gradient = this.#gradient;
    const features = this.#features, at = position * (FEATURES + OUTPUTS);
    for (let i = 0; i < FEATURES; i++) features[i] = this.#memory[at + i];
    this.#network.run(features);
    const errors = outputs;
    for (let output = 0; output < OUTPUTS; output++) {
      const target = this.#memory[at + FEATURES + output];
      errors[output] = target === UNKNOWN ? 0 : outputs[output] - target;
      gradient[OUTPUT_ROWS + output * (1 + HIDDEN)] += errors[output];
    }
    for (let unit = 0; unit < HIDDEN; unit++) {
      let blame = 0;
      for (let output = 0; output < OUTPUTS; output++) {
        const place = OUTPUT_ROWS + output * (1 + HIDDEN) + 1 + unit;
        gradient[place] += errors[output] * hidden[unit];
        blame += errors[output] * weights[place];
      }
      if (hidden[unit] < 0) blame *= LEAK;
      const row = unit * ROW;
      gradient[row] += blame;
      for (let i = 0; i < FEATURES; i++) gradient[row + 1 + i] += blame * features[i];
    }
  }

  #step(rate: number): void {
    const { weights } = this.#network, mean = this.#mean, variance = this.#variance;
    for (let i = 0; i < WEIGHT_COUNT; i++) {
      const gradient = this.#gradient[i] / BATCH;
      mean[i] += (1 - MOMENTUM) * (gradient - mean[i]);
      variance[i] += (1 - SMOOTHING) * (gradient * gradient - variance[i]);
      weights[i] -= rate * mean[i] / (Math.sqrt(variance[i]) + 1e-6);
    }
  }
}
