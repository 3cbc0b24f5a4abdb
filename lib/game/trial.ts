type Player<Facts> = (seed: number) => Facts;

/**
 * The unit of work and of caching: a pure function from parameters and a seed to raw facts. A trial
 * is the default export of its own module, which is all that a worker imports. Parameters and facts
 * are plain JSON.
 */
export interface Trial<Params, Facts> {
  /** The module's `import.meta.url`. */
  url: string;
  /** Seeds in one piece of work and one cache entry. */
  chunkSize: number;
  /**
   * Does once what all seeds share, and returns the function that plays one of them. `modules` has
   * the default export of each of the job's modules.
   */
  prepare(
    params: Params,
    modules?: Record<string, unknown>,
  ): Player<Facts> | Promise<Player<Facts>>;
}

/** A trial played on the first `count` seeds of a named set. Compared variants share a set. */
export interface Job<Params, Facts> {
  trial: Trial<Params, Facts>;
  params: Params;
  /** Code that the trial is handed, such as a game's engine: URLs by name. It counts as the trial's own. */
  modules?: Record<string, string>;
  /** The seconds of work after which one seed counts as stuck. Without it, a seed may take any time. */
  patience?: number;
  /** The set's name, or else the very seeds. */
  seeds: string | number[];
  count: number;
}

/** For one game by code that the designer wrote. It is thousands of times what most take. */
export const USUAL_PATIENCE = 20;

/** A job's module with such a URL is not imported, but handed over as a `HandedText`. */
export const asText = (url: string) => `${url}#text`;
export const isText = (url: string) => url.endsWith("#text");

export interface HandedText {
  url: string;
  text: string;
}

/** Whatever plays jobs: a notebook's lab, or a command's pool. */
export interface JobPlayer {
  /** The facts of each job, in the order of its seeds. */
  play<Params, Facts>(jobs: Job<Params, Facts>[]): Promise<Facts[][]>;
}
