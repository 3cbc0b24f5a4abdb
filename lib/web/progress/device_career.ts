import { type Career, careerOf } from "../../pay/career.ts";
import { careerGameOf } from "../../pay/recorded_games.ts";
import type { StoredGame } from "../client/storage.ts";
import type { Site } from "../routes/index.tsx";

/** By the device's own calendar. */
export function dayOf(date: Date): number {
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / 86_400_000;
}

/** Nothing is stored for it: it is the games that the device lists, in the order in which they ended. */
export function deviceCareer(listed: StoredGame[], { data, menuMinutes }: Site): Career {
  const games = listed.toReversed().flatMap(({ date, record }) => {
    // A newer page may have stored a game that this one lacks.
    if (!record || !Object.hasOwn(menuMinutes, record.game)) return [];
    const game = careerGameOf(record, data, menuMinutes[record.game]);
    return game ? { ...game, day: dayOf(date) || undefined } : [];
  });
  return careerOf(games, data.economy);
}
