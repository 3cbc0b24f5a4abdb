// Which screen is shown. Each has an entry in the browser's history, from which it can be rebuilt.

import { signal } from "@preact/signals";
import type { GameRecord } from "../../game/record.ts";
import { loadOnce, pageAt } from "../games/mod.ts";
import type { GameScreens, PageGame } from "../games/page_game.ts";
import { chosenOpponents, valueIn } from "./address.ts";
import { attempt } from "./attempt.ts";
import { notice, question, showError } from "./notices.ts";
import type { Session } from "./session.ts";

/** A file of games that the person has opened, with the text of each. */
export interface GamesFile {
  name: string;
  texts: string[];
  /** The last item of a file from Export all. `../progress/restore.ts` checks it. */
  progress?: { gameKeys?: unknown[] };
}

/** What an entry in the history holds beyond its address. */
export interface Entry {
  /** The id of the device's game that is played there. */
  game?: string;
  file?: GamesFile;
}

/**
 * A screen's address names its game. If it has `leave`, the header offers that in place of New
 * game.
 */
export type Screen =
  & { address: string; entry?: Entry }
  & (
    | { kind: "setup" }
    | { kind: "play"; session: Session; leave?(): void }
    | { kind: "replay"; link: string; recording: Session["recording"]; record: GameRecord }
    | { kind: "list" }
  );

type FindScreen = () => Screen | Promise<Screen>;

export const setupAt = (address: string): Screen => ({ kind: "setup", address });

export const listOf = (file?: GamesFile): Screen => ({
  kind: "list",
  address: file ? "?list=file" : "?list=games",
  entry: { file },
});

export const PROGRESS: Screen = { kind: "list", address: "?list=progress" };

export interface ShownScreen {
  screen: Screen;
  game: PageGame;
  /** Only for a game that is played or replayed. */
  screens?: GameScreens;
  /**
   * Rises whenever a screen is shown. It is the screen's key, so that its components start afresh.
   */
  number: number;
}

/** The screen that is shown. */
export const shownScreen = signal<ShownScreen | undefined>(undefined);

let lastNumber = 0;

/**
 * Shows a screen without adding to the history. If it cannot be opened, the page says why and stays
 * where it is.
 */
export async function showScreen(
  findScreen: FindScreen,
  enter?: (screen: Screen) => void,
): Promise<void> {
  const number = ++lastNumber;
  notice.value = "";
  question.value = undefined;
  try {
    const screen = await findScreen(), game = await pageAt(screen.address);
    const isAtTable = screen.kind === "play" || screen.kind === "replay";
    const screens = isAtTable ? await loadOnce(game.loadScreens) : undefined;
    if (number !== lastNumber) return;
    enter?.(screen);
    chosenOpponents.value = valueIn(screen.address, "bot")?.toLowerCase() ?? "";
    shownScreen.value = { screen, game, screens, number };
  } catch (error) {
    showError(error);
  }
}

/** Shows another screen, from which Back returns to this one. */
export function navigate(findScreen: FindScreen): Promise<void> {
  return showScreen(findScreen, (screen) => {
    const url = screen.kind === "replay" ? screen.link : screen.address;
    const isRedrawn = screen.kind === shownScreen.value?.screen.kind && screen.kind !== "play" &&
      url === location.search;
    // A browser refuses an entry that is too large, or too many in a few seconds.
    attempt(() => history[isRedrawn ? "replaceState" : "pushState"](screen.entry ?? {}, "", url));
    scrollTo({ top: 0 });
  });
}
