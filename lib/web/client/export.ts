import { FORMAT } from "../../game/record.ts";
import { PROGRESS_FORMAT } from "../../tools/people/progress.ts";
import { attempt } from "./attempt.ts";
import { deviceGames } from "./device_games.ts";

/** Has the browser download some content as a file. */
export function saveFile(name: string, type: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A saved text that is no JSON object would spoil the whole list, so it is wrapped in one. */
function asListItem(text: string): string {
  const isObject = attempt(() => JSON.parse(text)) && text.startsWith("{");
  return isObject ? text : JSON.stringify({ format: FORMAT, damagedText: text });
}

/**
 * Downloads a JSON list of every game, whether or not it can be read. The list's last item is the
 * progress, and all else that `../progress/restore.ts` needs to fill an empty device again.
 */
export function exportAll(): void {
  const games = deviceGames.list();
  const progress = JSON.stringify({
    format: PROGRESS_FORMAT,
    version: 1,
    gameKeys: games.map(({ key }) => key),
    stored: deviceGames.progress(),
  });
  const items = [...games.map(({ text }) => asListItem(text)), progress];
  saveFile("audamir-games.json", "application/json", `[\n${items.join(",\n")}\n]`);
  deviceGames.markExported(games.map(({ key }) => key));
}
