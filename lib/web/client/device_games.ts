import { attempt } from "./attempt.ts";
import type { Entry } from "./navigation.ts";
import { CLOCK_KEY } from "./real_time.ts";
import { GameStore, idOf } from "./storage.ts";

export const deviceGames = new GameStore(() => localStorage);

let hasAsked = false;

/**
 * Asks the browser not to clear this site. Some browsers ask the person in turn, so it is called
 * only once there is something to keep.
 */
export function askForPersistentStorage(): void {
  // A page on a local network has no `navigator.storage`.
  if (!hasAsked) navigator.storage?.persist().catch(() => {});
  hasAsked = true;
}

/**
 * Notes a game in the present entry of the browser's history, so that a reload or Back finds it.
 */
export function rememberInHistory(key: string): void {
  const entry: Entry = { game: idOf(key) };
  attempt(() => history.replaceState(entry, ""));
}

/**
 * Follows other tabs, and has the browser ask before this one closes on the only copy of a game.
 */
export function watchGames(): void {
  addEventListener("pageshow", () => deviceGames.refresh());
  addEventListener("storage", ({ key }) => key !== CLOCK_KEY && deviceGames.refresh());
  addEventListener("beforeunload", (event) => {
    if (deviceGames.unsaved().some(({ isExported }) => !isExported)) event.preventDefault();
  });
}
