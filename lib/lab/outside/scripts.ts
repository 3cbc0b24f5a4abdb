// A game's scripts on their page, with the end of their console added to any fault.

import type { HandedText } from "../../game/trial.ts";
import { LOADING_SEED, seedRandom } from "../pool/chance.ts";
import { describeThrown } from "../pool/faults.ts";
import { Page } from "./page.ts";

const MOST_LINES = 10, LONGEST_LINE = 200;

/** Keeps the last lines of a console. */
export class ConsoleTail {
  lines: string[] = [];
  readonly add = (text: string) => {
    this.lines = [...this.lines, ...text.split("\n")].slice(-MOST_LINES);
  };

  addTo(thrown: unknown): unknown {
    if (this.lines.length === 0) return thrown;
    const shown = this.lines.map((line) => `\n    ${line.slice(0, LONGEST_LINE)}`).join("");
    const error = new Error(
      `${describeThrown(thrown)}\n  after these lines of its console:${shown}`,
    );
    return Object.assign(error, { stack: Object(thrown).stack ?? "" });
  }
}

/** On the error stream, so that `--json` stays whole. */
export const printLine = (line: string) => console.error("%s", line);

export function loadScripts(scripts: HandedText[], onLine?: Page["onLine"]): Page {
  seedRandom(LOADING_SEED);
  return new Page(scripts, onLine);
}
