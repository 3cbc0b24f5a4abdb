import type { Keeper } from "./session.ts";
import { messages, notice } from "./settings.ts";
import { saveGame } from "./storage.ts";

/** This tab's game, so that a reload resumes it. */
export const CURRENT_GAME = "audamir-current";

/** Keeps a game among the device's games. If that fails it says so once, and the game goes on. */
export function deviceKeeper(key?: string): Keeper {
  let hasWarned = false;
  return (record) => {
    try {
      key = saveGame(localStorage, record, key);
      sessionStorage.setItem(CURRENT_GAME, key);
    } catch {
      if (!hasWarned) notice.value = messages.value.notSaved;
      hasWarned = true;
    }
    return true;
  };
}
