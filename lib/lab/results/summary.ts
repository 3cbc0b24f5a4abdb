import { existsSync } from "node:fs";
import type { Figure } from "../../figures/figure.ts";
import type { Reason } from "../../figures/reasons.ts";
import { InputError } from "../../input_error.ts";
import { inLab, readInput } from "../project.ts";
import type { Files } from "./store.ts";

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
  reasons?: Reason[];
}

/** A whole result has this field. */
export function parseResult<Value>(
  text: string,
  experiment: string,
  file: string,
  field: keyof Value,
): Value {
  try {
    const value: Value = JSON.parse(text);
    if (value[field] !== undefined) return value;
  } catch {
    // Usually the marks of a merge conflict.
  }
  throw new InputError(
    `${
      resultPath(experiment, file)
    } is damaged. Make it anew with: deno task lab run ${experiment}`,
  );
}

/** A JSON result from the files just made, or else from `results/`. */
export function readResult<Value>(
  experiment: string,
  file: string,
  field: keyof Value,
  made?: Files,
): Value | undefined {
  const path = resultPath(experiment, file);
  if (!made?.has(path) && !existsSync(inLab(path))) return undefined;
  const text = made?.has(path) ? new TextDecoder().decode(made.get(path)) : readInput(path);
  return parseResult(text, experiment, file, field);
}

export function readSummary(experiment: string, made?: Files): Summary | undefined {
  return readResult<Summary>(experiment, SUMMARY_FILE, "figures", made);
}
