/** A measured value, which the sum of the terms at these indices should predict. */
export interface Observation {
  terms: number[];
  value: number;
  weight: number;
  /** Set where the truth is only known to lie beyond the value: 1 for above it, -1 for below. */
  censored?: 1 | -1;
}

/**
 * Find the terms that minimise `Σ weight · error² + penalty · Σ ((term − prior) / freedom)²`. A term
 * with no freedom stays at its prior.
 */
export interface RidgeProblem {
  observations: Observation[];
  prior: number[];
  freedom: number[];
  penalty: number;
}

/** Solves a problem as if nothing in it were censored. It may start from a guess. */
export type LinearSolver = (problem: RidgeProblem, guess: number[]) => number[];

const MOST_CENSORING_ROUNDS = 30;

export function predict(terms: ArrayLike<number>, indices: number[]): number {
  let sum = 0;
  for (let i = 0; i < indices.length; i++) sum += terms[indices[i]];
  return sum;
}

/** A prediction beyond a censored value is no error. */
export function errorOf(terms: ArrayLike<number>, observation: Observation): number {
  const error = predict(terms, observation.terms) - observation.value;
  return error * (observation.censored ?? 0) > 0 ? 0 : error;
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

/** Observations in flat arrays, which the solver reads thousands of times. */
function pack(observations: Observation[]) {
  const starts = new Int32Array(observations.length + 1);
  observations.forEach(({ terms }, row) => starts[row + 1] = starts[row] + terms.length);
  const indices = new Int32Array(starts[observations.length]);
  observations.forEach(({ terms }, row) => indices.set(terms, starts[row]));
  return { starts, indices, weights: Float64Array.from(observations, ({ weight }) => weight) };
}

type Rows = ReturnType<typeof pack>;

/**
 * Adds `Σ weight · amount · x` over the rows to `sum`. A row's amount is what the terms predict for
 * it, or what that leaves of its entry in `values`. Both take one pass, since this is most of a fit.
 */
function accumulate(
  sum: Float64Array,
  { starts, indices, weights }: Rows,
  terms: Float64Array,
  values?: number[],
): Float64Array {
  for (let row = 0; row < weights.length; row++) {
    const start = starts[row], end = starts[row + 1];
    let predicted = 0;
    for (let i = start; i < end; i++) predicted += terms[indices[i]];
    const share = weights[row] * (values ? values[row] - predicted : predicted);
    for (let i = start; i < end; i++) sum[indices[i]] += share;
  }
  return sum;
}

/** Conjugate gradients on the normal equations, preconditioned by their diagonal. */
function descend(
  { observations, prior, freedom, penalty }: RidgeProblem,
  guess: number[],
  tolerance: number,
): number[] {
  const stiffness = Float64Array.from(freedom, (free) => free > 0 ? penalty / (free * free) : 0);
  const diagonal = stiffness.slice();
  for (const { terms, weight } of observations) for (const i of terms) diagonal[i] += weight;
  const scale = diagonal.map((entry, i) => freedom[i] > 0 && entry > 0 ? 1 / entry : 0);

  const rows = pack(observations);
  const solution = Float64Array.from(guess);
  const residual = accumulate(
    stiffness.map((stiff, i) => stiff * (prior[i] - solution[i])),
    rows,
    solution,
    observations.map(({ value }) => value),
  );
  const direction = residual.map((entry, i) => scale[i] * entry);
  let size = dot(residual, direction);
  for (let steps = 10 * prior.length; size > tolerance * tolerance; steps--) {
    if (steps === 0) throw new Error("The ridge fit did not converge. Raise its penalty.");
    const pushed = accumulate(stiffness.map((stiff, i) => stiff * direction[i]), rows, direction);
    const step = size / dot(direction, pushed);
    let nextSize = 0;
    for (let i = 0; i < solution.length; i++) {
      solution[i] += step * direction[i];
      residual[i] -= step * pushed[i];
      nextSize += scale[i] * residual[i] * residual[i];
    }
    for (let i = 0; i < solution.length; i++) {
      direction[i] = scale[i] * residual[i] + nextSize / size * direction[i];
    }
    size = nextSize;
  }
  return [...solution];
}

export const solveByGradients: LinearSolver = (problem, guess) => descend(problem, guess, 1e-6);

/** Exact in every digit that is stored. It takes about twice the steps, which only small fits afford. */
export const solvePrecisely: LinearSolver = (problem, guess) => descend(problem, guess, 1e-12);

/** The observations that pull on these terms: all but the censored ones that they already pass. */
export function binding(observations: Observation[], terms: number[]): Observation[] {
  return observations.filter((row) => !row.censored || errorOf(terms, row) !== 0);
}

/** Ridge regression toward a prior. It solves again until the same censored rows bind twice. */
export function fitRidge(
  problem: RidgeProblem,
  solve = solveByGradients,
  guess = problem.prior,
): number[] {
  let terms = guess;
  let observations = binding(problem.observations, terms);
  for (let round = 0; round < MOST_CENSORING_ROUNDS; round++) {
    terms = solve({ ...problem, observations }, terms);
    const next = binding(problem.observations, terms);
    if (next.length === observations.length && next.every((row, i) => row === observations[i])) {
      return terms;
    }
    observations = next;
  }
  throw new Error("The censored rows of the ridge fit did not settle. Raise its penalty.");
}
