// Something that is wrong with the game, as a notebook reports it and the front page lists it.

import type { Estimate } from "../stats/estimate.ts";
import { formatNumber } from "./format.ts";

export interface Suspicion {
  /** One sentence of Markdown, with its figure. */
  title: string;
  /** The game that it is about, in a notebook that measures others beside the subject. */
  game?: string;
  /** How many times more, or less, something is than it should be. Findings are ranked by it. */
  factor: Estimate | number | undefined;
  /** The name of one of the notebook's charts. */
  chart: string;
  /** The dotted name of a decision, or the path of a file in the lab. */
  edit: string;
  /** What to change there, in Markdown. */
  remedy: string;
  /** The words after `lab` that try it. */
  command: string;
}

/** Its factor is over 1. */
export type Finding = Suspicion & { factor: number };

/** A ratio of 0 or infinity is ranked as this. */
const MOST_FACTOR = 1000;

/** There is a finding only if the factor is surely further from 1 than the tolerance. */
export function confirm(suspicion: Suspicion, tolerance: number): Finding | undefined {
  const { factor } = suspicion;
  if (factor === undefined) return undefined;
  const { value, interval: [low, high] } = typeof factor === "number"
    ? { value: factor, interval: [factor, factor] }
    : factor;
  if (!(value >= 0)) throw new RangeError(`A finding's factor must be a ratio, not ${value}.`);
  if (low <= tolerance && high >= 1 / tolerance) return undefined;
  const size = Math.min(Math.max(value, 1 / value), MOST_FACTOR);
  return { ...suspicion, title: oneLine(suspicion.title), factor: size };
}

export const oneLine = (markdown: string) => markdown.replace(/\s+/g, " ");

export const describeFactor = ({ factor }: Finding) =>
  `${formatNumber(factor, factor < 10 ? 1 : 0)}×${factor < MOST_FACTOR ? "" : " or more"}`;

export function describeRemedy({ edit, remedy, command }: Finding): string {
  return `Edit \`${edit}\`: ${oneLine(remedy)} To try it:\n\n` +
    `\`\`\`sh\ndeno task lab ${command}\n\`\`\``;
}
