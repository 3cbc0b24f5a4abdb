import { FORMAT } from "../../game/record.ts";
import type { Entry } from "./navigation.ts";
import { CLOCK_KEY } from "./real_time.ts";
import { saveFile } from "./save_file.ts";
import { quietly } from "./settings.ts";
import { GameStore, idOf } from "./storage.ts";

export const deviceGames = new GameStore(() => localStorage);

let hasAsked = false;

/** Some browsers put this to the person, so it waits until there is something to keep. */
export function askForLastingStorage(): void {
  // A page on a local network has no `navigator.storage`.
  if (!hasAsked) navigator.storage?.persist().catch(() => {});
  hasAsked = true;
}

/** So that a reload or Back finds the game again. */
export function markEntry(key: string): void {
  const entry: Entry = { game: idOf(key) };
  quietly(() => history.replaceState(entry, ""));
}

/** Follows other tabs, and has the browser ask before this one closes on the only copy of a game. */
export function watchGames(): void {
  addEventListener("pageshow", () => deviceGames.refresh());
  addEventListener("storage", ({ key }) => key !== CLOCK_KEY && deviceGames.refresh());
  addEventListener("beforeunload", (event) => {
    if (deviceGames.unsaved().some(({ isExported }) => !isExported)) event.preventDefault();
  });
}

/** A text that is no JSON object would spoil the list, so it goes inside one. */
function asListItem(text: string): string {
  const isObject = quietly(() => JSON.parse(text)) && text.startsWith("{");
  return isObject ? text : JSON.stringify({ format: FORMAT, damagedText: text });
}

/** One record as it is, or several as a JSON list. `lab playtests add` reads both. */
export function download(texts: string[]): void {
  const isOne = texts.length === 1;
  const text = isOne ? texts[0] : `[\n${texts.map(asListItem).join(",\n")}\n]`;
  saveFile(isOne ? "game.dwr.json" : "audamir-games.json", "application/json", text);
}

/** Every game as it is stored at this moment, whether or not it can be read. */
export function exportAll(): void {
  const games = deviceGames.list();
  download(games.map(({ text }) => text));
  deviceGames.markExported(games);
}
