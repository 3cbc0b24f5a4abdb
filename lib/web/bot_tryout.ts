// The worker of `bot_games.ts`. It answers with the games in whose first rounds a bot fails.

import type { StoredStart } from "../game/engine.ts";
import { recordGame } from "../game/play.ts";
import { withExport } from "../game/seating.ts";
import { findGame } from "../games.ts";

export interface Tryout {
  url: string;
  starts: { game: string; start: StoredStart; data: unknown }[];
}

const ROUNDS = 5;

const scope = self as unknown as Worker;

scope.onmessage = async ({ data: { url, starts } }: MessageEvent<Tryout>) => {
  scope.postMessage("begun");
  const exported = (await import(url)).default;
  const failed = starts.filter(({ game, start, data }) => {
    const { engine } = findGame({ game });
    try {
      const opponents = withExport(engine, { file: url, data }, exported);
      recordGame(engine, start, { player: { name: engine.bots[0], data }, opponents }, ROUNDS);
      return false;
    } catch {
      return true;
    }
  });
  scope.postMessage(failed.map(({ game }) => game));
};
