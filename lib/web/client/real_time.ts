// The real time at the page since the last game ended, for a pay rule. All of a device's windows wind
// one clock, so two of them earn no more time than one.

import { quietly } from "./settings.ts";

/** A longer wait for a decision is a break, not play. */
export const MOST_THINKING_SECONDS = 60;

export const CLOCK_KEY = "audamir-clock";

/** `at` is when it was last wound. This copy serves where storage is full or blocked. */
let clock = { seconds: 0, at: 0 };

/** When this window last wound it, or came into view. */
let since = Date.now();

function set(seconds: number): void {
  clock = { seconds, at: since = Date.now() };
  quietly(() => localStorage.setItem(CLOCK_KEY, JSON.stringify(clock)));
}

/** Adds the time since anything last happened, and returns the seconds so far. */
export function windClock(wasInView = !document.hidden): number {
  const stored: typeof clock | undefined = quietly(() => JSON.parse(localStorage[CLOCK_KEY]));
  if (stored && stored.at >= clock.at) clock = stored;
  const passed = wasInView ? (Date.now() - Math.max(since, clock.at)) / 1000 : 0;
  if (passed > 0) set(clock.seconds + Math.min(passed, MOST_THINKING_SECONDS));
  return clock.seconds;
}

/** For a game that has just ended. The next one's time starts from nothing. */
export function takeSeconds(): number {
  const seconds = windClock();
  set(0);
  return Math.round(seconds);
}

export function startClock(): void {
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => windClock());
  document.addEventListener("visibilitychange", () => {
    windClock(document.hidden);
    since = Date.now();
  });
}
