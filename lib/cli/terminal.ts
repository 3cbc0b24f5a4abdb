import process from "node:process";
import type { Progress } from "../lab/pool/jobs.ts";
import { formatNumber } from "../report/format.ts";

/** Text from a file must not be able to steer the terminal. */
export function plainLine(text: string): string {
  return text.replace(/\p{Cc}/gu, " ");
}

/** The same for a message that may have several lines. */
export function plainLines(message: string): string {
  return message.split("\n").map(plainLine).join("\n");
}

/** One line on standard error. */
export function printProblem(message: string): void {
  console.error(plainLine(message));
}

const TASK = "deno task lab";

/** What the user typed to start the lab. The installed command says so itself. */
export const TYPED_COMMAND = Deno.env.get("AUDAMIR_LAB_COMMAND") ||
  (Deno.env.get("npm_command") === "exec" ? `npx -y deno@${Deno.version.deno} task lab` : TASK);

/** The library words its errors with `deno task lab`. They are shown with the user's own command. */
export function asTyped(text: string): string {
  return text.replaceAll(TASK, () => TYPED_COMMAND);
}

/** For work that takes a moment and never yields: Ctrl-C and its like then wait until it is whole. */
export function holdSignals(): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    Deno.addSignalListener(signal, () => {});
  }
}

const BAR_LENGTH = 30;
const REDRAW_MS = { terminal: 100, log: 10_000 };

/** The lines of the bars that are under way. They lie below all else that is printed. */
const board = new Map<ProgressBar, string>();
let linesDrawn = 0, drawnAt = performance.now();

/** Prints these lines for good, and in a terminal draws the board anew below them. */
export function printAboveBoard(...lines: string[]): void {
  if (!Deno.stderr.isTerminal()) return lines.forEach(printProblem);
  // A line that wrapped would not be cleared.
  const width = (process.stderr.columns || 80) - 1;
  const bars = [...board.values()].map((line) => line.slice(0, width));
  const clearing = linesDrawn > 0 ? `\x1b[${linesDrawn}F\x1b[J` : "";
  process.stderr.write(
    clearing + [...lines, ...bars].map((line) => `${plainLine(line)}\n`).join(""),
  );
  linesDrawn = bars.length;
}

/** A bar with the time left, on standard error. In a log it prints a line now and then. */
export class ProgressBar implements Disposable {
  readonly #label: string;
  /** Why it runs. That is said once: above the bar, or else in the summary. */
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
    if (notice) return printAboveBoard(asTyped(notice));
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
    board.set(this, `${bar} ${percent}% ${this.#label}${batch}, ${seconds} s left`);

    const isTerminal = Deno.stderr.isTerminal();
    if (now - drawnAt < REDRAW_MS[isTerminal ? "terminal" : "log"]) return;
    drawnAt = now;
    const notes = [...board.keys()].filter((bar) => bar.#note).map((bar) => bar.#label + bar.#note);
    for (const bar of board.keys()) bar.#note = "";
    printAboveBoard(...notes, ...isTerminal ? [] : board.values());
  }

  /** Leaves a line in the bar's place, which says what was done and how long it took. */
  finish(): void {
    const [played, cached] = [this.#played, this.#cached].map((count) => formatNumber(count));
    const seconds = formatNumber((performance.now() - this.#startedAt) / 1000, 1);
    board.delete(this);
    printAboveBoard(
      `${this.#label}: ${played} trials played, ${cached} from the cache, ${seconds} s${this.#note}`,
    );
  }

  [Symbol.dispose](): void {
    if (board.delete(this)) printAboveBoard();
  }
}
