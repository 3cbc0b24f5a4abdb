// One game as a link or a file. Links need a compressor, which the first load does without.

import type { GameRecord } from "../../game/record.ts";
import { makeLink, makeRecord } from "../../game/record_text.ts";
import { deviceGames, download } from "./device_games.ts";
import { isSameGame } from "./storage.ts";

export function linkTo(record: GameRecord): string {
  return makeLink(record, location.origin + location.pathname);
}

export function exportGame(record: GameRecord): void {
  const text = makeRecord(record);
  download([text]);
  deviceGames.markExported(deviceGames.list().filter((game) => isSameGame(game.text, text)));
}
