// Brings the games and the progress in a file from Export all back to a device.

import * as z from "zod/mini";
import { PROGRESS_FORMAT } from "../../tools/people/progress.ts";
import { attempt } from "../client/attempt.ts";
import { askForPersistentStorage, deviceGames } from "../client/device_games.ts";
import type { GamesFile } from "../client/navigation.ts";
import { TranslatedError } from "../client/notices.ts";
import { GAME_PREFIX, idOf, PROGRESS_KEY, RUN_KEY } from "../client/storage.ts";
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

const movesIn = (text = "") => attempt((): string => JSON.parse(text).turns.join("\n"));

/**
 * Leaves out each game that the device has played on since the export. Its earlier step has another
 * key, so it would come back as a second game, which could be finished again.
 */
function withoutEarlierSteps(games: [key: string, text: string][]) {
  const ownById = new Map(deviceGames.list().map((game) => [idOf(game.key), game]));
  return games.filter(([key, text]) => {
    const own = ownById.get(idOf(key)), moves = movesIn(text);
    return own?.key === key || moves === undefined || !movesIn(own?.text)?.startsWith(moves);
  });
}

/** Whether the device has this run, or a later try of it. It takes the run if it has none. */
function takeRun(text: string): boolean {
  const ownText = localStorage[RUN_KEY] ??= text;
  if (ownText === text) return true;
  const [own, { seed, salt, tries }] = [ownText, text].map((text) => JSON.parse(text).run);
  return own.seed === seed && own.salt === salt && own.tries > tries;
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
  const hasRun = !run || attempt(() => takeRun(run)) === true;
  const games = withoutEarlierSteps(
    texts.map((text, i) => [gameKeys[i], JSON.parse(text)?.damagedText ?? text]),
  );
  deviceGames.addMissing({ ...others, ...Object.fromEntries(games) });
  deviceGames.markExported(games.map(([key]) => key));
  askForPersistentStorage();
  return hasRun;
}
