// @ts-types="@types/cli-progress"
import { Presets, SingleBar } from "cli-progress";
import type { Progress } from "../lab/pool/jobs.ts";
import { formatNumber } from "../text/format.ts";

/** A bar with the time left, on standard error. In a log it prints a line now and then. */
export class ProgressBar implements Disposable {
  readonly #label: string;
  readonly #bar = new SingleBar({
    format: "{label} {bar} {percentage}%, {left} left",
    barsize: 30,
    clearOnComplete: true,
    noTTYOutput: true,
    notTTYSchedule: 10_000,
    // Otherwise Ctrl-C would leave the terminal without line wrapping.
    linewrap: true,
  }, Presets.shades_classic);
  readonly #startedAt = performance.now();
  #jobsStartedAt = this.#startedAt;
  #played = 0;
  #cached = 0;

  constructor(label: string) {
    this.#label = label;
  }

  update({ done, cached, total }: Progress): void {
    if (done === total) {
      this.#played += done - cached;
      this.#cached += cached;
      this.#jobsStartedAt = performance.now();
      return this.#bar.stop();
    }
    const isWorthShowing = Deno.stderr.isTerminal() || performance.now() - this.#startedAt > 10_000;
    // Cached trials cost no time, so they stay out of the bar and its estimate.
    const [played, toPlay] = [done - cached, total - cached];
    if (played === 0) return;
    const seconds = (performance.now() - this.#jobsStartedAt) / 1000 * (toPlay - played) / played;
    const payload = { label: this.#label, left: `${Math.ceil(seconds)} s` };
    if (this.#bar.isActive) {
      this.#bar.setTotal(toPlay);
      this.#bar.update(played, payload);
    } else if (isWorthShowing) this.#bar.start(toPlay, played, payload);
  }

  /** What was done, and how long it took. */
  summary(): string {
    const [played, cached] = [this.#played, this.#cached].map((count) => formatNumber(count));
    const seconds = formatNumber((performance.now() - this.#startedAt) / 1000, 1);
    return `${this.#label}: ${played} trials played, ${cached} from the cache, ${seconds} s`;
  }

  [Symbol.dispose](): void {
    this.#bar.stop();
  }
}
