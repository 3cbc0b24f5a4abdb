// What the device's games were paid. It is stored apart from them, so progress outlives its games.

import { parseAllSettings } from "../../dice/settings.ts";
import type { GameRecord } from "../../game/record.ts";
import { type Career, type CareerGame, careerOf } from "../../pay/career.ts";
import { careerGameOf } from "../../pay/recorded_games.ts";
import { attempt } from "../client/attempt.ts";
import { deviceGames } from "../client/device_games.ts";
import { site } from "../client/site.ts";
import type { StoredGame } from "../client/storage.ts";

/** Each entry has a key of its own, so that two windows never write over each other. */
const PREFIX = "audamir-paid-";

interface Entry {
  /** The same for all copies of a game, however they were played on. */
  id: string;
  /** In milliseconds since 1970. */
  ended: number;
  paid: CareerGame;
}

/** The number of a day since 1970, in the device's own time zone. */
export function dayOf(date: Date): number {
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / 86_400_000;
}

const idOf = ({ playId, checksums }: GameRecord) => playId ?? checksums.slice(-16);

/** A try that was given up counts as lost, earns nothing, and finishes no game for a quest. */
export const GIVEN_UP = { class: "own", xp: 0, coins: 0, quests: false } as const;

export function asLost(record: GameRecord): GameRecord {
  return { ...record, summary: { ...record.summary, outcome: "loss", pay: 0 } };
}

/**
 * An entry for a saved game that has none, such as one of an earlier release. It is made from the
 * record.
 */
function entryFrom({ record, date }: StoredGame): Entry | undefined {
  // A newer page may have stored a game that this one lacks.
  if (!record || record.summary.isRepeat || !Object.hasOwn(site.menuMinutes, record.game)) return;
  const { summary } = record, day = dayOf(date) || undefined;
  // An achievement may depend on the settings of a scored game.
  const settings = summary.score === undefined
    ? undefined
    : attempt(() => parseAllSettings(String(record.start.settings)));
  const ended = summary.isGivenUp ? asLost(record) : record;
  const paid = careerGameOf(ended, site.data, site.menuMinutes[record.game]);
  return paid && {
    id: idOf(record),
    ended: date.getTime() || 0,
    paid: { ...paid, day, settings, ...summary.isGivenUp ? GIVEN_UP : {} },
  };
}

/** The entries of those games that the ledger lacks, each with the name to store it under. */
function missingEntries(games: StoredGame[]): [string, Entry][] {
  const kept = deviceGames.kept(PREFIX);
  return games.flatMap((game) => {
    const isKept = kept.has(game.key) || game.record && kept.has(idOf(game.record));
    const entry = !isKept && entryFrom(game);
    return entry ? [[game.key, entry]] : [];
  });
}

/** In the order in which the games ended. */
function entries(): Entry[] {
  const kept = [...deviceGames.kept(PREFIX).values()]
    .map((text): Entry | undefined => attempt(() => JSON.parse(text)))
    .filter((entry): entry is Entry => typeof entry?.paid?.xp === "number");
  const older = missingEntries(deviceGames.list().reverse()).map(([, entry]) => entry);
  return [...older, ...kept].sort((a, b) => a.ended - b.ended);
}

export const paidGames = () => entries().map(({ paid }) => paid);

export const deviceCareer = (): Career => careerOf(paidGames(), site.data.economy);

/**
 * The number of paid games. A component that reads it is drawn again when another window's game
 * ends.
 */
export const countEntries = () => (deviceGames.version.value, deviceGames.kept(PREFIX).size);

/** Whether this game, or another ending of it, has been paid. */
export const isInLedger = (record: GameRecord) => entries().some(({ id }) => id === idOf(record));

/** The paid games up to and including this one. The list is empty if it is not in the ledger. */
export function paidGamesUpTo(record: GameRecord): CareerGame[] {
  const all = entries(), index = all.findIndex(({ id }) => id === idOf(record));
  return all.slice(0, index + 1).map(({ paid }) => paid);
}

/** Adds a game that was just paid. It comes last, even if the device's clock was set back. */
export function addToLedger(record: GameRecord, paid: CareerGame): void {
  const id = idOf(record), last = entries().findLast((entry) => entry.id !== id);
  const entry: Entry = { id, ended: Math.max(Date.now(), (last?.ended ?? 0) + 1), paid };
  deviceGames.keep(PREFIX + id, JSON.stringify(entry));
}

/** Deletes games, but first gives each an entry if it lacks one, so that no progress is lost. */
export function deleteGames(games: StoredGame[]): void {
  for (const [name, entry] of missingEntries(games)) {
    deviceGames.keep(PREFIX + name, JSON.stringify(entry));
  }
  deviceGames.delete(games);
}
