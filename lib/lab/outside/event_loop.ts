// A page's timers and promise jobs. They run only when asked to, in a browser's order and without the wait.

import vm from "node:vm";
import { compileIn } from "./realm.ts";

const FRAME_MS = 16;

/** A page runs its promise jobs after each script, so also after this one. */
const NOTHING = new vm.Script("");

let rejections: unknown[] | undefined;

addEventListener("unhandledrejection", (event) => {
  if (!rejections) return;
  event.preventDefault();
  rejections.push(event.reason);
});

/**
 * Deno would report a rejection after a whole chunk of games, when nobody knows its seed. Only this
 * inner function makes it report at once.
 */
const { processTicksAndRejections } = Reflect.get(Deno, Reflect.get(Deno, "internal")).core;

/**
 * V8 queues a promise's callback in the realm that made the callback, so one from the game's file would
 * only run after the game. This wraps each in a function of the page's.
 */
function keepJobsInPage(): void {
  const { then } = Promise.prototype;
  const own = (call: unknown) =>
    typeof call === "function" ? (value: unknown) => call(value) : null;
  Promise.prototype.then = function (onValue, onError) {
    return then.call(this, own(onValue), own(onError)) as Promise<never>;
  };
  globalThis.queueMicrotask = (call) => void Promise.resolve().then(() => call());
}

export class EventLoop {
  readonly #page: vm.Context;
  readonly #due = new Map<number, { at: number; every?: number; fire(): void }>();
  #now = 0;
  #lastId = 0;

  /** The page must have its own queue of jobs, from the `microtaskMode` "afterEvaluate". */
  constructor(page: vm.Context) {
    this.#page = Object.assign(page, this.#timerFunctions());
    compileIn(page, keepJobsInPage)();
  }

  #add(fire: () => void, delay: unknown, repeats = false): number {
    const wait = Math.max(Number(delay) || 0, Number(repeats));
    this.#due.set(++this.#lastId, { at: this.#now + wait, fire, ...repeats && { every: wait } });
    return this.#lastId;
  }

  #timerFunctions() {
    type Callback = (...args: unknown[]) => void;
    const setter = (repeats: boolean) => (call: Callback, delay: unknown, ...args: unknown[]) =>
      this.#add(() => call(...args), delay, repeats);
    const clear = (id: number) => void this.#due.delete(id);
    return {
      setTimeout: setter(false),
      setInterval: setter(true),
      requestAnimationFrame: (call: Callback) => this.#add(() => call(this.#now), FRAME_MS),
      clearTimeout: clear,
      clearInterval: clear,
      cancelAnimationFrame: clear,
    };
  }

  reset(): void {
    if (this.#due.size > 0) this.#due.clear();
    this.#now = 0;
  }

  /** Runs all promise jobs, and throws the reason of a rejection that nothing has caught. */
  runJobs(): void {
    NOTHING.runInContext(this.#page);
    const reasons: unknown[] = rejections = [];
    processTicksAndRejections();
    rejections = undefined;
    if (reasons.length > 0) throw reasons[0];
  }

  /** Goes on until `isDone`, or without it until no timer is left. */
  run(isDone?: () => unknown): void {
    this.runJobs();
    while (!isDone?.()) {
      if (this.#due.size === 0) {
        if (!isDone) return;
        throw new Error(
          "The timers ran out before runTimers' condition was met. The game may wait for a click, " +
            "a message or an await outside the scripts, and none of those comes.",
        );
      }
      const [id, timer] = this.#due.entries().reduce((a, b) => b[1].at < a[1].at ? b : a);
      this.#now = timer.at;
      if (timer.every) timer.at += timer.every;
      else this.#due.delete(id);
      timer.fire();
      this.runJobs();
    }
  }
}
