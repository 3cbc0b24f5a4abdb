/**
 * The mean of something over rows, in which a truth counts as 1 or 0. Unlike d3's, it skips no row and
 * is NaN for none, so that `bootstrap` gives no estimate where a part of it is missing.
 */
export function meanOf<Row>(rows: readonly Row[], of: (row: Row) => number | boolean): number {
  let sum = 0;
  for (const row of rows) sum += Number(of(row));
  return sum / rows.length;
}
