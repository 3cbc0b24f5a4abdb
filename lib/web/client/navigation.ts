// Which screen is shown. Each has an entry in the browser's history, from which it can be made again.

import { signal } from "@preact/signals";
import type { GameRecord } from "../../game/record.ts";
import { loadOnce, pageAt } from "../games/mod.ts";
import type { PageGame, Tables } from "../games/page_game.ts";
import { valueIn } from "./address.ts";
import { chosenOpponents } from "./own_bots.ts";
import type { Session } from "./session.ts";
import { notice, question, quietly, tell } from "./settings.ts";

/** A file of games that the person has opened, with the text of each. */
export interface GamesFile {
  name: string;
  texts: string[];
}

/** What an entry in the history holds beyond its address. */
export interface Entry {
  /** The id of the device's game that is played there. */
  game?: string;
  file?: GamesFile;
}

/** The address says which game a screen is of. `leave` stands in for the usual way out. */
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

export interface Visit {
  screen: Screen;
  game: PageGame;
  /** Only for a game that is played or replayed. */
  tables?: Tables;
  /** Each visit has a new one, and starts afresh. */
  number: number;
}

/** The screen that is shown. */
export const visit = signal<Visit | undefined>(undefined);

let lastNumber = 0;

/** If the screen cannot be had, the page says why and stays where it is. */
async function show(findScreen: FindScreen, enter?: (screen: Screen) => void): Promise<void> {
  const number = ++lastNumber;
  notice.value = "";
  question.value = undefined;
  try {
    const screen = await findScreen(), game = await pageAt(screen.address);
    const isAtTable = screen.kind === "play" || screen.kind === "replay";
    const tables = isAtTable ? await loadOnce(game.loadTables) : undefined;
    if (number !== lastNumber) return;
    enter?.(screen);
    chosenOpponents.value = valueIn(screen.address, "bot")?.toLowerCase() ?? "";
    visit.value = { screen, game, tables, number };
  } catch (error) {
    tell(error);
  }
}

/** Shows the screen that the history has come to. */
export const follow = (findScreen: FindScreen) => show(findScreen);

/** Shows another screen, from which Back returns to this one. */
export function go(findScreen: FindScreen): Promise<void> {
  return show(findScreen, (screen) => {
    const url = screen.kind === "replay" ? screen.link : screen.address;
    const isRedrawn = screen.kind === visit.value?.screen.kind && screen.kind !== "play" &&
      url === location.search;
    // A browser refuses an entry that is too large, or too many in a few seconds.
    quietly(() => history[isRedrawn ? "replaceState" : "pushState"](screen.entry ?? {}, "", url));
    scrollTo({ top: 0 });
  });
}
