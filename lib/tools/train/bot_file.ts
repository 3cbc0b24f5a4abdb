// The text of a learned player's file in `experiments/bots/`.

import type { Learnable } from "../../game/learning.ts";
import { storedNumber } from "../../report/serialise.ts";
import type { Aim, Training } from "./train.ts";

/** What such a file exports as `learned`, so that it can be verified and made again. */
export interface Learned {
  game: string;
  /** As words, where they differ from the defaults. */
  settings: string;
  opponents?: string;
  measure: Aim;
  /** The pay rule, if it played for XP. */
  rule?: string;
  /** The learned player that it went on from. */
  from?: string;
  games: number;
  seed: number;
  /** On new seeds. */
  confirmed?: { value: number; standardError: number };
}

/** `summary` is the lines of its first comment. */
export function formatBotFile(
  summary: string[],
  origin: Omit<Learned, "confirmed">,
  { weights, learned: { estimate } }: Training,
  learnable: Record<string, Learnable>,
): string {
  const facts = Object.entries(origin).filter(([, value]) => value !== undefined)
    .map(([name, value]) => `  ${name}: ${JSON.stringify(value)},`);
  if (estimate) {
    const [value, error] = [estimate.value, estimate.standardError].map(storedNumber);
    facts.push(`  confirmed: { value: ${value}, standardError: ${error} },`);
  }
  return [
    ...summary.map((line) => `// ${line}`.trimEnd()),
    "",
    "export const learned = {",
    ...facts,
    "};",
    "",
    "export default {",
    ...Object.entries(weights).map(([name, value]) =>
      `  ${name}: ${value}, // ${learnable[name].meaning}`
    ),
    "};",
    "",
  ].join("\n");
}
