import { existsSync } from "node:fs";
import type { Figure } from "../../figures/figure.ts";
import { InputError } from "../../input_error.ts";
import { resultJson } from "../../text/serialise.ts";
import { inLab, readInput } from "../project.ts";

export const SUMMARY_FILE = "figures.json";

export const resultPath = (experiment: string, file: string) => `results/${experiment}/${file}`;

/** An experiment's `figures.json`. */
export interface Summary {
  /** The notebook's short answer, in Markdown. */
  answer?: string;
  headline?: { file: string; title: string };
  /** Games, or other trials, that the notebook played. */
  trials: number;
  figures: Figure[];
}

/** One figure a line, so that a diff shows which ones moved. */
export function makeSummary({ figures, ...rest }: Summary): string {
  const lines = figures.map((figure) => `    ${resultJson(figure)}`).join(",\n");
  return resultJson({ ...rest, figures: [] }, 2).replace(
    /\[\]\n\}$/,
    () => `[\n${lines}\n  ]\n}\n`,
  );
}

/** An experiment's summary from the files just made, or else from those in `results/`. */
export function readSummary(name: string, made?: Map<string, string>): Summary | undefined {
  const path = resultPath(name, SUMMARY_FILE);
  const text = made?.get(path) ?? (existsSync(inLab(path)) ? readInput(path) : undefined);
  if (text === undefined) return undefined;
  try {
    const summary: Summary = JSON.parse(text);
    if (Array.isArray(summary.figures)) return summary;
  } catch {
    // Usually the marks of a merge conflict.
  }
  throw new InputError(`${path} is damaged. Make it anew with: deno task lab run ${name}`);
}
