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

const TOLERANCE = 1e-6;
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

/** Conjugate gradients on the normal equations, preconditioned by their diagonal. */
export const solveByGradients: LinearSolver = (
  { observations, prior, freedom, penalty },
  guess,
) => {
  const stiffness = Float64Array.from(freedom, (free) => free > 0 ? penalty / (free * free) : 0);
  const diagonal = stiffness.slice();
  for (const { terms, weight } of observations) for (const i of terms) diagonal[i] += weight;
  const scale = diagonal.map((entry, i) => freedom[i] > 0 && entry > 0 ? 1 / entry : 0);

  /** `Σ weight · amount · x` over the observations, added to `sum`. */
  function accumulate(sum: Float64Array, amount: (observation: Observation) => number) {
    for (const observation of observations) {
      const { terms, weight } = observation;
      const share = weight * amount(observation);
      for (let i = 0; i < terms.length; i++) sum[terms[i]] += share;
    }
    return sum;
  }

  const solution = Float64Array.from(guess);
  const residual = accumulate(
    stiffness.map((stiff, i) => stiff * (prior[i] - solution[i])),
    ({ terms, value }) => value - predict(solution, terms),
  );
  const direction = residual.map((entry, i) => scale[i] * entry);
  let size = dot(residual, direction);
  for (let steps = 10 * prior.length; size > TOLERANCE * TOLERANCE; steps--) {
    if (steps === 0) throw new Error("The ridge fit did not converge. Raise its penalty.");
    const pushed = accumulate(
      stiffness.map((stiff, i) => stiff * direction[i]),
      ({ terms }) => predict(direction, terms),
    );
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
};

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
