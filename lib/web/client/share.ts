// One game as a link or a file. Links need a compression library, so this is not in the first load.

import type { GameRecord } from "../../game/record.ts";
import { makeLink, makeRecord } from "../../game/record_text.ts";
import { deviceGames } from "./device_games.ts";
import { saveFile } from "./export.ts";
import { isSameGame } from "./storage.ts";

export function linkTo(record: GameRecord): string {
  return makeLink(record, location.origin + location.pathname);
}

export function exportGame(record: GameRecord): void {
  const text = makeRecord(record);
  saveFile("game.dwr.json", "application/json", text);
  const copies = deviceGames.list().filter((game) => isSameGame(game.text, text));
  deviceGames.markExported(copies.map(({ key }) => key));
}
