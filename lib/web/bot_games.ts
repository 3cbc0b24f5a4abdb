// Which games each of the designer's bots can play. A bot does not say, so it is tried in each.

import { Worker } from "node:worker_threads";
import type { StoredStart } from "../game/engine.ts";
import type { BotFile } from "../game/function_bots.ts";
import { namesBesides } from "../game/record.ts";
import { allAt } from "../game/settings.ts";
import { valuesIn } from "../game/settings_model.ts";
import { USUAL_PATIENCE } from "../game/trial.ts";
import { type AnyGame, GAMES, type Sources } from "../games.ts";
import { InputError } from "../input_error.ts";
import type { Tryout } from "./bot_tryout.ts";

function ifValid<Value>(make: () => Value): Value | undefined {
  try {
    return make();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

/**
 * A start with more than two seats, if one setting gives that, since in a duel many a bot only asks
 * a built-in one. A lab without boards or missions has no start of those games.
 */
function startOf(game: AnyGame, sources: Sources): StoredStart | undefined {
  const { engine } = game, table = ifValid(() => game.settings(sources));
  if (!table) return undefined;
  const changes = [{}, ...valuesIn(table).map(({ name, value }) => ({ [name]: value }))];
  const starts = changes.flatMap<StoredStart>((change) =>
    ifValid(() => game.start({ ...allAt(table, "default"), ...change }, 1, sources)) ?? []
  );
  const seatsIn = (start: StoredStart) =>
    engine.events.teams(engine.start(engine.parseStart(start))).length;
  return starts.find((start) => seatsIn(start) > 2) ?? starts[0];
}

function startsIn(sources: Sources): Tryout["starts"] {
  return GAMES.flatMap((game) => {
    const start = startOf(game, sources);
    return start ? [{ game: game.name, start, data: game.botData?.(sources) }] : [];
  });
}

/** A worker reads the file anew. One that does not load has a mistake, which the page will show. */
function misfitsOf({ url }: BotFile, starts: Tryout["starts"]): Promise<string[]> {
  const workerData: Tryout = { url, starts };
  const worker = new Worker(new URL("bot_tryout.ts", import.meta.url), { workerData });
  let patience: ReturnType<typeof setTimeout> | undefined;
  worker.unref();
  return new Promise<string[]>((resolve) => {
    patience = setTimeout(() => resolve([]), 1000 * USUAL_PATIENCE);
    worker.on("message", resolve).on("error", () => resolve([]));
  }).finally(() => (clearTimeout(patience), void worker.terminate()));
}

/** By a bot's path and text. */
const tried = new Map<string, Promise<string[]>>();

export async function botsByGame(sources: Sources): Promise<Record<string, string[]>> {
  const failures = new Map<string, string[]>();
  for (const bot of sources.botFiles()) {
    const key = bot.path + Deno.readTextFileSync(new URL(bot.url));
    const failed = await tried.getOrInsertComputed(key, () => misfitsOf(bot, startsIn(sources)));
    failures.set(bot.name, failed);
  }
  return Object.fromEntries(GAMES.map(({ name: game, bots }) => [
    game,
    [...failures.keys()].filter((name) =>
      !failures.get(name)!.includes(game) && !namesBesides(bots).includes(name)
    ),
  ]));
}
