import { LoadError, loadOnce, pageAt } from "../games/mod.ts";
import { valueIn } from "./address.ts";
import { deviceGames } from "./device_games.ts";
import { type Entry, listOf, PROGRESS, type Screen, setupAt } from "./navigation.ts";
import { showError } from "./notices.ts";

const importGameScreens = () => import("./game_screens.ts");
export const loadGameScreens = () => loadOnce(importGameScreens);

async function findScreen(): Promise<Screen> {
  const { hash, search } = location;
  const entry: Entry = history.state ?? {};
  const linked = hash && await (await loadGameScreens()).screenOfLink(hash);
  if (linked) return linked;
  if (search === PROGRESS.address) return PROGRESS;
  if (valueIn(search, "list")) return listOf(entry.file);
  const stored = entry.game && deviceGames.find(entry.game);
  const resumed = stored ? await (await loadGameScreens()).resume(stored) : undefined;
  if (resumed?.address === search) return resumed;
  return await (await pageAt(search)).reopen?.(search, resumed) ?? setupAt(search);
}

/** The screen of the history's present entry. If it cannot be opened, a set-up is shown instead. */
export async function screenFromAddress(): Promise<Screen> {
  try {
    return await findScreen();
  } catch (error) {
    // A set-up would replace the address, which the reload needs.
    if (error instanceof LoadError) throw error;
    showError(error);
    return setupAt(location.search);
  }
}
