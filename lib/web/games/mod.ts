import type { GameRecord } from "../../game/record.ts";
import { valueIn } from "../client/address.ts";
import { TranslatedError } from "../client/notices.ts";
import { messages } from "../messages/mod.ts";
import type { PageGame } from "./page_game.ts";

/** A game's engine and screens load when they are first needed. */
const PAGES = new Map<string, () => Promise<PageGame>>([
  ["dice", async () => (await import("./dice/mod.tsx")).DICE_PAGE],
  ["campaign", async () => (await import("./campaign/mod.tsx")).CAMPAIGN_PAGE],
  ["colony", async () => (await import("./colony/mod.tsx")).COLONY_PAGE],
  ["lines", async () => (await import("./lines/mod.tsx")).LINES_PAGE],
]);

/** A part of the page did not arrive, which a reload may mend. */
export class LoadError extends TranslatedError {}

const loaded = new Map<unknown, unknown>();

/**
 * Loads a part of the page. A second `import()` would let the browser draw between a press and its
 * screen, so a loaded part comes from a cache.
 */
export async function loadOnce<Part>(load: () => Promise<Part>): Promise<Part> {
  try {
    if (!loaded.has(load)) loaded.set(load, await load());
  } catch (cause) {
    throw new LoadError(messages.notLoaded, { cause });
  }
  return loaded.get(load) as Part;
}

export function pageOf({ game: name }: Pick<GameRecord, "game">): Promise<PageGame> {
  const load = PAGES.get(name);
  if (!load) throw new TranslatedError(messages.noSuchGame(name));
  return loadOnce(load);
}

/** The game that an address names, or else the dice game. */
export function pageAt(address: string): Promise<PageGame> {
  const name = valueIn(address, "game")?.toLowerCase() ?? "";
  return pageOf({ game: PAGES.has(name) ? name : "dice" });
}
