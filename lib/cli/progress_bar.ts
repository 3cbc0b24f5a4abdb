import process from "node:process";
import type { Progress } from "../lab/pool/jobs.ts";
import { formatNumber } from "../report/format.ts";
import { asTyped, plainLine, printProblem } from "./terminal.ts";

const BAR_LENGTH = 30;
const REDRAW_MS = { terminal: 100, log: 10_000 };

/** The lines of the bars that are under way. They lie below all else that is printed. */
const activeBars = new Map<ProgressBar, string>();
let linesDrawn = 0, drawnAt = performance.now();

/** Prints these lines for good, and in a terminal draws the active bars anew below them. */
export function printAboveBars(...lines: string[]): void {
  if (!Deno.stderr.isTerminal()) return lines.forEach(printProblem);
  // A line that wrapped would not be cleared.
  const width = (process.stderr.columns || 80) - 1;
  const bars = [...activeBars.values()].map((line) => line.slice(0, width));
  const clearing = linesDrawn > 0 ? `\x1b[${linesDrawn}F\x1b[J` : "";
  process.stderr.write(
    clearing + [...lines, ...bars].map((line) => `${plainLine(line)}\n`).join(""),
  );
  linesDrawn = bars.length;
}

/** A bar with the time left, on standard error. In a log it prints a line now and then. */
export class ProgressBar implements Disposable {
  readonly #label: string;
  /** Why this work is being done. It is printed once: above the bar, or else in the closing line. */
  #note: string;
  readonly #startedAt = performance.now();
  #jobsStartedAt = this.#startedAt;
  #played = 0;
  #cached = 0;
  #batch = 1;

  constructor(label: string, note?: string) {
    this.#label = label;
    this.#note = note ? ` (${note})` : "";
  }

  update({ done, cached, total, notice }: Progress): void {
    if (notice) return printAboveBars(asTyped(notice));
    // Cached trials cost no time, so they stay out of the bar and its estimate.
    const [played, toPlay] = [done - cached, total - cached], now = performance.now();
    if (done === total) {
      this.#played += played;
      this.#cached += cached;
      this.#batch++;
      this.#jobsStartedAt = now;
      return this[Symbol.dispose]();
    }
    if (played === 0) return;
    const seconds = Math.ceil((now - this.#jobsStartedAt) / 1000 * (toPlay - played) / played);
    const bar = "█".repeat(BAR_LENGTH * played / toPlay).padEnd(BAR_LENGTH, "░");
    const percent = `${Math.floor(100 * played / toPlay)}`.padStart(2);
    // A notebook asks for its games in batches, so the bar starts again with each.
    const batch = this.#batch > 1 ? `, batch ${this.#batch}` : "";
    activeBars.set(this, `${bar} ${percent}% ${this.#label}${batch}, ${seconds} s left`);

    const isTerminal = Deno.stderr.isTerminal();
    if (now - drawnAt < REDRAW_MS[isTerminal ? "terminal" : "log"]) return;
    drawnAt = now;
    const notes = [...activeBars.keys()].filter((bar) => bar.#note).map((bar) =>
      bar.#label + bar.#note
    );
    for (const bar of activeBars.keys()) bar.#note = "";
    printAboveBars(...notes, ...isTerminal ? [] : activeBars.values());
  }

  /** Leaves a line in the bar's place, which says what was done and how long it took. */
  finish(): void {
    const [played, cached] = [this.#played, this.#cached].map((count) => formatNumber(count));
    const seconds = formatNumber((performance.now() - this.#startedAt) / 1000, 1);
    activeBars.delete(this);
    printAboveBars(
      `${this.#label}: ${played} trials played, ${cached} from the cache, ${seconds} s${this.#note}`,
    );
  }

  [Symbol.dispose](): void {
    if (activeBars.delete(this)) printAboveBars();
  }
}
