// Brings the games and the progress in a file from Export all back to a device.

import * as z from "zod/mini";
import { PROGRESS_FORMAT } from "../../tools/people/progress.ts";
import { attempt } from "../client/attempt.ts";
import { askForPersistentStorage, deviceGames } from "../client/device_games.ts";
import type { GamesFile } from "../client/navigation.ts";
import { TranslatedError } from "../client/notices.ts";
import { GAME_PREFIX, PROGRESS_KEY, RUN_KEY } from "../client/storage.ts";
import { playWords } from "../messages/play.ts";

const schema = z.object({
  version: z.literal(1),
  /** The key under which each of the file's games was stored. It holds the game's date. */
  gameKeys: z.array(z.string().check(z.startsWith(GAME_PREFIX))),
  stored: z.record(z.string().check(z.regex(PROGRESS_KEY)), z.string()),
});

/** The progress in a file's text, not yet checked. Exports of earlier releases have none. */
export function progressIn(text: string): GamesFile["progress"] {
  const last = attempt(() => JSON.parse(text).at(-1));
  return last?.format === PROGRESS_FORMAT ? last : undefined;
}

/**
 * Adds what the device lacks, and replaces nothing, so restoring twice is the same as once. It
 * returns false if the file has a run that the device could not take: a device holds only one.
 */
export function restore({ texts, progress }: GamesFile): boolean {
  const { data } = schema.safeParse(progress);
  if (data?.gameKeys.length !== texts.length) throw new TranslatedError(playWords.badProgress);
  const { gameKeys, stored: { [RUN_KEY]: run, ...others } } = data;
  // A run must not wait for room as the rest may, or it could later replace a new one.
  const hasRun = !run || attempt(() => localStorage[RUN_KEY] ??= run) === run;
  const games = texts.map((text, i) => [gameKeys[i], JSON.parse(text)?.damagedText ?? text]);
  deviceGames.addMissing({ ...others, ...Object.fromEntries(games) });
  deviceGames.markExported(gameKeys);
  askForPersistentStorage();
  return hasRun;
}
