// The real time at the page since the last game ended, for a pay rule. All of a device's windows wind
// one clock, so two of them earn no more time than one.

import { quietly } from "./settings.ts";

/** A longer wait for a decision is a break, not play. */
export const MOST_THINKING_SECONDS = 60;

export const CLOCK_KEY = "audamir-clock";

const THIS_WINDOW = Math.random();

/** `by` is the window that last wound it. This copy serves where storage is full or blocked. */
let clock = { seconds: 0, by: THIS_WINDOW }, isStored = true;

/** When this window last wound it, or came into view. The device's date, which anyone can set, has no part. */
let since = performance.now();

function set(seconds: number): void {
  clock = { seconds, by: THIS_WINDOW };
  since = performance.now();
  isStored = quietly(() => (localStorage.setItem(CLOCK_KEY, JSON.stringify(clock)), true)) ?? false;
}

/** Adds the time since anything last happened, and returns the seconds so far. */
export function windClock(wasInView = !document.hidden): number {
  if (isStored) clock = quietly(() => JSON.parse(localStorage[CLOCK_KEY])) ?? clock;
  // If another window has wound it since, the person was there, and that window counts the time.
  const passed = clock.by === THIS_WINDOW ? (performance.now() - since) / 1000 : 0;
  if (wasInView) set(clock.seconds + Math.min(passed, MOST_THINKING_SECONDS));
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
    if (!document.hidden) since = performance.now();
    windClock(true);
  });
  windClock();
}
