/** A number measured on a sample, with its standard error and 95% interval. */
export interface Estimate {
  value: number;
  standardError: number;
  interval: [low: number, high: number];
  /** The independent games played for it, also where only some of them, such as wins, count. */
  sampleSize: number;
}
