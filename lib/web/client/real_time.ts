// The real time at the page since the last game ended, for a pay rule. All of a device's windows
// share one clock, so two of them earn no more time than one.

import { attempt } from "./attempt.ts";

/** A longer wait for a decision is a break, not play. */
export const MOST_THINKING_SECONDS = 60;

export const CLOCK_KEY = "audamir-clock";

const THIS_WINDOW = Math.random();

/** This window's copy of the clock, for when storage is full or blocked. `by` last updated it. */
let clock = { seconds: 0, by: THIS_WINDOW }, isStored = true;

/**
 * When this window last updated the clock or came into view. It is not a date, since anyone can set
 * the device's date.
 */
let since = performance.now();

function set(seconds: number): void {
  clock = { seconds, by: THIS_WINDOW };
  since = performance.now();
  isStored = attempt(() => (localStorage.setItem(CLOCK_KEY, JSON.stringify(clock)), true)) ?? false;
}

/** Adds the time since anything last happened, and returns the seconds so far. */
export function updateClock(wasInView = !document.hidden): number {
  if (isStored) clock = attempt(() => JSON.parse(localStorage[CLOCK_KEY])) ?? clock;
  // If another window has updated it since, the person was there, and that window counts the time.
  const passed = clock.by === THIS_WINDOW ? (performance.now() - since) / 1000 : 0;
  if (wasInView) set(clock.seconds + Math.min(passed, MOST_THINKING_SECONDS));
  return clock.seconds;
}

/** Returns the seconds for a game that has just ended, and sets the clock back to zero. */
export function takeSeconds(): number {
  const seconds = updateClock();
  set(0);
  return Math.round(seconds);
}

export function startClock(): void {
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => updateClock());
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) since = performance.now();
    updateClock(true);
  });
  updateClock();
}
