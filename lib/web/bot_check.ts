// The worker of `bot_games.ts`. It answers with the games in whose first rounds a bot fails.

import { parentPort, workerData } from "node:worker_threads";
import type { StoredStart } from "../game/engine.ts";
import { recordGame } from "../game/play.ts";
import { withExport } from "../game/seating.ts";
import { findGame } from "../games.ts";
import { withTimeout } from "../lab/pool/watchdog.ts";

export interface BotCheck {
  url: string;
  starts: { game: string; start: StoredStart; data: unknown }[];
}

const ROUNDS = 5;

/** A bot that takes longer is slow or stuck, which says nothing of its game. */
const MOST_SECONDS = 2;

const { url, starts }: BotCheck = workerData;

function failsIn({ game, start, data }: BotCheck["starts"][number], exported: unknown): boolean {
  const { engine } = findGame({ game });
  try {
    const opponents = withExport(engine, { file: url, data }, exported);
    recordGame(engine, start, { player: { name: engine.bots[0], data }, opponents }, ROUNDS);
    return false;
  } catch {
    return true;
  }
}

// A bot that fails in every game has a mistake, and stays on offer so that the page shows it.
const failedGames = await import(url).then(({ default: exported }) => {
  const failed = withTimeout(MOST_SECONDS, () => starts.filter((one) => failsIn(one, exported)));
  return failed.length < starts.length ? failed.map(({ game }) => game) : [];
}).catch(() => []);
parentPort!.postMessage(failedGames);
