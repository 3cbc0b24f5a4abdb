// mathjs takes over half a second to load, so only the fit's own worker imports this.

import { type Matrix, multiply, reviver, transpose } from "mathjs";
import { binding, type RidgeProblem } from "./ridge.ts";

/** The only quick way to a large sparse matrix. Its declared type is wrong. */
const revive = reviver as unknown as (key: string, json: object) => Matrix;

/**
 * Checks a solution with mathjs's sparse matrices: the largest slope of the objective along any free
 * term. At the minimum it is 0.
 */
export function largestSlope(
  { observations, prior, freedom, penalty }: RidgeProblem,
  terms: number[],
): number {
  const rows = binding(observations, terms);
  const index = rows.flatMap((row) => row.terms);
  const ptr = [0];
  for (const row of rows) ptr.push(ptr.at(-1)! + row.terms.length);
  // Stored by column, so this is the design matrix transposed.
  const transposed = revive("", {
    mathjs: "SparseMatrix",
    values: index.map(() => 1),
    index,
    ptr,
    size: [terms.length, rows.length],
  });
  const product = (matrix: Matrix, vector: number[]) =>
    (multiply(matrix, vector).valueOf() as number[][]).flat();
  const weighted = product(transpose(transposed), terms)
    .map((predicted, i) => rows[i].weight * (predicted - rows[i].value));
  const slopes = product(transposed, weighted)
    .map((slope, i) =>
      freedom[i] > 0 ? slope + penalty * (terms[i] - prior[i]) / freedom[i] ** 2 : 0
    );
  return slopes.reduce((most, slope) => Math.max(most, Math.abs(slope)), 0);
}
