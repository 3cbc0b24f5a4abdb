import { InputError } from "../input_error.ts";

/** Everything that tells one game of Lines from another. */
export interface LinesRules {
  width: number;
  height: number;
  /** How many pieces in a row win. More win too. */
  line: number;
  /** Whether a piece falls to the lowest empty cell of its column. */
  gravity: boolean;
  players: number;
}

export const LINES_LIMITS = {
  width: { least: 3, most: 19 },
  height: { least: 3, most: 19 },
  line: { least: 3, most: 6 },
  players: { least: 2, most: 5 },
} as const;

/** The rules of the named variants: `three`, `four` and `five` in a row. */
export const LINES_VARIANTS = {
  three: { width: 3, height: 3, line: 3, gravity: false, players: 2 },
  four: { width: 7, height: 6, line: 4, gravity: true, players: 2 },
  five: { width: 15, height: 15, line: 5, gravity: false, players: 2 },
} as const satisfies Record<string, LinesRules>;

/** A sentence on why Lines cannot be played by these rules, or `undefined` if it can. */
export function problemWithLines(rules: LinesRules): string | undefined {
  for (const [name, { least, most }] of Object.entries(LINES_LIMITS)) {
    const value = rules[name as keyof typeof LINES_LIMITS];
    if (Number.isInteger(value) && value >= least && value <= most) continue;
    return `The ${
      name === "players" ? "number of players" : name
    } must be a whole number from ${least} to ${most}.`;
  }
  const { width, height, line, gravity, players } = rules;
  if (typeof gravity !== "boolean") return "Gravity must be true or false.";
  if (line > Math.max(width, height)) {
    return `A line of ${line} does not fit a board of ${width} × ${height}.`;
  }
  if (width * height < players * line) {
    return `A board of ${width} × ${height} is too small to give ${players} players ${line} pieces each.`;
  }
}

/** The rules and nothing else, in their usual order. Throws `InputError` outside the limits. */
export function checkedLinesRules(rules: LinesRules): LinesRules {
  const problem = problemWithLines(rules);
  if (problem) throw new InputError(problem);
  const { width, height, line, gravity, players } = rules;
  return { width, height, line, gravity, players };
}

/** The rules of a game of Lines in words, such as `4 in a row on 7 × 6 with gravity`. */
export function describeLines({ width, height, line, gravity, players }: LinesRules): string {
  return `${line} in a row on ${width} × ${height}${gravity ? " with gravity" : ""}${
    players > 2 ? `, ${players} players` : ""
  }`;
}
